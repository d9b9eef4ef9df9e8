/** The steps that come before `make`, for `sim`, `check` and `build` alike. */

import type { PinMap } from "../../../hardware/boards/pin-map.js";
import { Failure } from "../../node/failure.js";
import { artForSimulator } from "../own-games/cards/table-art.js";
import type { KnownBuild, OwnBuild } from "../own-games/own-build.js";
import { configureCommand, workFolder, type Job } from "./command-lines.js";
import { listedModules } from "./module-list.js";
import { failureLines, linkerComplaints } from "./output.js";
import { run, withPinMap } from "./run.js";

function isOwnBuild(build: KnownBuild): build is OwnBuild {
  return build.folder !== undefined;
}

/** Has mcconfig write its makefile. Returns its complaints, which are only warnings if it gets this far. */
export async function configure(job: Job, platform: string): Promise<string[]> {
  const { succeeded, output } = await run(job.sdk, configureCommand(job, platform), "capture");
  if (succeeded) return linkerComplaints(output);
  throw new Failure(`mcconfig cannot use the manifest of ${job.game}:\n${failureLines(output).join("\n")}`);
}

/** Writes the manifests that give a build its pin map and its drivers. A user's own game is checked on the way. */
export async function withManifests(job: Job, build: KnownBuild, map: PinMap, platform: string): Promise<Job> {
  if (!isOwnBuild(build)) return withPinMap(job, map, build);
  // Loaded late, because it brings a TypeScript compiler that the other commands do without.
  const { OwnGame } = await import("./own-game.js");
  const game = new OwnGame(build);
  game.warnOfTypeErrors();

  const cardArt = build.cards && platform === job.sdk.computer ? await artForSimulator(build.cards) : undefined;
  const pinned = withPinMap(job, map, build, { modules: game.simulatorModules(), config: { cardArt } });
  // Only mcconfig can say which files the game's manifest comes to.
  await configure(game.withWhatItNeeds(pinned), platform);
  const listed = listedModules(workFolder(job, platform));
  game.warnOfFilesInRam(listed);
  return game.withWhatItNeeds(pinned, listed);
}

/** Writes the makefile, and the JavaScript that it would otherwise have `tsc` make. Returns mcconfig's warnings. */
export async function prepareMake(job: Job, platform: string): Promise<string[]> {
  const warnings = await configure(job, platform);
  const { stripTypes } = await import("./strip-types.js");
  stripTypes(workFolder(job, platform));
  return warnings;
}

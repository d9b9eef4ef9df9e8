import { mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import { GAME_NAMES, gameReader } from "../game-argument.js";
import { Failure } from "../../node/failure.js";
import type { KnownBuild, OwnBuild } from "../own-games/own-build.js";
import { addPinMapOptions, wiredAsChosen, type PinMapOptions } from "../pin-maps.js";
import { simulatorBuildCommand, simulatorCommand } from "../sdk/command-lines.js";
import { prepareMake, withManifests } from "../sdk/configure.js";
import { failureLines } from "../sdk/output.js";
import { newJob, run } from "../sdk/run.js";
import { findSdk } from "../sdk/sdk.js";

async function simulate(named: KnownBuild, options: PinMapOptions & { buildOnly?: boolean }): Promise<void> {
  const build = await wiredAsChosen(named, options);
  const { game, pinMap, folder } = build;
  const sdk = findSdk();
  const job = await withManifests(newJob(sdk, game.name, "sim", folder), build, pinMap, sdk.computer);
  console.error(`Building ${game.title} for the simulator. The first time takes longest.`);
  await prepareMake(job, sdk.computer);
  const { succeeded, output } = await run(sdk, simulatorBuildCommand(job), "capture");
  if (!succeeded) {
    const hint = output.includes("asoundlib") ? "\nInstall ALSA's headers (libasound2-dev on Debian and Ubuntu)." : "";
    throw new Failure(`the build failed:\n${failureLines(output).join("\n")}${hint}`);
  }

  const command = simulatorCommand(job);
  if (options.buildOnly) {
    console.log(
      [command.program, ...command.arguments].map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(" "),
    );
    return;
  }
  if (sdk.computer === "lin") {
    if (!process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
      throw new Failure(
        "the simulator needs a desktop, and DISPLAY is not set. `cardware table` needs only a browser.",
      );
    }
    // mcsim exits without a word if this folder is missing.
    mkdirSync(join(homedir(), ".config"), { recursive: true });
  }
  if (!(await run(sdk, command, "show")).succeeded) throw new Failure("the simulator ended with an error");
}

export function addSimCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  addPinMapOptions(program.command("sim"))
    .description("build a game and open it in the Moddable desktop simulator (needs the Moddable SDK)")
    .argument("<game>", GAME_NAMES, gameReader(ownGames))
    .option("--build-only", "build it, and print the command that opens it")
    .action(simulate);
}

/** The two XS machines that can replay a tape. */
import { execFileSync, spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { simulatorBuildCommand, simulatorCommand } from "../../hosts/cli/sdk/command-lines.js";
import { prepareMake } from "../../hosts/cli/sdk/configure.js";
import { newJob, run } from "../../hosts/cli/sdk/run.js";
import { findSdk } from "../../hosts/cli/sdk/sdk.js";
import { compileInto, runOnXs } from "../xs/run-on-xs.js";
import type { Report } from "./player.js";
import { SPANS, type SpanName } from "./taped-platform.js";

const IMAGE = join(PACKAGE_ROOT, "tests", "replay", "image");
const PN532_MANIFEST = join(PACKAGE_ROOT, "modules", "rfid", "pn532", "manifest.json");

/** The launcher is written for Linux. */
export const CAN_RUN_IMAGE = Boolean(process.env.MODDABLE) && process.platform === "linux";

/** The byte codes that one function ran in one span, less those of the functions that it called. */
export interface ProfileEntry {
  span: SpanName;
  name: string;
  file: string;
  codes: number;
}

function readProfileLine(line: string, folder: string): ProfileEntry {
  const [span, codes, label, path] = line.split("\t");
  return {
    span: SPANS[Number(span)],
    name: label.replace(".prototype.", ".").replace(/\(anonymous-.*\)/, "(anonymous)"),
    file: relative(realpathSync(folder), path).replace(/\.js$/, ".ts"),
    codes: Number(codes),
  };
}

/** XS 13.3, which has a meter but does not preload. Profiling makes it several times slower. */
export function meteredXs(folder: string, { profiling = false } = {}) {
  compileInto(folder, ["tests/replay/player.ts", "tests/replay/taped-platform.ts", "tests/support/card-sign.ts"]);
  return (game: string, tape: Float64Array): Report & { profile: ProfileEntry[] } => {
    const shipped = `import game from "./games/${game}/game.js"; import pinMap from "./hardware/boards/${game}.js";`;
    const source = `${game === "sign" ? 'import { game, pinMap } from "./tests/support/card-sign.js";' : shipped}
      import { SHIPPED_CHIPS, SHIPPED_PARTS } from "./modules/index.js";
      import { replay } from "./tests/replay/player.js";
      const slack = { slots: 100_000, chunkBytes: 16_000_000 };
      replay(game, pinMap, SHIPPED_PARTS, SHIPPED_CHIPS, { slack, onSpan: ${profiling ? "profileInto" : "undefined"} });
      printProfiles();`;
    const [report, ...profile] = runOnXs(folder, source, tape);
    return { ...JSON.parse(report), profile: profile.map((line) => readProfileLine(line, folder)) };
  };
}

/** Builds the app in `folder` as the SDK's preloaded and stripped image, and runs it. It must print one JSON object. */
export async function runImage(folder: string, name: string, input?: Float64Array, readersManifest?: string) {
  const sdk = findSdk();
  const job = { ...newJob(sdk, name, readersManifest ? "replay-pn532" : "replay"), ownFolder: folder, readersManifest };
  await prepareMake(job, sdk.computer);
  const { succeeded, output } = await run(sdk, simulatorBuildCommand(job), "capture");
  if (!succeeded) throw new Error(`the image of ${name} did not build:\n${output.slice(-2000)}`);

  const launcher = join(job.output, "launcher");
  const glib = execFileSync("pkg-config", ["--cflags", "--libs", "glib-2.0"], { encoding: "utf8" }).trim().split(" ");
  const headers = `-I${join(sdk.root, "build", "simulators", "modules")}`;
  execFileSync("cc", ["-DmxLinux=1", headers, join(IMAGE, "launcher.c"), ...glib, "-ldl", "-o", launcher]);
  const image = simulatorCommand(job).arguments.at(-1)!;
  const { status, stdout, stderr } = spawnSync(launcher, [image], { input, encoding: "utf8" });
  if (status !== 0 || !stdout.startsWith("{")) throw new Error(`the image of ${name} failed:\n${stdout}${stderr}`);
  return JSON.parse(stdout);
}

/** Replays in the ESP32's slots, chunks and stack, none of which can grow. */
export function replayInImage(game: string, tape: Float64Array): Promise<Report> {
  if (game === "pn532") return runImage(IMAGE, "concentration", tape, PN532_MANIFEST);
  return runImage(game === "big-quiz" ? join(IMAGE, "..", "card-image") : IMAGE, game, tape);
}

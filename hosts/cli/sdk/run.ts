import { createHash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { PinMap } from "../../../hardware/boards/pin-map.js";
import { hazardousParts, type PartHardware } from "../../../hardware/parts/part-hardware.js";
import type { Build } from "../../bench/extension/build.js";
import { errorCode, Failure, reasonFor } from "../../node/failure.js";
import { PACKAGE_ROOT } from "../../node/paths.js";
import { searchPath, type CommandLine, type Job } from "./command-lines.js";
import { driversOfParts, driversOfReaders } from "./drivers.js";
import type { Sdk } from "./sdk.js";

export interface Finished {
  readonly succeeded: boolean;
  /** Empty unless it was captured. */
  readonly output: string;
}

/** Builds go where the SDK puts its own, in a folder for each copy of Cardware, so that two never mix. */
export function newJob(sdk: Sdk, game: string, purpose: string, ownFolder?: string): Job {
  const copy = createHash("sha256")
    .update(ownFolder ?? PACKAGE_ROOT)
    .digest("hex")
    .slice(0, 8);
  const output = join(sdk.root, "build", "tmp", `cardware-${copy}`, purpose);
  try {
    mkdirSync(output, { recursive: true });
  } catch (error) {
    throw new Failure(`cannot build in ${output}: ${reasonFor(error)}`);
  }
  return { sdk, game, project: PACKAGE_ROOT, ownFolder, output };
}

/** The ESP-IDF options of a machine with this wiring. One that can do harm has the watchdog too. */
export function sdkconfigFolder(map: PinMap, hardware: readonly PartHardware[]): string {
  const hasWatchdog = hazardousParts(map, hardware).length > 0;
  return join(PACKAGE_ROOT, "modules", hasWatchdog ? "pump" : "machine", "sdkconfig");
}

/** Writes a manifest beside the build, because the package may be read-only. Returns its path. */
export function writeManifest({ output, game }: Job, subject: string, manifest: object): string {
  const path = join(output, `${subject}-${game}.json`);
  try {
    writeFileSync(path, JSON.stringify(manifest));
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${reasonFor(error)}`);
  }
  return path;
}

/**
 * Writes the manifest that every game includes as `CARDWARE_PINS`, and that of its readers' chips.
 * `forSimulator` is a part that only the simulator gets.
 */
export function withPinMap(job: Job, map: PinMap, build: Build, forSimulator: object = {}): Job {
  const manifest = {
    // A part that can do harm must be held off even if the game does not use it, and that takes its driver.
    include: driversOfParts(hazardousParts(map, build.hardware).map(({ name }) => name)),
    build: { SDKCONFIGPATH: sdkconfigFolder(map, build.hardware) },
    // The board's name is a builder's free text, and the firmware has no use for it.
    config: { pinMap: { ...map, board: map.target } },
    platforms: { [job.sdk.computer]: forSimulator },
  };
  return {
    ...job,
    pinManifest: writeManifest(job, "pins", manifest),
    readersManifest: writeManifest(job, "readers", { include: driversOfReaders(map) }),
  };
}

/** `onOutput` gets captured text as it comes. */
export async function run(
  sdk: Sdk,
  command: CommandLine,
  output: "show" | "capture",
  onOutput?: (text: string) => void,
): Promise<Finished> {
  // Loaded late, so that commands which start no program start fast.
  const { default: spawn } = await import("cross-spawn");
  const typescript = createRequire(import.meta.url).resolve("typescript/package.json");
  // Windows calls the variable Path, and would see two of them if this added PATH.
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  const path = searchPath(sdk, join(typescript, "..", "..", ".bin"), process.env[pathName] ?? "");
  const child = spawn(command.program, command.arguments, {
    env: { ...process.env, ...command.environment, [pathName]: path },
    stdio: output === "show" ? "inherit" : ["ignore", "pipe", "pipe"],
  });

  let captured = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.setEncoding("utf8").on("data", (text: string) => {
      captured += text;
      onOutput?.(text);
    });
  }
  return new Promise((resolve, reject) => {
    child.on("close", (status) => resolve({ succeeded: status === 0, output: captured }));
    child.on("error", (error) => {
      const reason = errorCode(error) === "ENOENT" ? "it is not installed" : reasonFor(error);
      reject(
        new Failure(`cannot run ${command.program}: ${reason}. The Moddable SDK's set-up guide lists what it needs.`),
      );
    });
  });
}

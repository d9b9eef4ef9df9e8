/** The SDK commands that Cardware runs, on each kind of computer. Nothing here touches the system. */

import { posix, win32, type PlatformPath } from "node:path";
import type { Sdk } from "./sdk.js";

export interface CommandLine {
  readonly program: string;
  readonly arguments: readonly string[];
  readonly environment: Readonly<Record<string, string>>;
}

export interface Job {
  readonly sdk: Sdk;
  readonly game: string;
  /** The folder with the root manifest. */
  readonly project: string;
  /** The folder of a user's own game, whose manifest stands in for the project's. */
  readonly ownFolder?: string;
  readonly output: string;
  /** A manifest with the pin map to build in. Without it, the target's own map is used. */
  readonly pinManifest?: string;
  /** A manifest that includes the drivers of a user's own game. Without it, such a game gets them all. */
  readonly partsManifest?: string;
  /** A manifest that includes the driver of each reader's chip. Without it, a reader is an MFRC522. */
  readonly readersManifest?: string;
  /** The SDK's name for the app, if it is not one of the games. */
  readonly name?: string;
}

function pathsOf({ computer }: Sdk): PlatformPath {
  return computer === "win" ? win32 : posix;
}

export function toolsFolder(sdk: Sdk): string {
  return pathsOf(sdk).join(sdk.root, "build", "bin", sdk.computer, "release");
}

/** The SDK's tools and the project's TypeScript go before whatever else is on the path. */
export function searchPath(sdk: Sdk, typescriptFolder: string, inherited: string): string {
  return [typescriptFolder, toolsFolder(sdk), inherited].join(pathsOf(sdk).delimiter);
}

function mcconfig(job: Job, options: readonly string[]): CommandLine {
  const { sdk, game, project, ownFolder, output, pinManifest, partsManifest, readersManifest } = job;
  const manifest = pathsOf(sdk).join(ownFolder ?? project, "manifest.json");
  // As an argument, GAME=… would only set mc/config, and the default game would be built.
  const environment: Record<string, string> = { GAME: game };
  if (pinManifest) environment.CARDWARE_PINS = pinManifest;
  if (partsManifest) environment.CARDWARE_PARTS = partsManifest;
  if (readersManifest) environment.CARDWARE_READERS = readersManifest;
  return { program: "mcconfig", arguments: [manifest, ...options, "-o", output], environment };
}

/** `platform` is an ESP32 target, or this kind of computer for the simulator. */
function resultFolder({ sdk, game, output, name }: Job, kind: "bin" | "tmp", platform: string): string {
  const folders = platform === sdk.computer ? [platform, "mc"] : platform.split("/");
  return pathsOf(sdk).join(output, kind, ...folders, "release", name ?? `cardware-${game}`);
}

/** Where mcconfig writes the makefile, and make the compiled modules. */
export function workFolder(job: Job, platform: string): string {
  return resultFolder(job, "tmp", platform);
}

/** Only writes the makefile and the configuration. */
export function configureCommand(job: Job, platform: string): CommandLine {
  return mcconfig(job, ["-p", platform]);
}

/**
 * Only builds. Left to itself, mcconfig would go on to flash a board, or to end every simulator that is running.
 * It is a release build, because a debug build's debugger would take the USB line from the console.
 */
export function buildCommand(job: Job, platform: string): CommandLine {
  return mcconfig(job, ["-m", "-p", platform, "-t", "build"]);
}

/** The same for the simulator, with quicker options for the C compiler. Windows' nmake ignores those. */
export function simulatorBuildCommand(job: Job): CommandLine {
  const command = buildCommand(job, job.sdk.computer);
  const options = pathsOf(job.sdk).join(job.project, "hosts", "simulator", "optimisation.mk");
  return { ...command, environment: { ...command.environment, MAKEFILES: options } };
}

export interface ImageFolders {
  /** The makefile and the compiled modules. */
  readonly work: string;
  /** The ESP-IDF project that the SDK writes. */
  readonly idfProject: string;
  /** The finished parts. */
  readonly results: string;
}

export function imageFolders(job: Job, target: string): ImageFolders {
  const work = workFolder(job, target);
  const idfProject = pathsOf(job.sdk).join(work, target === "esp32/esp32s3" ? "xsProj-esp32s3" : "xsProj-esp32");
  return { work, idfProject, results: resultFolder(job, "bin", target) };
}

/** Makes only the linked JavaScript of an ESP32 makefile, which needs no ESP-IDF. */
export function linkCommand(job: Job, target: string, processors: number): CommandLine {
  const paths = pathsOf(job.sdk);
  const folder = workFolder(job, target);
  const goal = ["-f", paths.join(folder, "makefile"), paths.join(folder, "mc.xs.c")];
  const withoutIdf = ["IDF_PATH=/nonexistent", "IDF_VERSION=none", "SDKCONFIG_H="];
  const make =
    job.sdk.computer === "win"
      ? { program: "nmake", arguments: ["/nologo", ...goal, ...withoutIdf] }
      : { program: "make", arguments: [`-j${processors}`, ...goal, ...withoutIdf] };
  return { ...make, environment: { GAME: job.game } };
}

export function simulatorCommand(job: Job): CommandLine {
  const { sdk, project } = job;
  const paths = pathsOf(sdk);
  const files = [
    paths.join(project, "hosts", "simulator", "skin"),
    paths.join(resultFolder(job, "bin", sdk.computer), sdk.computer === "win" ? "mc.dll" : "mc.so"),
  ];
  const mcsim = paths.join(toolsFolder(sdk), { lin: "mcsim", mac: "mcsim.app", win: "mcsim.exe" }[sdk.computer]);
  if (sdk.computer === "mac") return { program: "open", arguments: ["-a", mcsim, ...files], environment: {} };
  return { program: mcsim, arguments: files, environment: {} };
}

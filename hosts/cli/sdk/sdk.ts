import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { Failure } from "../failure.js";

/** `check` leans on the internals of this version's makefiles. */
export const TESTED_VERSION = "8.2.3";
export const ESP_IDF_VERSION = "6.0";

const DOCUMENTATION = "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation";
export const SDK_GUIDE = `${DOCUMENTATION}/Moddable%20SDK%20-%20Getting%20Started.md`;
export const ESP32_GUIDE = `${DOCUMENTATION}/devices/esp32.md`;

/** The SDK's name for the computer that it runs on. */
export type Computer = "lin" | "mac" | "win";

export interface Sdk {
  readonly root: string;
  readonly computer: Computer;
}

export interface SdkFacts {
  readonly root?: string;
  /** Absent if the SDK is not in `root`. */
  readonly version?: string;
  readonly toolsBuilt?: boolean;
}

export interface EspIdfFacts {
  readonly root?: string;
  readonly present?: boolean;
  readonly version?: string;
  /** Its install script has been run. mcconfig runs the export script itself. */
  readonly toolsInstalled?: boolean;
}

export function thisComputer(): Computer {
  return process.platform === "win32" ? "win" : process.platform === "darwin" ? "mac" : "lin";
}

function readIfThere(...path: string[]): string | undefined {
  try {
    return readFileSync(join(...path), "utf8");
  } catch {
    return undefined;
  }
}

export function inspectSdk(): SdkFacts {
  const root = process.env.MODDABLE;
  if (!root) return {};
  const computer = thisComputer();
  const mcconfig = join(root, "build", "bin", computer, "release", computer === "win" ? "mcconfig.bat" : "mcconfig");
  return { root, version: readIfThere(root, "tools", "VERSION")?.trim(), toolsBuilt: existsSync(mcconfig) };
}

export function inspectEspIdf(): EspIdfFacts {
  const root = process.env.IDF_PATH;
  if (!root) return {};
  const tools = process.env.IDF_TOOLS_PATH ?? join(homedir(), ".espressif");
  const numbers = /MAJOR (\d+).*?MINOR (\d+).*?PATCH (\d+)/s.exec(
    readIfThere(root, "tools", "cmake", "version.cmake") ?? "",
  );
  return {
    root,
    present: existsSync(join(root, "tools", "idf.py")),
    version: numbers?.slice(1).join("."),
    toolsInstalled: existsSync(process.env.IDF_PYTHON_ENV_PATH ?? join(tools, "python_env")),
  };
}

export function findSdk(): Sdk {
  const { root, version, toolsBuilt } = inspectSdk();
  if (!root) {
    throw new Failure(`this needs the Moddable SDK ${TESTED_VERSION}. Install it and set MODDABLE:\n${SDK_GUIDE}`);
  }
  if (version === undefined) {
    throw new Failure(
      `MODDABLE is ${root}, but the Moddable SDK is not there. Point it at the SDK's folder:\n${SDK_GUIDE}`,
    );
  }
  if (!toolsBuilt) {
    throw new Failure(`the tools of the Moddable SDK in ${root} have not been built. Finish its set-up:\n${SDK_GUIDE}`);
  }
  if (version !== TESTED_VERSION) {
    console.error(`cardware: warning: this is Moddable SDK ${version}; Cardware is tested with ${TESTED_VERSION}`);
  }
  return { root, computer: thisComputer() };
}

export function requireEspIdf(): void {
  const { root, present } = inspectEspIdf();
  if (present) return;
  const problem = root ? `IDF_PATH is ${root}, but ESP-IDF is not there` : `flashing needs ESP-IDF ${ESP_IDF_VERSION}`;
  throw new Failure(`${problem}. Install it and set IDF_PATH:\n${ESP32_GUIDE}`);
}

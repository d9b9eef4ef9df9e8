import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../failure.js";

/** `check` leans on the internals of this version's makefiles. */
export const TESTED_VERSION = "8.2.3";

const DOCUMENTATION = "https://github.com/Moddable-OpenSource/moddable/blob/public/documentation";
const SDK_GUIDE = `${DOCUMENTATION}/Moddable%20SDK%20-%20Getting%20Started.md`;
const ESP32_GUIDE = `${DOCUMENTATION}/devices/esp32.md`;

/** The SDK's name for the computer that it runs on. */
export type Computer = "lin" | "mac" | "win";

export interface Sdk {
  readonly root: string;
  readonly computer: Computer;
}

export function findSdk(): Sdk {
  const root = process.env.MODDABLE;
  if (!root) {
    throw new Failure(`this needs the Moddable SDK ${TESTED_VERSION}. Install it and set MODDABLE:\n${SDK_GUIDE}`);
  }
  const computer = process.platform === "win32" ? "win" : process.platform === "darwin" ? "mac" : "lin";
  const versionFile = join(root, "tools", "VERSION");
  if (!existsSync(versionFile)) {
    throw new Failure(
      `MODDABLE is ${root}, but the Moddable SDK is not there. Point it at the SDK's folder:\n${SDK_GUIDE}`,
    );
  }
  if (!existsSync(join(root, "build", "bin", computer, "release", computer === "win" ? "mcconfig.bat" : "mcconfig"))) {
    throw new Failure(`the tools of the Moddable SDK in ${root} have not been built. Finish its set-up:\n${SDK_GUIDE}`);
  }
  const version = readFileSync(versionFile, "utf8").trim();
  if (version !== TESTED_VERSION) {
    console.error(`cardware: warning: this is Moddable SDK ${version}; Cardware is tested with ${TESTED_VERSION}`);
  }
  return { root, computer };
}

export function requireEspIdf(): void {
  const root = process.env.IDF_PATH;
  if (root && existsSync(join(root, "tools", "idf.py"))) return;
  const problem = root ? `IDF_PATH is ${root}, but ESP-IDF is not there` : "flashing needs ESP-IDF 6.0";
  throw new Failure(`${problem}. Install it and set IDF_PATH:\n${ESP32_GUIDE}`);
}

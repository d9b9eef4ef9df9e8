import { closeSync, fsyncSync, openSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { StationStore } from "../../../../../games/grid-wars/station/ports.js";
import { errorCode, reasonFor } from "../../../../node/failure.js";
import { makeFolder } from "../../../../node/files.js";

/** The errors of a path that can never be a folder. Others, such as a full disk, may clear. */
const WRONG_PATH = ["ENOTDIR", "EEXIST", "ELOOP", "ENAMETOOLONG"];
const PROBE_FILE = ".cardware-probe";

/** Opens a file or a folder, uses it, and flushes it to the disk. */
function withFile(path: string, flags: string, use: (file: number) => void): void {
  const file = openSync(path, flags);
  try {
    use(file);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** The station's texts, as files in one folder. Every change reaches the disk before the call returns. */
export class FileStore implements StationStore {
  readonly #folder: string;

  /** Throws only if the path cannot be a folder. One that cannot be made yet is made by the first write that works. */
  constructor(folder: string) {
    this.#folder = folder;
    try {
      makeFolder(folder);
    } catch (error) {
      if (WRONG_PATH.includes(errorCode(error) ?? "")) throw error;
    }
  }

  read(name: string): string | undefined {
    try {
      return readFileSync(join(this.#folder, name), "utf8");
    } catch (error) {
      if (errorCode(error) === "ENOENT") return undefined;
      throw error;
    }
  }

  write(name: string, text: string): void {
    const path = join(this.#folder, name);
    this.#withDraft(`${path}.new`, text, (draft) => {
      renameSync(draft, path);
      // The new name is durable only once the folder is. Windows cannot open a folder.
      if (process.platform !== "win32") withFile(this.#folder, "r", () => undefined);
    });
  }

  append(name: string, text: string): void {
    // "r+" fails if the file has gone, where "a" alone would start a journal that has no first line.
    closeSync(openSync(join(this.#folder, name), "r+"));
    withFile(join(this.#folder, name), "a", (file) => writeFileSync(file, text));
  }

  probe(): void {
    this.#withDraft(join(this.#folder, PROBE_FILE), "probe\n", rmSync);
  }

  /** Writes a temporary file for `use`. A failure leaves none behind, and is told in words fit for the screen. */
  #withDraft(draft: string, text: string, use: (draft: string) => void): void {
    try {
      makeFolder(this.#folder);
      try {
        withFile(draft, "w", (file) => writeFileSync(file, text));
        use(draft);
      } finally {
        rmSync(draft, { force: true });
      }
    } catch (error) {
      throw new Error(reasonFor(error), { cause: error });
    }
  }
}

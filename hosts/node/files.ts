import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";

/** A file's text, or undefined if it cannot be read. */
export function readIfThere(...path: string[]): string | undefined {
  try {
    return readFileSync(join(...path), "utf8");
  } catch {
    return undefined;
  }
}

/** An absolute path with its links followed, as far as it exists. */
export function realPathOf(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  return join(realPathOf(dirname(path)), basename(path));
}

/** Makes a folder and those above it. Node's own recursion would report a read-only disk as a missing file. */
export function makeFolder(folder: string): void {
  const parent = dirname(folder);
  if (parent !== folder && !existsSync(parent)) makeFolder(parent);
  // For a folder that is there, this does nothing. For a file, it throws.
  mkdirSync(folder, { recursive: existsSync(folder) });
}

/** Throws a reason, for the caller to put in a `Failure`, unless the folder is new or empty. */
export function requireUnusedFolder(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty; name a new folder");
}

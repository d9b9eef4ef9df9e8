/**
 * Finds the files that a spreadsheet's cells name. A cell is read as plain text, and a file's name may not be plain:
 * macOS puts a narrow space in a screenshot's, and may store an accent apart from its letter.
 */

import { existsSync, readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { plainText } from "./plain-text.js";

export class FileFinder {
  /** By a folder's path, the result of `namesIn`. Thousands of cells may ask for the same one. */
  readonly #listings = new Map<string, ReadonlyMap<string, string>>();

  /** An absolute path, with each name spelt as it is on the disk, as far as it exists. */
  find(path: string): string {
    if (existsSync(path) || dirname(path) === path) return path;
    const folder = this.find(dirname(path));
    const name = basename(path);
    if (existsSync(join(folder, name))) return join(folder, name);
    return join(folder, this.namesIn(folder).get(name) ?? name);
  }

  /** The names in a folder, by their plain text. Empty if it cannot be read. */
  namesIn(folder: string): ReadonlyMap<string, string> {
    const listing = this.#listings.get(folder) ?? list(folder);
    this.#listings.set(folder, listing);
    return listing;
  }
}

function list(folder: string): Map<string, string> {
  try {
    return new Map(readdirSync(folder).map((name) => [plainText(name), name]));
  } catch {
    return new Map();
  }
}

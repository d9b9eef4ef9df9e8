import { type Dirent, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { readIfThere } from "../../node/files.js";
import { MARK } from "../own-games/cards/source.js";

const SOURCE = /\.([cm]?[jt]s|json|css|csv|tsv|xlsx)(\.txt)?$/i;
/** Hidden files, the lock files of Excel and of editors, and what npm and builds write. */
const IGNORED = /^([.~#]|(node_modules|build|dist|package-lock\.json)$)/;
/** As deep as `parts/NAME/FOLDER/FILE`. A file further down is followed once the game imports it. */
const MAX_DEPTH = 3;

/** The files in a game's folder that it may be made from, and its folders, each with a `/` at its end. */
export function sourcesIn(folder: string, depth = 0): string[] {
  const entries = entriesOf(folder).filter(({ name }) => !IGNORED.test(name));
  const inside = entries.flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return depth < MAX_DEPTH ? sourcesIn(path, depth + 1) : [];
    return SOURCE.test(entry.name) ? path : [];
  });
  return [`${folder}/`, ...inside];
}

/** The `cards.ts` that loading a game writes. To follow it would be to load the game twice for each save. */
export function isGenerated(file: string): boolean {
  return basename(file) === "cards.ts" && (readIfThere(file)?.startsWith(MARK) ?? true);
}

/** A folder may go at any moment. Whatever needed it then says so. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

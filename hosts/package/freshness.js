// Says whether `dist` was built from the source as it is now. It is JavaScript because it runs before anything is built.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const STAMP_FILE = `${ROOT}dist/stamp`;
const LOCK_FILE = `${ROOT}package-lock.json`;
const SOURCE_FOLDERS = ["modules", "games", "hardware", "hosts", "examples/quiz", "examples/lock"];

/** @param {string} folder @returns {number} */
function lastChangeIn(folder) {
  // A folder's own time changes when a file in it is deleted or renamed.
  let latest = statSync(folder).mtimeMs;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    latest = Math.max(latest, entry.isDirectory() ? lastChangeIn(path) : statSync(path).mtimeMs);
  }
  return latest;
}

/**
 * When the source last changed. A package has no lock file, and its source never changes.
 * @returns {string}
 */
export function sourceStamp() {
  if (!existsSync(LOCK_FILE)) return "package";
  return String(Math.max(statSync(LOCK_FILE).mtimeMs, ...SOURCE_FOLDERS.map((folder) => lastChangeIn(ROOT + folder))));
}

/** @returns {boolean} */
export function isFresh() {
  if (!existsSync(STAMP_FILE)) return false;
  return !existsSync(LOCK_FILE) || readFileSync(STAMP_FILE, "utf8") === sourceStamp();
}

/** @param {string} stamp What `sourceStamp` gave before the build began. */
export function markFresh(stamp) {
  writeFileSync(STAMP_FILE, stamp);
}

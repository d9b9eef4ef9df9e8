import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** The end of a stack frame: a path or a file URL, the line and the column. */
const PLACE = /^\s+at (?:.*? \()?(.+?):(\d+):\d+\)?$/gm;

/** The innermost file and line inside one of these folders that an exception came through, as `rules.ts:12`. */
export function placeThrown(exception: unknown, folders: readonly string[]): string | undefined {
  const stack = exception instanceof Error ? (exception.stack ?? "") : "";
  for (const [, where = "", line = ""] of stack.matchAll(PLACE)) {
    const file = where.startsWith("file:") ? fileURLToPath(where) : where;
    if (isAbsolute(file) && folders.some((folder) => isUsersOwn(relative(folder, file)))) {
      return `${relative(process.cwd(), file)}:${line}`;
    }
  }
  return undefined;
}

/** The same, to end a message with: ` (at rules.ts:12)`, or nothing. */
export function thrownAt(exception: unknown, folders: readonly string[]): string {
  const place = placeThrown(exception, folders);
  return place === undefined ? "" : ` (at ${place})`;
}

function isUsersOwn(pathInFolder: string): boolean {
  return !isAbsolute(pathInFolder) && !/^(\.\.|node_modules)[/\\]/.test(pathInFolder);
}

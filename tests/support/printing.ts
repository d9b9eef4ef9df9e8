/** Runs `cardware deck print` in a folder of its own. */
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cardware, scratchFolder } from "./cli.js";

export const HEADER = "name,type,cost,attack,health,effect,count,art\n";
export const GREEN_PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGNg+M8AAAICAQB7CYF4AAAAAElFTkSuQmCC",
  "base64",
);
/** The table in docs/balloon.md, and then the calibration card. */
export const BALLOON_CODES = [
  ...Object.entries({ 1: 6, 2: 6, 3: 4, 4: 3, 5: 2, 6: 6, 7: 6, 9: 4, 10: 3, 11: 2, 13: 3, 14: 3, 27: 1 }).flatMap(
    ([code, copies]) => Array(copies).fill(Number(code)),
  ),
  ...[15, 17, 19, 21, 23, 0],
];

const root = scratchFolder();

export function folderWith(files: Record<string, string | Buffer> = {}) {
  const folder = mkdtempSync(join(root, "print-"));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  return folder;
}

export function print(source: string, words: string[] = [], cwd = folderWith()) {
  return { ...cardware(["deck", "print", source, "-o", "out.pdf", ...words], { cwd }), cwd, pdf: join(cwd, "out.pdf") };
}

export function printSet(rows: string, files = {}) {
  return print("set.csv", [], folderWith({ "set.csv": HEADER + rows, ...files }));
}

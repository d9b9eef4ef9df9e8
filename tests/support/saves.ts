/** Saves files as programs do. */

import { readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

type Content = string | Buffer;

/** Excel writes a new file, moves the old one aside, and only then gives the new one its name. */
export async function saveAsExcel(file: string, content: Content) {
  const [lock, fresh, old] = [`~$${basename(file)}`, "4A1B2C00", "9F3E5D10.tmp"].map((name) =>
    join(dirname(file), name),
  );
  writeFileSync(lock, "owner");
  writeFileSync(fresh, content);
  renameSync(file, old);
  await pause(50);
  renameSync(fresh, file);
  rmSync(old);
}

/** LibreOffice may empty the file, and then fill it. */
export async function saveAsLibreOffice(file: string, content: Content) {
  writeFileSync(join(dirname(file), `.~lock.${basename(file)}#`), "owner");
  for (const share of [0, 0.5]) {
    writeFileSync(file, Buffer.from(content).subarray(0, content.length * share));
    await pause(30);
  }
  writeFileSync(file, content);
}

/** Replaces some text that must be in the file. */
export function replaceIn(file: string, from: string | RegExp, to: string) {
  const before = readFileSync(file, "utf8");
  const after = before.replace(from, to);
  if (after === before) throw new Error(`${file} has no ${from}`);
  writeFileSync(file, after);
}

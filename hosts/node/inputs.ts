/** Remembers the files that this command has read, so that it never writes over one. */

import { type BigIntStats, fstatSync, statSync } from "node:fs";

/** Its file descriptor. A shell may have opened it on a file. */
export const STANDARD_INPUT = 0;

const inputs = new Set<string>();
const wanted = new Set<string>();

/** Notes a file that was looked for, whether or not it is there, so that a table can follow it. */
export function noteWanted(file: string): void {
  wanted.add(file);
}

export function wantedFiles(): string[] {
  return [...wanted];
}

/** Throws if there is no such file. */
export function noteInput(file: string | typeof STANDARD_INPUT): void {
  if (file !== STANDARD_INPUT) noteWanted(file);
  const stats = file === STANDARD_INPUT ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  if (stats.isFile()) inputs.add(identityOf(stats));
}

export function isInput(stats: BigIntStats): boolean {
  return inputs.has(identityOf(stats));
}

/** The same by every path to a file: through links, with `..`, or in other letter case. */
function identityOf({ dev, ino }: BigIntStats): string {
  return `${dev}:${ino}`;
}

import { describe } from "@jest/globals";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Tests that need a missing program are reported as skipped. */
export function describeWith(available: unknown) {
  return available ? describe : describe.skip;
}

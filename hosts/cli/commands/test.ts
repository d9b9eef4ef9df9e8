import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure } from "../failure.js";
import { ownGames } from "../own-games.js";
import { runScenarioFile } from "./play.js";

/** Runs a game's scenarios and `node:test` files, in this process, where TypeScript and module IDs already work. */
export async function testGame(): Promise<void> {
  const folder = ownGames[0]?.folder;
  if (!folder) throw new Failure("there is no game here. Run this in a folder that `cardware new` made, or name one.");
  const files = readdirSync(folder).sort();
  const scenarios = files.filter((file) => file.endsWith(".scenario"));
  const tests = files.filter((file) => file.endsWith(".test.ts"));
  if (!scenarios.length && !tests.length) throw new Failure(`${folder} has no .scenario or .test.ts file`);

  const { test } = await import("node:test");
  for (const file of scenarios) void test(file, () => runScenarioFile(join(folder, file), () => undefined));
  for (const file of tests) await import(pathToFileURL(join(folder, file)).href);
}

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { Failure } from "../failure.js";
import type { OwnBuild } from "../own-games.js";
import { runScenarioFile } from "../scenario-file.js";

/** Runs a game's scenarios and `node:test` files, in this process, where TypeScript and module IDs already work. */
async function testGame(ownGames: readonly OwnBuild[]): Promise<void> {
  const folder = ownGames[0]?.folder;
  if (!folder) throw new Failure("there is no game here. Run this in a folder that `cardware new` made, or name one.");
  const files = readdirSync(folder).sort();
  const scenarios = files.filter((file) => file.endsWith(".scenario"));
  const tests = files.filter((file) => file.endsWith(".test.ts"));
  if (!scenarios.length && !tests.length) throw new Failure(`${folder} has no .scenario or .test.ts file`);

  const { test } = await import("node:test");
  for (const file of scenarios) void test(file, () => runScenarioFile(join(folder, file), ownGames, () => undefined));
  for (const file of tests) await import(pathToFileURL(join(folder, file)).href);
}

export function addTestCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  program
    .command("test")
    .description("run the scenarios and tests of a game of your own")
    .argument("[folder]", "the game's folder (default: this one)")
    .action(() => testGame(ownGames));
}

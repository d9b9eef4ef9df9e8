import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Command } from "commander";
import { Failure, LocatedFailure } from "../../node/failure.js";
import type { OwnBuild } from "../own-games/own-build.js";
import { fromUsersFolder } from "../../node/paths.js";
import { runScenarioFile } from "../scenario-file.js";
import type { TestResult } from "../game-tests/test-files.js";

const FAILED = 1;

/** The games that were found include the one here, which must not stand in for a mistyped name. */
function chooseFolder(ownGames: readonly OwnBuild[], named: string | undefined): string {
  const path = fromUsersFolder(named ?? ".");
  const isNamed = ({ folder, game }: OwnBuild): boolean =>
    folder === path || game.name === named || (named !== undefined && existsSync(path) && folder === dirname(path));
  const folder = ownGames.find(isNamed)?.folder;
  if (folder) return folder;
  const where = named === undefined ? "here" : `in "${named}"`;
  throw new Failure(`there is no game ${where}. Run this in a folder that \`cardware new\` made, or name one.`);
}

async function scenarioResult(path: string, ownGames: readonly OwnBuild[]): Promise<TestResult> {
  const name = relative(fromUsersFolder("."), path);
  try {
    await runScenarioFile(name, ownGames, () => undefined);
    return { name, outcome: "pass" };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { name, outcome: "fail", problem: error.message };
  }
}

/** Runs a game's scenarios and `node:test` files, and prints a line for each test. */
async function testGame(ownGames: readonly OwnBuild[], folder: string): Promise<void> {
  const files = readdirSync(folder).sort();
  const scenarios = files.filter((file) => file.endsWith(".scenario"));
  const tests = files.filter((file) => file.endsWith(".test.ts"));
  if (!scenarios.length && !tests.length) throw new Failure(`${folder} has no .scenario or .test.ts file`);

  const { typeErrors } = await import("../type-check.js");
  const errors = typeErrors(folder);
  if (errors) throw new LocatedFailure(errors);

  const counts = { pass: 0, fail: 0, skip: 0 };
  const report = ({ name, outcome, problem }: TestResult): void => {
    counts[outcome]++;
    console.log(`${outcome === "fail" ? "FAIL" : outcome}  ${name}`);
    if (problem !== undefined) console.log(`${problem}\n`);
  };
  for (const file of scenarios) report(await scenarioResult(join(folder, file), ownGames));
  if (tests.length > 0) {
    const { runTestFiles } = await import("../game-tests/test-files.js");
    const paths = tests.map((file) => join(folder, file));
    for await (const result of runTestFiles(paths, folder)) report(result);
  }
  console.log(`In all: pass ${counts.pass}, fail ${counts.fail}${counts.skip > 0 ? `, skip ${counts.skip}` : ""}`);
  if (counts.fail > 0) process.exitCode = FAILED;
}

export function addTestCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  program
    .command("test")
    .description("check the types of a game of your own, and run its scenarios and tests")
    .argument("[folder]", "the game's folder (default: this one)")
    .action((named: string | undefined) => testGame(ownGames, chooseFolder(ownGames, named)));
}

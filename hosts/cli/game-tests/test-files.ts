/** Runs a game's `node:test` files, and gives each result in the game's own terms, with no stack trace. */

import { join } from "node:path";
import { run } from "node:test";
import type { TestEvent } from "node:test/reporters";
import { reasonFor } from "../../node/failure.js";
import { PACKAGE_ROOT } from "../../node/paths.js";
import { placeThrown } from "../thrown-at.js";

const PROGRAM = join(PACKAGE_ROOT, "dist", "cli", "test-process.js");

export interface TestResult {
  readonly name: string;
  readonly outcome: "pass" | "fail" | "skip";
  /** For a failure: where it was, and why. */
  readonly problem?: string;
}

/** `folder` is the game's. What the tests print is passed on. */
export async function* runTestFiles(files: readonly string[], folder: string): AsyncGenerator<TestResult> {
  process.env.CARDWARE_TEST_FILES = JSON.stringify(files);
  for await (const { type, data } of run({ files: [PROGRAM] }) as AsyncIterable<TestEvent>) {
    if (type === "test:stdout") process.stdout.write(data.message);
    if (type === "test:stderr") process.stderr.write(data.message);
    // Such as an exception in a timer, which belongs to no test.
    if (type === "test:diagnostic" && /^(Error|Warning):/.test(data.message)) console.error(data.message);
    if (type !== "test:pass" && type !== "test:fail") continue;

    // Node also reports on the process as a whole, if that fails or has no tests.
    const name = data.name === PROGRAM ? "the .test.ts files" : data.name;
    if (data.skip || data.todo) yield { name, outcome: "skip" };
    else if (type === "test:pass") {
      if (data.details.type !== "suite") yield { name, outcome: "pass" };
    } else if (!isGroupsFailure(data.details.error)) {
      yield { name, outcome: "fail", problem: describe(data.details.error, folder) };
    }
  }
}

/** A group fails if a test in it does, and that test has been reported. */
function isGroupsFailure(error: Error): boolean {
  return "failureType" in error && error.failureType === "subtestsFailed";
}

/** Node wraps what a test threw in an error of its own. */
function describe(error: Error, folder: string): string {
  const thrown = error.cause ?? error;
  const place = placeThrown(thrown, [folder]);
  return (place === undefined ? "" : `${place}: `) + reasonFor(thrown).trim();
}

/** The process in which Node's test runner loads a game's test files. `runTestFiles` names them in the environment. */

import { relative } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import "../own-games/import-hooks.js";

for (const file of JSON.parse(process.env.CARDWARE_TEST_FILES ?? "[]") as string[]) {
  try {
    await import(pathToFileURL(file).href);
  } catch (error) {
    // As a failed test, it is reported like the others. Left alone, it would end the process with a stack trace.
    void test(relative(".", file), () => {
      throw error;
    });
  }
}

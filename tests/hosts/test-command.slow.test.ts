/** What `cardware test` prints for a game whose tests fail. */

import { beforeAll, expect, test } from "@jest/globals";
import { join } from "node:path";
import { writeFiles } from "../sdk/builds.js";
import { cardware, scratchFolder } from "../support/cli.js";

const folder = join(scratchFolder(), "lucky-dip");
let result: ReturnType<typeof cardware>;

beforeAll(() => {
  cardware(["new", folder]);
  writeFiles(folder, {
    "bad.scenario": "game lucky-dip\n\nexpect cards 7\n",
    "broken.test.ts": 'import { tune } from "modules/buzzer/tune.js";\ntune("X");\n',
    "sums.test.ts": `import assert from "node:assert/strict";
      import { describe, it } from "node:test";
      describe("sums", () => {
        it("adds", () => assert.equal(1 + 1, 3));
        it("prints", () => console.log("a line of my own"));
        it.skip("divides", () => undefined);
      });`,
  });
  result = cardware(["test"], { cwd: folder });
});

test("a scenario is named by file and line, with what was expected and what was there", () => {
  expect(result.stdout).toContain("FAIL  bad.scenario\nbad.scenario:3: expected cards to be 7, but it is 0\n");
});

test("so is an assertion", () => {
  expect(result.stdout).toMatch(/FAIL {2}adds\nsums\.test\.ts:4: .*\s+2 !== 3/);
});

test("a file that throws as it loads is named, and the other files still run", () => {
  expect(result.stdout).toContain('FAIL  broken.test.ts\nbroken.test.ts:2: "X" is not a note');
  expect(result.stdout).toContain("pass  a card that comes twice ends the round");
});

test("what a test prints is shown", () => {
  expect(result.stdout).toContain("a line of my own");
});

test("nothing of Cardware's insides or Node's is shown", () => {
  expect(result.stdout).not.toMatch(/node:|dist|\.js\b|^\s+at /m);
  expect(result.stderr).toBe("");
});

test("each test is counted once, and the command fails", () => {
  expect(result.stdout).toMatch(/In all: pass 4, fail 3, skip 1\n$/);
  expect(result.status).toBe(1);
});

test.each([
  ["ends the process", "process.exit(3);"],
  ["throws in a timer", 'setTimeout(() => { throw new Error("late"); }, 0);'],
])("a file that %s fails the command", (name, source) => {
  const other = join(folder, "..", name.split(" ")[0]);
  cardware(["new", other]);
  writeFiles(other, { "stray.test.ts": source });
  expect(cardware(["test"], { cwd: other })).toMatchObject({ status: 1, stdout: expect.stringContaining("FAIL") });
});

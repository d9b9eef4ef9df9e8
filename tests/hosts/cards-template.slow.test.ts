/** `cardware new --cards`, alone and with parts by name. */

import { expect, test } from "@jest/globals";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { cardware, scratchFolder } from "../support/cli.js";

const home = scratchFolder();
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test.each([
  ["alone", "", "ESP32 DevKit"],
  ["sorter", "--readers left,right --outputs lamp", "ESP32 DevKit"],
  ["large", "--readers a,b,c,d --buttons go,on-off,lock --outputs go,door-2", "ESP32-S3 DevKit"],
])("the game %s passes its test, types included, with no warning", (name, options, board) => {
  const folder = join(home, name);
  expect(cardware(["new", folder, "--cards", ...options.split(" ").filter(Boolean)]).status).toBe(0);
  expect(cardware(["test"], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });
  expect(cardware(["wiring", name], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });
  expect(JSON.parse(read(folder, "pins.json"))).toMatchObject({ board, matrix: { chips: 4 } });
  // The command has made cards.ts again, so the example's is up to date.
  expect(read(folder, "cards.ts")).toBe(read(PACKAGE_ROOT, "examples", "own-cards", "cards.ts"));
});

test("a game made with names alone is told of it", () => {
  expect(cardware(["new", join(home, "plain"), "--readers", "a,b"]).stdout).toContain("add --cards");
});

test.each([
  [["--template", "quiz"], "cannot be used with"],
  [["--readers", "Left"], '"Left" cannot name one of the readers'],
])("with %j, no folder is made", (options, reason) => {
  const folder = join(home, "refused");
  expect(cardware(["new", folder, "--cards", ...options]).stderr).toContain(reason);
  expect(existsSync(folder)).toBe(false);
});

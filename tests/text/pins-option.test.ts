import { expect, test } from "@jest/globals";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import concentrationPins from "../../hardware/boards/concentration.js";
import { pinMapJson } from "../../hosts/cli/pin-map-file.js";
import { cardware, scratchFolder } from "../support/cli.js";

const folder = scratchFolder();

function mapWith(matrix: object) {
  const file = join(folder, "pins.json");
  writeFileSync(file, pinMapJson({ ...concentrationPins, matrix }));
  return file;
}

test("play wires the virtual board as --pins says", () => {
  const input = "game concentration\nconsole selftest\nexpect text 1 2 3 4\nshow\n";
  const { stdout, stderr } = cardware(["play", "-", "--pins", mapWith({ select: 13, chips: 4 })], { input });
  expect(stderr).toBe("");
  expect(JSON.parse(stdout).matrix).toHaveLength(4 * 16);
});

test.each(
  [
    ["play", "-"],
    ["sim", "concentration"],
    ["table", "concentration", "--out", join(folder, "table")],
  ].map((words) => ({ words })),
)("$words.0 refuses a map with too many chips", ({ words }) => {
  const { status, stderr } = cardware([...words, "--pins", mapWith({ select: 4, chips: 9 })], {
    input: "game concentration",
  });
  expect(stderr).toMatch(/matrix\.chips is 9\. It must be a whole number from 1 to 8/);
  expect(status).toBe(1);
});

test("table asks which game a map is for", () => {
  const { stderr } = cardware(["table", "--out", join(folder, "table"), "--pins", mapWith({ select: 4 })]);
  expect(stderr).toContain("name the game that the pin map is for");
});

test("the build sheets of eight chips give them a supply of their own", () => {
  const out = join(folder, "sheets");
  cardware(["wiring", "concentration", "--pins", mapWith({ select: 4, chips: 8 }), "--out", out]);
  expect(readFileSync(join(out, "pins.md"), "utf8")).toContain("8 modules draw up to 2.5 A");
  expect(readFileSync(join(out, "parts.md"), "utf8")).toContain("Power supply, 5 V, 3 A or more");
});

/** `cardware new --board`. */

import { expect, test } from "@jest/globals";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BOARD_MAPS } from "../../hardware/boards/index.js";
import { cardware, scratchFolder } from "../support/cli.js";

const home = scratchFolder();

function pinsOfNew(name: string, options: string) {
  const folder = join(home, name);
  expect(cardware(["new", folder, ...options.split(" ")])).toMatchObject({ status: 0 });
  return JSON.parse(readFileSync(join(folder, "pins.json"), "utf8"));
}

test.each([
  ["quiz", "--template quiz", { matrix: { chips: 4 } }],
  ["lock", "--template lock", { matrix: { chips: 4 }, outputs: { lock: { maxOnMs: 10_000, restMs: 10_000 } } }],
  ["doorbell", "--buttons go --outputs lamp", { buttons: { go: {} }, outputs: { lamp: {} } }],
])("the %s is wired for an S3, and plays its scenario there with no warning", (name, options, entries) => {
  expect(pinsOfNew(name, `${options} --board s3`)).toMatchObject({ target: "esp32/esp32s3", ...entries });
  const cwd = join(home, name);
  expect(cardware(["play", "game.scenario"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  expect(cardware(["wiring", name], { cwd })).toMatchObject({ status: 0, stderr: "" });
});

test("the plain game gets Concentration's machine on that board", () => {
  expect(pinsOfNew("plain", "--board s3")).toEqual({ version: 1, ...BOARD_MAPS.s3.concentration });
});

test("a template keeps its own map on the DevKit", () => {
  expect(pinsOfNew("named", "--template lock --board devkit")).toEqual(pinsOfNew("usual", "--template lock"));
});

test("too many parts for the board that was asked for are refused, and no folder is made", () => {
  const folder = join(home, "large");
  const options = "--cards --readers a,b,c,d --buttons e,f,g --outputs h,i --board devkit".split(" ");
  expect(cardware(["new", folder, ...options])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("an ESP32 DevKit has too few free pins"),
  });
  expect(existsSync(folder)).toBe(false);
});

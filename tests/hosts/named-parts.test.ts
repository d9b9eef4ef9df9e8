/** Readers, buttons and outputs by name: in a game's definition, in a pin map, on the sheets and in `cardware new`. */

import { describe, expect, test } from "@jest/globals";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BOARD_MAPS } from "../../hardware/boards/index.js";
import { SHIPPED_HARDWARE } from "../../hardware/parts/index.js";
import { withNamedParts } from "../../hardware/pin-rules/assign-pins.js";
import { pinWarnings } from "../../hardware/pin-rules/pin-warnings.js";
import { wiringProblems } from "../../hardware/pin-rules/wiring-problems.js";
import { namedGameFiles } from "../../hosts/cli/named-template.js";
import { namesProblem } from "../../hosts/cli/own-games/named-parts.js";
import { parsePinMap, pinMapJson } from "../../hosts/cli/pin-map-file.js";
import { needsOf } from "../../hosts/cli/pin-maps.js";
import { sdkconfigFolder } from "../../hosts/cli/sdk/run.js";
import { buildSheets } from "../../hosts/cli/sheets/sheets.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { PEDESTALS, PEDESTALS_PINS } from "../support/pedestals.js";

const { readers, buttons, outputs } = PEDESTALS_PINS;

function problemsWith(changes: object) {
  const { map, problems } = parsePinMap(
    JSON.stringify({ version: 1, ...PEDESTALS_PINS, ...changes }),
    SHIPPED_HARDWARE,
  );
  return map ? [...problems, ...wiringProblems(map, needsOf(PEDESTALS).parts)] : problems;
}
const withLock = (changes: object) => ({ outputs: { ...outputs, lock: { ...outputs.lock, ...changes } } });
const names = (count: number, stem: string) => Array.from({ length: count }, (_, index) => `${stem}${index + 1}`);

describe("a pin map", () => {
  test("is sound with a shared reset line, reads back as it is written, and brings the watchdog", () => {
    expect(problemsWith({})).toEqual([]);
    expect(parsePinMap(pinMapJson(PEDESTALS_PINS), SHIPPED_HARDWARE).map).toEqual(PEDESTALS_PINS);
    expect(sdkconfigFolder(PEDESTALS_PINS, SHIPPED_HARDWARE)).toContain(join("pump", "sdkconfig"));
  });

  test.each([
    [
      { readers: { ...readers, west: { select: 21 } } },
      "GPIO 21 is used by readers.north.select and readers.west.select",
    ],
    [
      { readers: { ...readers, west: { select: 14, reset: 4 } } },
      "GPIO 4 is used by matrix.select and readers.west.reset",
    ],
    [{ readers: { ...readers, up: { select: 33 } } }, "readers has 5 names, and a machine can have at most 4"],
    [{ readers: { select: 21, reset: 22 } }, "It must be an object with an entry for each name"],
    [{ readers: [readers.north] }, "It must be an object with an entry for each name"],
    [{ buttons: { ...buttons, open: 13 } }, "buttons.open is 13. It must be an object with pin."],
    [{ buttons: { ...buttons, "Big One": { pin: 33 } } }, 'buttons: "Big One" cannot be a name'],
    [{ buttons: { ...buttons, open: { pin: 34 } } }, "buttons.open.pin: GPIO 34 has no pull-up"],
    [{ buttons: { open: buttons.open } }, 'buttons.light is missing, and this game needs it. In "buttons", add'],
    [{ buttons: undefined }, '"buttons": { "open": { "pin": GPIO }, "light": { "pin": GPIO } }'],
    [{ button: { pin: 33 } }, '"button" and "buttons" cannot both be in one map'],
    [withLock({ active: undefined }), 'outputs.lock.active is missing. It must be "high" or "low".'],
    [withLock({ maxOnMs: 0 }), "outputs.lock.maxOnMs is 0. It must be a whole number from 50 to 86400000"],
    [withLock({ restMs: "5 s" }), 'outputs.lock.restMs is "5 s"'],
    [{ ...withLock({ pin: 14 }), readers: { ...readers, west: { select: 25 } } }, "GPIO 14 is high during boot"],
    [{ ...withLock({ pin: 4, active: "low" }), matrix: { select: 25 } }, "GPIO 4 is low during boot"],
    [{ ...withLock({ pin: 16 }), accept: [16] }, "It cannot be accepted"],
  ])("case %# is refused for one reason", (changes, problem) => {
    expect(problemsWith(changes)).toEqual([expect.stringContaining(problem)]);
  });

  test("warns of an S3 pin that glitches low only for an output that is active low", () => {
    const warningsFor = (active: string) =>
      pinWarnings({ ...BOARD_MAPS.s3.concentration, outputs: { lock: { ...outputs.lock, pin: 4, active } } });
    expect(warningsFor("high")).toEqual([]);
    expect(warningsFor("low")).toEqual([{ pin: 4, text: expect.stringContaining("goes low for about 60 µs") }]);
  });
});

test("the sheets name each part, and pull each output to its off level", () => {
  const sheets = buildSheets("pedestals", PEDESTALS_PINS);
  expect(sheets["pins.md"]).toMatch(/Relay module: lock +\| IN \(active high\) +\| GPIO 25 +\| +\| 10 kΩ to GND/);
  expect(sheets["pins.md"]).toMatch(/Relay module: lamp +\| IN \(active low\) +\| GPIO 26 +\| +\| 10 kΩ to 3V3/);
  expect(sheets["pins.md"]).toMatch(/RST +\| 3V3/);
  expect(sheets["pins.md"]).toContain("Button: light");
  expect(sheets["parts.md"]).toMatch(/\| 4 +\| MFRC522/);
});

test.each([
  [{}, ["readers"], "readers need names"],
  [{ readers: ["a"] }, ["reader"], "a game has reader or readers, and not both"],
  [{ lamps: ["a"] }, [], 'named has "lamps". It can have readers, buttons, outputs.'],
  [{ outputs: [] }, [], "outputs must be a list of 1 to 8 names"],
  [{ outputs: "lock" }, [], "outputs must be a list"],
  [{ buttons: ["a", "a"] }, [], "It is there twice"],
  [{ buttons: ["topLeft"] }, [], "small letters, digits and hyphens"],
  [{ buttons: ["constructor"] }, [], "cannot name one of the buttons"],
])("a game with the names %j and the parts %j is refused", (named, parts, problem) => {
  expect(namesProblem(named, parts)).toContain(problem);
});

describe("finding pins", () => {
  test("gives every new game a sound map with no warning, up to 19 signals", () => {
    for (const readerCount of [0, 1, 4]) {
      for (const buttonCount of [0, 3, 7]) {
        for (const outputCount of [1, 4, 8]) {
          const groups = {
            readers: names(readerCount, "r"),
            buttons: names(buttonCount, "b"),
            outputs: names(outputCount, "o"),
          };
          const named = Object.fromEntries(Object.entries(groups).filter(([, list]) => list.length > 0));
          const { map, problems } = parsePinMap(namedGameFiles("g", named)["pins.json"], SHIPPED_HARDWARE);
          const { parts } = needsOf({ game: { title: "", parts: ["buzzer"], named }, hardware: SHIPPED_HARDWARE });
          expect(problems).toEqual([]);
          expect(wiringProblems(map!, parts)).toEqual([]);
          expect(pinWarnings(map!)).toEqual([]);
        }
      }
    }
  });

  test("moves nothing that is wired already, and gives up when the pins run out", () => {
    expect(withNamedParts(PEDESTALS_PINS, { buttons: ["open", "hint"] })).toEqual({
      ...PEDESTALS_PINS,
      buttons: { ...buttons, hint: { pin: 33 } },
    });
    expect(withNamedParts(PEDESTALS_PINS, { buttons: ["hint", "help"] })).toBeUndefined();
  });
});

describe("cardware new", () => {
  const home = scratchFolder();

  test("makes a game whose scenario passes, and offers pins for a name that is added later", () => {
    const folder = join(home, "vault");
    expect(cardware(["new", folder, "--readers", "left, right", "--outputs", "lock"]).status).toBe(0);
    expect(cardware(["play", "game.scenario"], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });

    const gameFile = join(folder, "game.ts");
    writeFileSync(gameFile, readFileSync(gameFile, "utf8").replace('["lock"]', '["lock", "lamp"]'));
    const { status, stderr } = cardware(["play", "game.scenario"], { cwd: folder });
    expect(status).toBe(1);
    expect(stderr).toMatch(
      /This would do, on free pins: "outputs": \{ "lock": .*"lamp": \{ "pin": 22, "active": "high"/,
    );

    // With a matrix too, the two offers make a sound map together.
    writeFileSync(gameFile, readFileSync(gameFile, "utf8").replace('["buzzer"]', '["buzzer", "matrix"]'));
    const refusal = cardware(["play", "game.scenario"], { cwd: folder }).stderr;
    const offers = [...refusal.matchAll(/on free pins: (.*)/g)].map(([, offer]) => offer);
    const pinsFile = join(folder, "pins.json");
    const pins = { ...JSON.parse(readFileSync(pinsFile, "utf8")), ...JSON.parse(`{${offers.join(",")}}`) };
    writeFileSync(pinsFile, JSON.stringify(pins));
    expect(cardware(["play", "game.scenario"], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });
  }, 120_000);

  test("makes no folder for a bad name", () => {
    const folder = join(home, "bad");
    expect(cardware(["new", folder, "--buttons", "Yes"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"Yes"'),
    });
    expect(existsSync(folder)).toBe(false);
  });
});

import "../support/with-pn532.js";
import { describe, expect, test } from "@jest/globals";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import pinMap from "../../hardware/boards/concentration.js";
import { readerHardware } from "../../hardware/parts/reader/hardware.js";
import { READER_PROBES } from "../../hosts/bench/parts/reader/probes.js";
import { Scenario } from "../../hosts/bench/scenario/scenario.js";
import { DEFAULT_TEMPLATE, TEMPLATES } from "../../hosts/cli/game-template.js";
import { driversOfReaders } from "../../hosts/cli/sdk/drivers.js";
import { BUILDS } from "../../hosts/games/builds.js";
import { defineGame } from "../../modules/machine/definition.js";
import { buildOnPn532, onPn532 } from "../support/chips.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { Table } from "../support/concentration.js";
import { range } from "../support/hex.js";
import { SCENARIOS } from "../support/scenarios.js";
import { ScriptedBench } from "../support/scripted-bench.js";

const ON_PN532 = BUILDS.filter((build) => build.pinMap.reader).map(buildOnPn532);
const WITH_A_READER = SCENARIOS.filter(({ name }) => ON_PN532.some(({ game }) => name.startsWith(game.name)));
const INTERRUPTED = WITH_A_READER.find(({ name }) => name.endsWith("interrupted.scenario"))!;

test("every shipped game with a reader has scenarios here", () => {
  const games = new Set(WITH_A_READER.map(({ name }) => dirname(name)));
  expect([...games]).toEqual(["concentration", "grid-wars"]);
  expect(new Set(ON_PN532.map(({ game }) => game.name))).toEqual(games);
});

test.each(WITH_A_READER)("$name meets its expectations on a PN532", ({ source }) => {
  const scenario = new Scenario(source, ON_PN532);
  expect(scenario.bench.board.model(readerHardware).chip.version).toBe(0x32);
  expect(() => scenario.run(() => {})).not.toThrow();
});

// It cuts the power in the middle of a card's write, and each chip's commands take their own times.
test.each(range(8))("interrupted.scenario meets its expectations from seed %i too", (seed) => {
  const source = INTERRUPTED.source.replace(/seed=\d+/, `seed=${seed + 1}`);
  expect(() => new Scenario(source, ON_PN532).run(() => {})).not.toThrow();
});

describe("a template's scenario passes once its pins.json names a PN532", () => {
  const home = scratchFolder();

  test.each([DEFAULT_TEMPLATE, ...TEMPLATES.values()])("$name", (template) => {
    const word = [...TEMPLATES].find(([, each]) => each === template)?.[0];
    expect(cardware(["new", template.name, ...(word ? ["--template", word] : [])], { cwd: home }).status).toBe(0);
    const cwd = join(home, template.name);
    const pins = join(cwd, "pins.json");
    writeFileSync(pins, JSON.stringify(onPn532(JSON.parse(readFileSync(pins, "utf8")))));
    // A machine with no PN532 refuses this last line.
    appendFileSync(join(cwd, "game.scenario"), `fault pn532-slow${word === "lock" ? " reader=left" : ""}\n`);
    expect(cardware(["play", "game.scenario"], { cwd })).toMatchObject({ status: 0, stderr: "" });
  });
});

test.each(["classic", "classic-ndef", "ntag", "ntag203", "ntag216", "ultralight", "ultralight-c"])(
  "%s cards are enrolled in a quarter of a second each, and then play",
  (kind) => {
    const table = new Table();
    const pair = [table.newCard(kind), table.newCard(kind)];
    for (const card of pair) table.tap(card, 250, 100);
    for (const card of pair) table.tap(card, 100, 2000);
    expect(table.snapshot()).toMatchObject({ cards: 2, mode: "won" });
  },
);

describe("the self-test", () => {
  function faultsAfter(...lines: string[]) {
    const table = new Table();
    table.do(...lines, "wait 1500");
    return table.ask("selftest").filter((line) => line.startsWith("FAULT"));
  }

  test("passes a sound machine", () => {
    expect(faultsAfter()).toEqual([]);
  });

  test("names the module's select pin and its switches", () => {
    expect(faultsAfter("fault pn532-switches")).toEqual([expect.stringMatching(/SS on GPIO 21.*1 off, 2 on/)]);
  });

  test("finds a loose reset wire", () => {
    expect(faultsAfter("fault cut gpio=22")).toEqual([expect.stringContaining("RSTPD_N (not RSTO) on GPIO 22")]);
  });
});

test("a PN532 and an MFRC522 share a bus, and fail apart", () => {
  const seen: string[] = [];
  const game = defineGame({
    name: "two-chips",
    title: "Two chips",
    parts: [],
    named: { readers: ["left", "right"] },
    create({ readers }) {
      for (const [name, reader] of Object.entries(readers)) {
        reader.onSample = () => {
          const card = reader.sample();
          if (card?.present) seen.push(`${name} ${card.uidHex}`);
        };
      }
      return { snapshot: () => ({ left: readers.left.statistics.faults, right: readers.right.statistics.faults }) };
    },
  });
  const readers = { left: { chip: "pn532", select: 21 }, right: { select: 5 } };
  const bench = new ScriptedBench({ game, pinMap: { ...pinMap, reader: undefined, readers } });
  bench.do("card a classic uid=01010101", "card b classic uid=02020202", "place a on left", "wait 200");
  bench.do("fault pn532-overheat reader=left", "tap b on right");
  expect(seen).toEqual(["left 01010101", "right 02020202"]);
  expect(bench.snapshot()).toMatchObject({ left: 1, right: 0 });
  expect(() => bench.do("fault pn532-slow reader=right")).toThrow("that reader is an MFRC522");
});

test("a machine with an MFRC522 has none of the PN532's faults", () => {
  expect(() => new Scenario("game concentration\nfault pn532-slow", BUILDS)).toThrow("PN532");
});

test("the traffic is shown as commands", () => {
  const table = new Table();
  const lines: string[] = [];
  READER_PROBES.find(({ name }) => name === "reader")!.listen(table, (line) => lines.push(line));
  table.advance(50);
  expect(lines).toEqual(expect.arrayContaining(["InCommunicateThru ← 52", "→ ACK", "InCommunicateThru → 01"]));
});

test("the build sheet gives the switches, and has no reset wire if the map has none", () => {
  const [block] = readerHardware.circuit({ chip: "pn532", select: 21 }, pinMap);
  expect(block.inside).toContain("1 off, 2 on");
  expect(block.wires.map(({ to }) => to)).toEqual(["VCC", "GND", "SCK", "MOSI", "MISO", "SS (select)"]);
});

test("a build takes the driver of the chip that its map names, and no other", () => {
  expect(driversOfReaders(pinMap)).toEqual([expect.stringMatching(/mfrc522-driver\.json$/)]);
  expect(driversOfReaders(onPn532(pinMap))).toEqual([expect.stringMatching(/pn532.manifest\.json$/)]);
});

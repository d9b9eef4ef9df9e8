/** What one release stores, every later one opens. Add a fixture for a new format, and never change an old one. */

import { describe, expect, jest, test } from "@jest/globals";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { rfidCards } from "../hosts/bench/parts/reader/extension.js";
import { BUILDS } from "../hosts/games/builds.js";
import { CARD_KINDS } from "../hosts/bench/parts/reader/card-kinds.js";
import { Session } from "../hosts/bench/session/session.js";
import { pinMapJson } from "../hosts/cli/pin-map-file.js";
import { choosePinMap } from "../hosts/cli/pin-maps.js";
import { Records } from "../modules/storage/records.js";
import { Box, MemoryStore } from "./grid-wars/station-support.js";
import { BALLOON, BalloonTable } from "./support/balloon.js";
import { CONCENTRATION, Table } from "./support/concentration.js";
import { fixture, fixtureLines, FIXTURES, stationFixture } from "./support/fixtures.js";
import { GRID_WARS } from "./support/grid-wars.js";
import { range } from "./support/hex.js";
import { ScriptedBench } from "./support/scripted-bench.js";
import { exported, flashOf, paste } from "./support/storage.js";

function loaded<Bench extends ScriptedBench>(bench: Bench, ...names: string[]) {
  bench.do(...names.flatMap(fixtureLines), "power-cycle");
  expect(bench.ask("status")).toContain("storage: ok");
  return bench;
}

function imported<Bench extends ScriptedBench>(bench: Bench, name: string, records: string) {
  expect(paste(bench, fixtureLines(name))).toEqual([`imported ${records}; restarting`]);
  return bench;
}

const settingsOf = (bench: ScriptedBench) => bench.ask("set").map((line) => line.split(" ", 2).join("="));
const hub = () => new ScriptedBench(GRID_WARS, { withoutStation: true });
const station = (name: string) => new Box({ store: new MemoryStore(stationFixture(name)), cards: [], learnt: false });

describe("Concentration, format 1", () => {
  const table = () => loaded(new Table(), "concentration-flash-1.txt", "concentration-cards-1.txt");

  test("flash opens with its settings and eight decks", () => {
    const machine = table();
    expect(settingsOf(machine)).toEqual(["gain=5", "brightness=15", "orientation=2", "volume=3", "reduced-flashing=1"]);
    expect(machine.ask("decks")).toEqual([
      "deck 1: 8 cards, ID 2080197111",
      "deck 2: 2 cards, ID 2144709161",
      "deck 3: 3 cards, ID 494740617",
      "deck 4: 4 cards, ID 104954088",
      "deck 5: 5 cards, ID 1109515937",
      "deck 6: 6 cards, ID 1596311282",
      "deck 7: 7 cards, ID 11096169",
      "deck 8: 9 cards, ID 1007776051",
    ]);
  });

  test("a card of each kind plays", () => {
    expect(table().swipe("c1", "c2", "c3", "c4", "c5", "c6", "c7", "c8")).toMatchObject({ mode: "won", matched: 4 });
  });

  test.each([
    ["c45", "deck 2, card 3, with no partner"],
    ["c46", "deck 3, card 2, partner of card 1"],
  ])("the interrupted card %s is finished as %s", (name, place) => {
    const machine = table();
    machine.do(`place ${name}`, "wait 300");
    expect(machine.ask("card").join()).toContain(place);
  });

  test("a backup opens", () => {
    const machine = imported(new Table(), "concentration-backup-1.txt", "settings, deck1, interrupted");
    expect(machine.ask("decks")).toEqual(["deck 1: 12 cards, ID 2080197111"]);
    expect(settingsOf(machine)).toContain("volume=3");
  });

  test("a saved table opens with its decks, settings and interrupted card", () => {
    const { bench } = new Session(CONCENTRATION, { seed: 1, saved: fixture("concentration-table-1.json") });
    for (const name of ["a", "b", "c", "d"]) rfidCards(bench).tap(name);
    expect(bench.snapshot().mode).toBe("won");
    expect(bench.snapshot().matched).toBe(2);
    expect(bench.board.models.matrix!.brightness).toBe(1);
    bench.powerOn();
    rfidCards(bench).tap("torn");
    expect(bench.snapshot()).toMatchObject({ mode: "enrolling", cards: 5 });
  });
});

describe("Concentration's interrupted cards, format 2", () => {
  const table = () => loaded(new Table(), "concentration-flash-2.txt", "concentration-cards-2.txt");
  const whole = range(7, 1).map((number) => `c${number}`);

  test("the torn card is finished, and a card of each kind plays", () => {
    const machine = table();
    expect(machine.swipe("c8")).toMatchObject({ last: "enrolled", cards: 8 });
    expect(machine.swipe(...whole, "c8")).toMatchObject({ mode: "won", matched: 4 });
  });
});

describe("Balloon, format 1", () => {
  test.each([
    ["flash", () => loaded(new BalloonTable(), "balloon-flash-1.txt")],
    ["a backup", () => imported(new BalloonTable(), "balloon-backup-1.txt", "settings, calibration")],
  ])("%s opens with its settings and calibration", (_, open) => {
    const table = open();
    expect(settingsOf(table)).toEqual(
      expect.arrayContaining(["fill-time=20000", "vent-time=9000", "volume=4", "gauge=1", "no-burst=1", "finale=1"]),
    );
    expect(table.ask("levels").slice(0, 2)).toEqual(["adaptive decoder", "A0: 1023 (dark below 264, lit above 738)"]);
  });

  test("flash opens with its warm motor, which is cold a minute later", () => {
    const table = loaded(new BalloonTable(), "balloon-flash-1.txt");
    table.advance(60_000);
    expect(flashOf(table)["pump.b"]).toMatch(/^010200....$/);
  });

  test("a saved table opens with its calibration, settings and warm motor", () => {
    const session = new Session(BALLOON, { seed: 1, saved: fixture("balloon-table-1.json") });
    for (const line of ["insert 17", "remove", "insert 27", "wait 1000"]) session.perform(line);
    expect(session.bench.tableView()!.prompt).toBe("The pump is cooling down.");
    session.perform("console status");
    expect(session.bench.terminal.reply).toEqual(expect.arrayContaining(["slot: adaptive decoder, ok", "storage: ok"]));
    session.perform("console set fill-time");
    expect(session.bench.terminal.reply![0]).toMatch(/^fill-time 20000 /);
  });
});

describe("Grid Wars, format 1", () => {
  test.each([
    ["flash", () => loaded(hub(), "grid-wars-flash-1.txt")],
    ["a backup", () => imported(hub(), "grid-wars-backup-1.txt", "settings, grid")],
  ])("%s opens with its settings and calibration", (_, open) => {
    const bench = open();
    expect(settingsOf(bench)).toEqual(["gain=6"]);
    expect(bench.do("put 1A-FR")).toMatchObject({ calibrated: true, covered: [3], failed: [] });
  });

  test("flash opens with its three boots, and counts on", () => {
    expect(flashOf(loaded(hub(), "grid-wars-flash-1.txt"))["boots.b"]).toMatch(/^010404000000....$/);
  });

  test("a saved table opens with its calibration and slots", () => {
    const saved = fixture("grid-wars-table-1.json");
    const session = new Session(GRID_WARS, { seed: 1, saved, prelude: ["creature wolf cost=0 attack=1 health=1"] });
    for (const line of ["press", "tap wolf", "put 1C-BR", "console status"]) session.perform(line);
    expect(session.bench.snapshot()).toMatchObject({ health: [10, 10], slots: { "1C-BR": { name: "wolf" } } });
    expect(session.bench.terminal.reply).toEqual(expect.arrayContaining(["calibrated: true", "storage: ok"]));
  });

  test("the station's files open, in a match between two people", () => {
    const box = station("grid-wars-station-1.json");
    expect(box.shown).toMatchObject({ phase: "placement", player: 2, mana: 2, health: [10, 7] });
    expect(box.shown.slots).toEqual({ "1A-FR": { name: "Wolf", attack: 4, health: 2 } });
    expect(box.view).toMatchObject({
      alerts: [],
      scanned: { card: { name: "Dart" }, waiting: true },
      slots: { "2C-BL": { byTouch: true }, "1A-FR": { problem: "put-back" } },
    });
    expect(box.station.stickers.get("04ab0000")).toBe("Wolf");
    expect(box.station.lastEventId).toBe("e14");
  });

  test("the station's files open, in a match with abilities and triggers", () => {
    const { view, shown } = station("grid-wars-station-abilities-1.json");
    expect(view.alerts).toEqual([]);
    expect(shown).toMatchObject({ phase: "placement", player: 2, mana: 1, health: [20, 17] });
    expect(shown.prompt).toContain("Draw a card for Study.");
    expect(view.slots["1A-FR"].creature).toMatchObject({
      card: { flavour: "Late again.", rarity: "rare", colour: "#2e6bd1" },
      attack: 2,
      frozen: true,
      abilities: [{ label: "Haste" }, { label: "Armour 1" }, { label: "Thorns 2", thisTurn: true }],
    });
  });

  test("the station's files open, in a match against the bot", () => {
    const box = station("grid-wars-station-solo-1.json");
    expect(box.station.match!.houseRules).toEqual({ startingHealth: 15, manaCap: 6, catchUp: true });
    expect(box.shown).toMatchObject({ phase: "placement", player: 1, mana: 2, health: [15, 15] });
    expect(box.shown.slots).toEqual({
      "1B-FL": { name: "Archer", attack: 1, health: 1 },
      "2B-BR": { name: "Archer", attack: 1, health: 1 },
      "2B-BL": { name: "Wolf", attack: 3, health: 2 },
    });
    expect(box.view).toMatchObject({
      alerts: [],
      scanned: { card: { name: "Archer", art: "wolf-head", deck: "Wild" }, waiting: true },
      sides: [{ bot: false }, { bot: true, prompt: "The bot holds 3 cards." }],
    });
    expect(box.station.stickers.get("04ab0300")).toBe("Giant");
    expect(box.station.lastEventId).toBe("e8");
    expect(Object.keys(box.put("1B-FL").touch("2B-BR").shown.slots)).toEqual(["1B-FL", "2B-BL"]);
  });
});

describe("the board's own records, format 1", () => {
  test("the pump's pins open", () => {
    const table = loaded(new Table(), "board-flash-1.txt");
    expect(table.snapshot().stopped).toContain("balloon, with a pump on GPIO 25 and a valve on GPIO 26");
  });

  test("the cause of a restart opens, with its count of failed starts", () => {
    const table = new BalloonTable();
    table.do(...fixtureLines("board-flash-1.txt"), "fault overflow", "wait 400");
    expect(table.ask("status")).toEqual(
      expect.arrayContaining([
        "stopped: the game failed to start 3 times running",
        "last restart: crash (unhandled exception): Error: no deck",
      ]),
    );
  });
});

test("a pin map of version 1 opens", async () => {
  expect(await choosePinMap(CONCENTRATION, { pins: join(FIXTURES, "pin-map-1.json") })).toEqual({
    board: "Zoë's breadboard",
    target: "esp32/nodemcu",
    console: { port: 0, transmit: 1, receive: 3 },
    spi: { port: 2, clock: 18, in: 19, out: 23 },
    reader: { select: 5, reset: 22 },
    matrix: { select: 21 },
    leds: { red: 13, green: 14, yellow: 27 },
    buzzer: { pin: 33 },
  });
});

describe("there is a fixture for today's version of", () => {
  const files = readdirSync(FIXTURES);
  const named = (start: string) => files.filter((file) => file.startsWith(start));

  test.each(BUILDS)("each record, the backup and the saved table of $game.name", (build) => {
    const open = jest.spyOn(Records.prototype, "open");
    const bench = new ScriptedBench(build);
    const opened = open.mock.calls.map(([record, version]) => `${record} ${version}`);
    open.mockRestore();

    const { name } = build.game;
    const kept = [...named(`${name}-flash-`), ...named("board-flash-")]
      .flatMap(fixtureLines)
      .map((line) =>
        line.replace(/^stored @?(.+)\.[ab] (..).*/, (_, key, version) => `${key} ${parseInt(version, 16)}`),
      );
    expect(opened).toContain("settings 1");
    expect(opened.filter((record) => !kept.includes(record))).toEqual([]);
    expect(files).toContain(`${name}-backup-${exported(bench)[0].split(" ")[3]}.txt`);
    const { version } = JSON.parse(new Session(build, { seed: 1 }).saveIfChanged()!);
    expect(files).toContain(`${name}-table-${version}.json`);
  });

  test("each of the station's files", () => {
    const store = new MemoryStore();
    const read = jest.spyOn(store, "read");
    new Box({ store }).press().scan("Rat");
    const formatsOf = (texts: Record<string, string>) =>
      Object.entries(texts).map(([name, text]) => `${name} ${JSON.parse(text.split("\n")[0]).format}`);
    // Play has written every file that the station looks for.
    expect(Object.keys(store.texts).sort()).toEqual(read.mock.calls.flat().sort());
    const kept = named("grid-wars-station-").map(stationFixture).flatMap(formatsOf);
    expect(formatsOf(store.texts).filter((file) => !kept.includes(file))).toEqual([]);
  });

  test("each kind of card that can be written", () => {
    const kept = named("concentration-cards-").flatMap(fixtureLines);
    const missing = Object.keys(CARD_KINDS).filter((kind) => !kept.some((line) => line.split(" ")[2] === kind));
    expect(missing).toEqual(["bank"]);
  });

  test("a pin map", () => {
    expect(files).toContain(`pin-map-${JSON.parse(pinMapJson(CONCENTRATION.pinMap)).version}.json`);
  });
});

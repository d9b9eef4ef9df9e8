import { describe, expect, test } from "@jest/globals";
import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { Bench } from "../../hosts/bench/bench.js";
import { textBytes } from "../../modules/io/bytes.js";
import { defineGame } from "../../modules/machine/definition.js";
import { StoredRecord } from "../../modules/storage/record.js";
import { CONCENTRATION, Table } from "../support/concentration.js";

const firstWords = (lines: string[]) => lines.map((line) => line.split(/ {2,}/)[0]);

describe("the service console", () => {
  test("help lists every command, though it is longer than the serial FIFO", () => {
    const reply = new Table().ask("help");
    expect(reply.join().length).toBeGreaterThan(256);
    expect(firstWords(reply)).toEqual([
      "help",
      "decks",
      "forget DECK",
      "extend DECK",
      "replace DECK NUMBER",
      "status",
      "set [NAME] [VALUE]",
      "card",
      "selftest",
      "export",
      "import WHAT DATA [MORE]",
      "erase-storage [yes]",
      "load",
    ]);
  });

  test("status tells a dead reader from no card", () => {
    const table = new Table();
    expect(table.ask("STATUS")).toContain("reader: ok, version 92, cards on it 0, faults 0");
    table.do("fault reader-dead");
    table.advance(20);
    expect(table.ask("status").join("\n")).toMatch(/reader: dead \(.*wires.*faults 1/);
  });

  test.each([
    ["dance", /unknown command "dance"/],
    ["forget", /usage: forget DECK/],
    ["forget 1 2", /usage: forget DECK/],
    ["forget 2", /there is no deck 2/],
    ["forget 1x", /from 1 to 8, not "1x"/],
    ["set colour 1", /unknown setting "colour"; the settings are gain, /],
    ["set volume 11", /volume must be a whole number from 0 to 10/],
    ["set volume -1", /volume must be/],
    ["set constructor 1", /unknown setting/],
    [`forget 1${" ".repeat(300)}x`, /longer than 120/],
    ["forget é1", /not plain text/],
  ])("%s is refused, and changes nothing", (line, message) => {
    const table = new Table();
    table.storeDeck(2);
    const changes = table.board.flash.changes;
    expect(table.ask(line)).toEqual([expect.stringMatching(new RegExp(`^error: .*${message.source}`))]);
    expect(table.board.flash.changes).toBe(changes);
    expect(table.ask("decks")).toHaveLength(1);
  });

  test.each(["\r", "\n", "\r\n"])("a terminal may end lines with %j, and use backspace", (ending) => {
    const table = new Table();
    table.board.cable.send([...textBytes(`dex\x7fcks${ending}decks${ending}`)]);
    table.advance(100);
    expect(table.terminal.lines.slice(1)).toEqual(["dex\b \bcks", "no decks", "decks", "no decks"]);
  });

  test("in a debug build there is no console, and the game still runs", () => {
    const table = new Table({ debugBuild: true });
    table.enrol(2);
    expect(table.ask("help")).toEqual([]);
    expect(table.snapshot().cards).toBe(2);
  });

  test("any game can add a command, and gets only the parts that it names", () => {
    const game = defineGame({
      ...{ name: "quiz", title: "Quiz", howToPlay: [], parts: ["buzzer"] },
      create(parts, { commands }) {
        commands.add({ name: "parts", summary: "List the parts", run: () => Object.keys(parts) });
        return { snapshot: () => ({}), tableView: () => ({ prompt: "", finished: false }) };
      },
    });
    const bench = new Bench(makeBuild({ game, pinMap: CONCENTRATION.pinMap }));
    bench.terminal.type("parts");
    bench.advance(100);
    expect(bench.terminal.reply).toEqual(["buzzer"]);
  });
});

describe("settings", () => {
  test("take effect at once, and survive a power cut", () => {
    const table = new Table();
    for (const line of ["set brightness 15", "set volume 0", "set gain 2"]) table.ask(line);
    table.powerOn();
    expect(firstWords(table.ask("set"))).toEqual([
      "gain 2",
      "brightness 15",
      "orientation 0",
      "volume 0",
      "reduced-flashing 0",
    ]);
    expect(table.board.models.matrix!.brightness).toBe(1);
    expect(table.board.models.reader.chip!.registers.get(0x26) >> 4).toBe(2);
    const pitches = new Set();
    table.buzzer.listen(({ hz }) => pitches.add(hz));
    table.enrol(1);
    expect([...pitches]).toEqual([0]);
  });

  test("one that cannot be stored has not changed", () => {
    const table = new Table();
    table.do("fault storage-full");
    expect(table.ask("set volume 3")).toEqual([expect.stringMatching(/^error: settings could not be stored/)]);
    expect(firstWords(table.ask("set volume"))).toEqual(["volume 10"]);
  });

  test("those that this firmware does not know are kept", () => {
    const table = new Table();
    const record = () => new StoredRecord(table.board.esp32!.storage, "settings", 1);
    record().save(textBytes("sparkle=3 volume=99"));
    table.powerOn();
    expect(firstWords(table.ask("set volume"))).toEqual(["volume 10"]);
    table.ask("set volume 4");
    expect(record().load((payload) => Buffer.from(payload).toString())).toBe("sparkle=3 volume=4");
  });
});

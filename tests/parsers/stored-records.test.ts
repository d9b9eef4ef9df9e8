import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { BUILDS } from "../../hosts/games/builds.js";
import { bytesText, textBytes, withCrc } from "../../modules/io/bytes.js";
import { Settings } from "../../modules/machine/settings.js";
import { StorageError, StoredRecord } from "../../modules/storage/record.js";
import { BalloonTable } from "../support/balloon.js";
import { Table } from "../support/concentration.js";
import { fixtureLines } from "../support/fixtures.js";
import { GridTable } from "../support/grid-wars.js";
import { bytes, hex, range } from "../support/hex.js";
import { bareBoard } from "../support/reader-rig.js";
import { ScriptedBench } from "../support/scripted-bench.js";
import { flashOf, paste } from "../support/storage.js";
import { checkOutcomes, damaged } from "./damage.js";

/** Most of the partition. */
const HUGE_BYTES = 9000;

const fromHex = (digits: string) => Buffer.from(digits, "hex").toString("latin1");
const copyOf = (payload: string, version = 1) => bytesText(withCrc([version, 200, ...textBytes(payload)]));
const payloadOf = (copy: string) => copy.slice(2, -2);

/** One copy of each of a game's records. */
function recordsOf(game: string) {
  const entries = fixtureLines(`${game}-flash-1.txt`).map((line) => line.split(" "));
  return Object.fromEntries(entries.map(([, key, value]) => [key.slice(0, -2), fromHex(value)]));
}

/** Restarts the machine with only these copies in its flash, and returns its warnings. It may not be ready yet. */
function bootWith(bench: ScriptedBench, copies: Record<string, string>) {
  bench.advance(30);
  bench.board.flash.contents.clear();
  for (const [name, copy] of Object.entries(copies)) bench.board.flash.contents.set(`${name}.a`, textBytes(copy));
  bench.terminal.lines.length = 0;
  bench.crash();
  bench.advance(150);
  return bench.terminal.lines.filter((line) => line.startsWith("warning:"));
}

function storageStatus(bench: ScriptedBench) {
  paste(bench, ["status"], 60);
  return bench.terminal.lines.at(-1);
}

describe.each(BUILDS)("$game.name", (build) => {
  const records = recordsOf(build.game.name);
  const bench = new ScriptedBench(build, { withoutStation: true });

  /** Every record is damaged at once, to save boots. Returns those that were refused. */
  function expectSafeBoot(copies: Record<string, string>) {
    const warnings = bootWith(bench, copies);
    const refused = warnings.map((warning) => /^warning: (\w+) is damaged$/.exec(warning)![1]);
    expect(storageStatus(bench)).toBe(`storage: ${refused.map((name) => `${name} is damaged`).join("; ") || "ok"}`);
    const expected = Object.entries(copies).map(([name, copy]) => [`${name}.a`, hex(textBytes(copy))]);
    // A start writes the count of boots, and the pump's pins if the board does not have them.
    const written = { "boots.a": undefined, "boots.b": undefined, "@hazards.a": undefined };
    const others = (flash: object) => ({ ...flash, ...written });
    expect(others(flashOf(bench))).toEqual(others(Object.fromEntries(expected)));
    return refused;
  }

  function checkEachRecord(
    inputFor: (copy: string) => fc.Arbitrary<string>,
    judge: (copies: Record<string, string>) => void,
  ) {
    const inputs = fc.record(Object.fromEntries(Object.entries(records).map(([name, copy]) => [name, inputFor(copy)])));
    fc.assert(fc.property(inputs, judge), { seed: 1, numRuns: 40 });
  }

  test("reports each record whose bytes are damaged, and leaves it", () => {
    let reports = 0;
    // CRC_A cannot tell that zeros follow a whole copy; the payload's own checks are tested below.
    const spoilt = (copy: string) => damaged([copy], 1500).filter((text) => text.replace(/\0+$/, "") !== copy);
    checkEachRecord(spoilt, (copies) => {
      const refused = expectSafeBoot(copies);
      // A damaged count of boots starts again at once.
      expect(refused.sort()).toEqual(
        Object.keys(copies)
          .filter((name) => name !== "boots")
          .sort(),
      );
      reports += refused.length;
    });
    expect(reports).toBeGreaterThanOrEqual(80);
  });

  test("reports or takes each damaged payload that has a good CRC, and can restore its own backup", () => {
    const outcomes = new Set<string>();
    const spoilt = (copy: string) => damaged([payloadOf(copy)], 600).map((payload) => copyOf(payload));
    checkEachRecord(spoilt, (copies) => {
      const refused = expectSafeBoot(copies);
      for (const name of Object.keys(copies)) outcomes.add(`${name} ${refused.includes(name) ? "refused" : "taken"}`);
      paste(bench, ["export"], 300);
      expect(paste(bench, bench.terminal.lines.slice(1), 400)).toEqual([expect.stringMatching(/^imported/)]);
    });
    const possible = Object.keys(records).flatMap((name) => [`${name} taken`, `${name} refused`]);
    expect(possible.filter((outcome) => !outcomes.has(outcome) && outcome !== "boots refused")).toEqual([]);
  });

  test.each(Object.keys(records).filter((name) => !/^(boots|pump|deck[2-7])$/.test(name)))(
    "refuses %s if it fills the flash, or is of version 0",
    (name) => {
      const payload = payloadOf(records[name]);
      const unit = { settings: " a=1", interrupted: payload }[name] ?? payload.slice(4);
      const endless = payload + unit.repeat(HUGE_BYTES / unit.length);
      for (const copy of [copyOf(endless), copyOf(payload, 0)])
        expect(expectSafeBoot({ [name]: copy })).toEqual([name]);
    },
  );
});

describe("a record that makes no sense", () => {
  test("is no use to a card that was interrupted, and spoils no deck", () => {
    const { deck2, deck3, interrupted } = recordsOf("concentration");
    const cards = fixtureLines("concentration-cards-1.txt").slice(-2);
    const entries = fromHex("29aad57f03070421222324002d89247d1d82040421002e");
    expect(payloadOf(interrupted)).toBe(entries);
    for (const number of ["\x80", "\xc1", "\xff"]) {
      const table = new Table();
      table.do(...cards);
      const spoilt = copyOf(entries.replace("\x82", number));
      expect(bootWith(table, { deck2, deck3, interrupted: spoilt })).toEqual(["warning: interrupted is damaged"]);
      table.swipe("c46");
      expect(table.ask("decks")).toContain("deck 3: 2 cards, ID 494740617");
    }
  });

  test("cannot make a card replace one that its deck does not have", () => {
    const table = new Table();
    table.do(fixtureLines("concentration-cards-1.txt").at(-1)!);
    const interrupted = copyOf(fromHex("89247d1d89040421002e"));
    bootWith(table, { deck3: recordsOf("concentration").deck3, interrupted });
    table.swipe("c46");
    expect(table.ask("decks")[0]).not.toContain("9 cards");
  });

  test("is not taken for a calibration if its levels are beyond the scale", () => {
    const calibration = copyOf(fromHex(`${"0010".repeat(5)}${"00f0".repeat(5)}`));
    expect(bootWith(new BalloonTable(), { calibration })).toEqual(["warning: calibration is damaged"]);
  });
});

describe("settings", () => {
  const open = (board = bareBoard().board) => {
    const record = new StoredRecord(board.powerOn().storage, "settings", 1);
    const settings = new Settings(record);
    settings.add({ name: "tilt", summary: "", min: -5, max: 5, initial: 0 });
    return { board, record, settings };
  };

  test("that were read can be changed and read again, with their unknown names", () => {
    const payloads = damaged(["volume=3 later=123456789 tilt=2"], 30);
    checkOutcomes(payloads, { runs: 300, least: { taken: 40, refused: 100 } }, (payload) => {
      const { board } = bareBoard();
      board.flash.contents.set("settings.a", textBytes(copyOf(payload)));
      const { record, settings } = open(board);
      if (record.state === "damaged") return "refused";
      settings.change({ tilt: 5 });
      const reopened = open(board);
      expect(reopened.settings.get("tilt")).toBe(5);
      for (const word of payload.split(" ")) expect(reopened.record.load(bytesText)).toContain(word.split("=")[0]);
      return "taken";
    });
  });

  test("that could not be read again are not stored", () => {
    const { board, settings } = open();
    settings.change({ tilt: 1 });
    expect(() => settings.change({ tilt: 0.5 })).toThrow(StorageError);
    expect(settings.get("tilt")).toBe(1);
    expect(open(board).settings.get("tilt")).toBe(1);
  });
});

/** For each game, a new machine, and play that writes every one of its records and checks that it works. */
const PLAY: Record<string, [() => ScriptedBench, (bench: never) => void]> = {
  concentration: [
    () => new Table(),
    (table: Table) => {
      const [deck] = range(8).map(() => table.storeDeck(2));
      table.ask("set volume 3");
      expect(table.swipe(...deck)).toMatchObject({ mode: "won" });
    },
  ],
  balloon: [
    () => new BalloonTable(),
    (table: BalloonTable) => {
      table.ask("set volume 3");
      expect(table.calibrate().start(2).play(27)).toMatchObject({ player: 2 });
      expect(table.lastRunMs).toBeGreaterThan(1000);
    },
  ],
  "grid-wars": [
    () => new GridTable(),
    (table: GridTable) => {
      table.ask("set gain 3");
      table.rig!.link!.calibrate();
      table.do("wait 1000", "creature wolf cost=0 attack=1 health=1", "press");
      expect(table.do("tap wolf", "put 1C-BR")).toMatchObject({ slots: { "1C-BR": { name: "wolf" } } });
    },
  ],
};

describe.each(BUILDS)("after play at $game.name", ({ game }) => {
  const names = Object.keys(recordsOf(game.name));
  const [newMachine, play] = PLAY[game.name];

  test("every record has been written", () => {
    const bench = newMachine();
    bootWith(bench, {});
    bench.powerOn();
    play(bench as never);
    expect(names.filter((name) => !(`${name}.a` in flashOf(bench)))).toEqual([]);
  });

  test.each(names)("a newer %s has been reported, and is untouched", (name) => {
    const bench = newMachine();
    const copy = copyOf("from the future", 200);
    const problem = `${name} was stored by newer firmware, and is left alone`;
    expect(bootWith(bench, { [name]: copy })).toEqual([`warning: ${problem}`]);
    bench.powerOn();
    play(bench as never);
    expect(storageStatus(bench)).toBe(`storage: ${problem}`);
    const { [`${name}.a`]: a, [`${name}.b`]: b } = flashOf(bench);
    expect(bytes(a)).toEqual([...textBytes(copy)]);
    expect(b).toBeUndefined();
  });
});

test("a newer record is not imported over", () => {
  const table = new Table();
  bootWith(table, { deck1: copyOf("from the future", 2) });
  const before = flashOf(table);
  expect(paste(table, fixtureLines("concentration-backup-1.txt"))).toEqual([
    "error: deck1 is from newer firmware; nothing was imported",
  ]);
  expect(flashOf(table)).toEqual(before);
});

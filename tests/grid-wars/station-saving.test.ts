import { describe, expect, test } from "@jest/globals";
import fc from "fast-check";
import { legalMoves } from "../../games/grid-wars/rules/rules.js";
import { STANDARD_RULES } from "../../games/grid-wars/rules/match.js";
import { isMatchState, matchFrom, statesOf } from "../../games/grid-wars/station/stored/checkpoint.js";
import { Journal } from "../../games/grid-wars/station/stored/journal.js";
import { Stickers } from "../../games/grid-wars/station/stored/stickers.js";
import { stationFixture } from "../support/fixtures.js";
import { Box, CARDS, facingOff, MemoryStore, spell, WIRING } from "./station-support.js";

const READ_BACK_LENGTH = 2_000_000;
/** The longest effect that a set may hold, which makes a line of 5 kB for each scan. */
const SAGA = spell("Saga", Array(110).fill("heal 1 self").join(" then "));

class ProbedStore extends MemoryStore {
  probe() {
    if (this.failing) throw new Error("disk full");
  }
}

describe("once a full disk clears, with nobody touching anything", () => {
  function afterFullDisk(act: (box: Box) => unknown) {
    const box = new Box().press();
    box.store.failing = true;
    act(box);
    box.station.tick(0);
    expect(box.view.alerts).toEqual([expect.stringContaining("disk full")]);
    box.store.failing = false;
    box.station.tick(1000);
    return box;
  }

  test("a sticker that was enrolled is saved", () => {
    const box = afterFullDisk(({ station }) => station.enrol("0a0b", "Rat"));
    expect(box.restart().station.stickers.get("0a0b")).toBe("Rat");
  });

  test("a setting is saved", () => {
    const swapped = { ...WIRING, "1A-FR": WIRING["1A-FL"], "1A-FL": WIRING["1A-FR"] };
    const box = afterFullDisk(({ station }) => station.setSlotMap(swapped));
    expect(JSON.parse(box.store.texts.settings).slotMap).toEqual(swapped);
  });

  test("the match is saved, though its journal was torn", () => {
    const box = afterFullDisk((box) => box.press(2));
    expect(box.restart().view).toMatchObject({ phase: "defense", alerts: [] });
  });

  test("the alert goes", () => {
    expect(afterFullDisk((box) => box.press()).view.alerts).toEqual([]);
  });
});

describe("a disk that is full at the start", () => {
  function startedFull() {
    const store = new ProbedStore(new Box().store.texts);
    store.failing = true;
    return new Box({ store, learnt: false });
  }

  test("raises an alert before anything is saved", () => {
    expect(startedFull().view.alerts).toEqual(["Storage has failed, so nothing can be saved yet: disk full"]);
  });

  test("tells the screen when it clears", () => {
    const box = startedFull();
    const changesBefore = box.changes;
    box.store.failing = false;
    box.station.tick(0);
    expect(box.changes).toBeGreaterThan(changesBefore);
    expect(box.view.alerts).toEqual([]);
  });
});

describe("a journal that grows and grows", () => {
  function longMatch() {
    const box = facingOff(new Box({ cards: [...CARDS, SAGA] }));
    let longest = 0;
    for (let count = 0; count < 450; count++) {
      box.scan("Saga").touch("undo");
      longest = Math.max(longest, box.store.texts.match.length);
    }
    return { box, longest };
  }

  test("stays within what is read back", () => {
    const { box, longest } = longMatch();
    expect(box.store.texts.match).toContain('"states"');
    expect(longest).toBeLessThan(READ_BACK_LENGTH);
  });

  test("opens as the same match, and knows its last event", () => {
    const { box } = longMatch();
    const { match, lastEventId } = box.station;
    box.restart();
    expect(box.view.alerts).toEqual([]);
    expect(box.station.match).toEqual(match);
    expect(box.station.lastEventId).toBe(lastEventId);
  });

  test("in one turn opens as the same match after every undo that is left has been used", () => {
    const store = new MemoryStore();
    const journal = new Journal(store);
    journal.start(STANDARD_RULES, 1, []);
    for (let count = 0; count < 1800; count++)
      journal.play([
        { type: "scan", card: CARDS[1], sticker: null },
        { type: "cancel" },
        { type: "scan", card: SAGA, sticker: null },
      ]);
    let undos = 0;
    while (!journal.play([{ type: "undo" }])!.refusal) undos++;
    const reopened = new Journal(store);
    expect(undos).toBeGreaterThan(50);
    expect(reopened.file.alerts).toEqual([]);
    expect(reopened.match).toEqual(journal.match);
  });
});

describe("a checkpoint", () => {
  test("holds any match that play can reach", () => {
    const hand = CARDS.map((card) => ({ card, sticker: card.name }));
    const play = (rolls: number[]) => {
      const journal = new Journal(new MemoryStore());
      journal.start(STANDARD_RULES, 1, []);
      for (const roll of rolls) {
        const moves = legalMoves(journal.match!, hand).filter(({ type }) => type !== "concede");
        if (moves.length > 0) journal.play([moves[roll % moves.length]]);
      }
      const stored = JSON.parse(JSON.stringify(statesOf(journal.match!)));
      expect(stored.every(isMatchState)).toBe(true);
      expect(matchFrom(stored, STANDARD_RULES)).toEqual(journal.match);
    };
    fc.assert(fc.property(fc.array(fc.noBias(fc.nat(999)), { maxLength: 60, size: "max" }), play), {
      seed: 13,
      numRuns: 100,
    });
  });

  const texts = () => stationFixture("grid-wars-station-checkpoint-1.json");
  const open = (stored: Record<string, string>) => new Box({ store: new MemoryStore(stored), learnt: false });

  test("as it is stored opens, and its waiting creature can be withdrawn", () => {
    const box = open(texts());
    expect(box.view).toMatchObject({ alerts: [], scanned: { card: { name: "Archer" }, waiting: true } });
    expect(Object.keys(box.touch("cancel").shown.slots).sort()).toEqual(["1A-FR", "2A-FL"]);
  });

  test.each([
    ['"phase":"placement"', '"phase":"tea"'],
    ['"board":[', '"board":[null,'],
    ['"sick":false', '"sick":0'],
    ['"choices":{}', '"choices":null'],
    ['"winner":null', '"winner":1'],
  ])("with %s changed to %s is reported", (old, changed) => {
    const stored = texts();
    const box = open({ ...stored, match: stored.match.replace(old, changed) });
    expect(box.view.alerts).toEqual([expect.stringContaining("is damaged")]);
  });
});

test("stickers too many to read back are not written over those that can be", () => {
  const store = new MemoryStore();
  const stickers = new Stickers(store);
  for (let uid = 0; uid < 10_000; uid++) stickers.enrol(String(uid).padStart(14, "0"), "W".repeat(200));
  expect(stickers.file.alerts).toEqual([expect.stringContaining("past 2 MB")]);
  expect(new Stickers(store).cardNames.size).toBeGreaterThan(9000);
});

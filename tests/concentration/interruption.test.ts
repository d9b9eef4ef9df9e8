import { describe, expect, test } from "@jest/globals";
import { Table } from "../support/concentration.js";
import { range } from "../support/hex.js";

const KINDS = ["classic", "ntag", "arduino"] as const;
/** Longer than the slowest enrolment; the tests check that. */
const ENROLMENT_MS = 85;

/** A machine with an older deck, part of a new one, and the card that is about to be interrupted. */
function scene(kind: (typeof KINDS)[number], enrolled: number) {
  const table = new Table();
  const older = table.storeDeck(2);
  const earlier = table.enrol(enrolled);
  const victim = kind === "arduino" ? table.arduinoCard(9, 3) : table.newCard(kind);
  return { table, older, earlier, victim, before: table.memoryOf(victim).join() };
}

type Scene = ReturnType<typeof scene>;

function isTorn({ table, victim, before }: Scene) {
  const data = table.labelBytesOf(victim);
  const whole = [0, 16].every(
    (at) => range(4).every((i) => (data[at + i] ^ data[at + 4 + i]) === 255) && data[at + 15] === 0x0f,
  );
  return !whole && table.memoryOf(victim).join() !== before;
}

function pairsOf(names: string[]) {
  return names.slice(0, names.length & ~1);
}

/** The promises of the rules, checked from outside by playing. */
function expectPromisesKept({ table, older, earlier, victim }: Scene) {
  for (const deck of [older, earlier].map(pairsOf).filter((cards) => cards.length > 0)) {
    table.powerOn();
    expect(table.swipe(...deck).matched).toBe(deck.length / 2);
  }

  // The card is a member already, or joins now. Either way its deck can be given a partner for it, and played.
  table.powerOn();
  const after = table.swipe(victim);
  const { deckId, number } = table.labelOf(victim);
  const members = [...earlier.filter((name) => table.labelOf(name).deckId === deckId), victim];
  expect(after.cards).toBe(members.length);
  expect(number).toBe(members.length);
  expect(members.map((name) => table.labelOf(name).number)).toEqual(range(members.length, 1));
  if (after.mode === "enrolling" && members.length % 2) members.push(...table.enrol(1));
  table.powerOn();
  expect(table.swipe(...pairsOf(members))).toMatchObject({ mode: "won" });
  expect(
    table
      .card(victim)
      .memory.written.filter((index) => index < 4 || index > (table.card(victim).uid.length === 7 ? 11 : 5)),
  ).toEqual([]);
}

/** The interruptions must span the enrolment: from before it, through a torn write, to after it. */
function expectEveryStageReached(outcomes: string[]) {
  expect(outcomes[0]).toBe("not yet");
  expect(outcomes).toContain("torn");
  expect(outcomes.at(-1)).toBe("enrolled");
}

describe.each(KINDS)("a %s card", (kind) => {
  describe.each([0, 1, 2, 3])("after %i enrolled", (enrolled) => {
    test("pulled at every millisecond is enrolled once, by the next tap at the latest", () => {
      const outcomes = range(ENROLMENT_MS).map((ms) => {
        const setting = scene(kind, enrolled);
        const { table, victim, earlier } = setting;
        table.tap(victim, ms, 150);
        const outcome = table.snapshot().cards === enrolled + 1 ? "enrolled" : isTorn(setting) ? "torn" : "not yet";
        if (outcome !== "enrolled")
          expect(table.swipe(victim)).toMatchObject({ cards: enrolled + 1, last: "enrolled" });
        expect(new Set([...earlier, victim].map((name) => table.labelOf(name).deckId)).size).toBe(1);
        expectPromisesKept(setting);
        return outcome;
      });
      expectEveryStageReached(outcomes);
    });

    test("with the power cut at every millisecond", () => {
      const outcomes = range(ENROLMENT_MS).map((ms) => {
        const setting = scene(kind, enrolled);
        const { table, victim, earlier } = setting;
        table.place(victim);
        table.advance(ms);
        const done = table.snapshot().cards === enrolled + 1;
        table.powerOff();
        table.lift(victim);
        const torn = isTorn(setting);
        expectPromisesKept(setting);
        if (torn && enrolled > 0) expect(table.labelOf(victim).deckId).toBe(table.labelOf(earlier[0]).deckId);
        return done ? "enrolled" : torn ? "torn" : "not yet";
      });
      expectEveryStageReached(outcomes);
    });

    test.each(["old", "new", "lost"])("with the power cut in each write to storage, leaving the key %s", (key) => {
      for (const write of [1, 2, 3]) {
        const setting = scene(kind, enrolled);
        setting.table.do(`fault storage-cut write=${write} key=${key}`);
        setting.table.swipe(setting.victim);
        expect(setting.table).toHaveProperty("powered", false);
        expectPromisesKept(setting);
      }
    });
  });

  test.each(["reader-reset", "crash", "reader-hang", "stall ms=40"])(
    "left lying through a %s at every millisecond",
    (fault) => {
      for (const ms of range(ENROLMENT_MS)) {
        const setting = scene(kind, 3);
        const { table, victim } = setting;
        table.place(victim);
        table.advance(ms);
        table.do(`fault ${fault}`);
        table.tap(victim, 300, 100);
        // After a restart, a card that had not been touched yet starts a deck of its own.
        expect(fault === "crash" ? [1, 4] : [4]).toContain(table.snapshot().cards);
        expectPromisesKept(setting);
      }
    },
  );
});

function interrupt(table: Table, name: string) {
  table.place(name);
  while (table.card(name).memory.written.length === 0) table.advance(1);
  table.advance(2);
  table.lift(name);
  table.advance(200);
  return name;
}

test("a card that is interrupted at any moment, and overtaken by another, gets the next number", () => {
  for (const ms of range(ENROLMENT_MS)) {
    const { table, earlier, victim } = scene("classic", 2);
    table.tap(victim, ms, 150);
    const wasEnrolled = table.snapshot().cards === 3;
    const [other] = table.enrol(1);
    if (!wasEnrolled) table.swipe(victim);
    const deck = [...earlier, ...(wasEnrolled ? [victim, other] : [other, victim])];
    expect(deck.map((name) => table.labelOf(name).number)).toEqual([1, 2, 3, 4]);
    expect(table.swipe(...deck)).toMatchObject({ mode: "won", cards: 4 });
  }
});

test("the last eight interrupted cards are remembered, however many others are enrolled meanwhile", () => {
  const table = new Table();
  const [forgotten, ...remembered] = range(9).map(() => interrupt(table, table.newCard()));
  table.storeDeck(4);
  expect(table.swipe(forgotten)).toMatchObject({ last: "refused" });
  expect(table.swipe(...remembered)).toMatchObject({ mode: "enrolling", cards: 8 });
});

test("an interrupted card does not resume a deck whose only card has gone to another", () => {
  const table = new Table();
  table.storeDeck(2);
  const [lone] = table.enrol(1);
  const partner = interrupt(table, table.newCard());
  table.powerOn();
  table.ask("extend 1");
  expect(table.swipe(lone)).toMatchObject({ last: "enrolled", cards: 3 });
  table.powerOn();
  expect(table.swipe(partner)).toMatchObject({ last: "enrolled", cards: 1 });
});

test("an enrolled card is no longer an interrupted one, even if the power went before that was noted", () => {
  const table = new Table();
  table.enrol(1);
  table.do("fault storage-cut write=3 key=old");
  const [card] = table.enrol(1);
  table.powerOn();
  table.card(card).memory.preset(4, range(16));
  expect(table.swipe(card)).toMatchObject({ mode: "ready", last: "refused" });
});

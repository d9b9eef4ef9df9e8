import { describe, expect, test } from "@jest/globals";
import { StoredRecord } from "../../modules/storage/record.js";
import { ARDUINO_TRAILER, Table, valueBlock } from "../support/concentration.js";
import { bytes, hex, range } from "../support/hex.js";

const block = (start: string) => bytes(start.replace(/\s/g, "").padEnd(32, "0"));
const trailer = (keyA: string, access: string, keyB = "ffffffffffff") => bytes(`${keyA} ${access} 69 ${keyB}`);

describe("cards that can be enrolled", () => {
  test.each([
    ["classic", 4],
    ["classic", 7],
    ["classic-mini", 4],
    ["classic-4k", 7],
    ["classic-ndef", 4],
    ["ntag", 7],
    ["ntag203", 7],
    ["ntag210", 7],
    ["ntag212", 7],
    ["ntag215", 7],
    ["ntag216", 7],
    ["ultralight", 7],
    ["ultralight-c", 7],
    ["ultralight-ev1", 7],
    ["ultralight-ev1-128", 7],
  ] as const)("%s with a UID of %i bytes holds two value blocks, and nothing else is written", (kind, uidLength) => {
    const table = new Table();
    const [a, b] = range(2).map(() => table.newCard(kind, {}, uidLength));
    expect(table.swipe(a, b, b, a)).toMatchObject({ mode: "won", cards: 2 });
    const { deckId } = table.labelOf(a);
    expect(deckId).toBeGreaterThanOrEqual(256);
    const { memory } = table.card(b);
    expect(memory.written).toEqual(kind.startsWith("classic") ? [4, 5] : range(8, 4));
    expect(memory.written.flatMap((index) => memory.get(index))).toEqual([...valueBlock(deckId), ...valueBlock(2)]);
  });

  test("the Arduino original's cards are enrolled again with key B, and keep their trailer", () => {
    const table = new Table();
    const [a, b] = [table.arduinoCard(42, 7), table.arduinoCard(42, 8)];
    expect(table.swipe(a, b, a, b)).toMatchObject({ mode: "won" });
    expect(table.labelOf(b).number).toBe(2);
    expect(table.card(b).memory.get(7)).toEqual(ARDUINO_TRAILER);
  });

  test.each([
    ["ntag", "03 03 d0 00 00 fe 65 78 61 6d 70 6c 65"],
    ["classic", "00 00 03 00 fe"],
  ] as const)("a %s with the empty NDEF message %s", (kind, data) => {
    const table = new Table();
    expect(table.swipe(table.newCard(kind, { 4: block(data) }))).toMatchObject({ last: "enrolled" });
  });
});

describe("cards that are refused, and left untouched", () => {
  test.each([
    ["a hotel key", "classic", { 4: block("524f4f4d20323134") }],
    ["data in block 5 alone", "classic", { 5: block("01") }],
    ["a canteen purse", "classic", { 4: valueBlock(1250, 4), 5: valueBlock(3, 5) }],
    ["a purse whose balance looks like an empty NDEF message", "classic", { 4: valueBlock(0xfe0003, 4) }],
    ["number 0", "classic", { 4: valueBlock(300), 5: valueBlock(0) }],
    ["number 256", "classic", { 4: valueBlock(300), 5: valueBlock(256) }],
    ["half a label that this machine did not write", "classic", { 4: valueBlock(300) }],
    ["unknown keys", "classic", { 7: trailer("a0a1a2a3a4a5", "ff0780") }],
    ["an unknown key B that alone may write", "classic", { 7: trailer("ffffffffffff", "787788", "b0b1b2b3b4b5") }],
    ["a read-only block 5", "classic", { 7: trailer("ffffffffffff", "df0782") }],
    ["a sticker with a URL", "ntag", { 4: block("0103a00c34 030c d101085504612e636f") }],
    ["a sticker with page 11 locked", "ntag", { 2: bytes("c9480008") }],
    ["a sticker with a password", "ntag", { 41: bytes("04000004") }],
    ["an NDEF card with a message", "classic-ndef", { 4: block("030c d101085504612e636f") }],
    ["an NDEF card that is marked read-only", "classic-ndef", { 7: bytes("d3f7d3f7d3f7 7f0788 43 ffffffffffff") }],
    ["an NDEF card that is locked", "classic-ndef", { 7: bytes("d3f7d3f7d3f7 078f0f 40 ffffffffffff") }],
    ["an Ultralight C with data after the factory's", "ultralight-c", { 7: bytes("01000000") }],
    ["a sticker that is marked read-only", "ntag", { 3: bytes("e110120f") }],
    ["a sticker that mirrors its counter into page 11", "ntag", { 41: bytes("84000bff") }],
    ["a bank card", "bank", {}],
  ] as const)("%s", (_, kind, presets) => {
    const table = new Table();
    const name = table.newCard(kind, presets as Record<number, number[]>);
    expect(table.swipe(name)).toMatchObject({ mode: "ready", last: "refused" });
    table.enrol(2);
    expect(table.swipe(name)).toMatchObject({ mode: "enrolling", cards: 2, last: "refused" });
    expect(table.card(name).memory.written).toEqual([]);
  });
});

describe("decks", () => {
  test("before the first pair, card 1 is refused, and another deck's card drops the new deck", () => {
    const table = new Table();
    const old = table.storeDeck(4);
    const [first] = table.enrol(1);
    expect(table.swipe(first)).toMatchObject({ mode: "enrolling", cards: 1, last: "refused" });
    expect(table.swipe(old[0])).toMatchObject({ mode: "playing", cards: 4, last: "first" });
    expect([...table.board.flash.contents.keys()].filter((key) => key.startsWith("deck2"))).toEqual([]);
  });

  test("after the first pair, another deck's card is refused and its own starts the game", () => {
    const table = new Table();
    const old = table.storeDeck(4);
    const deck = table.enrol(2);
    expect(table.swipe(old[0])).toMatchObject({ mode: "enrolling", cards: 2, last: "refused" });
    expect(table.swipe(deck[1])).toMatchObject({ mode: "playing", last: "first" });
  });

  test("card 64 ends enrolment, and each of the 32 pairs has its own picture", () => {
    const table = new Table();
    const deck = table.enrol(64);
    expect(table.snapshot()).toMatchObject({ mode: "playing", cards: 64, last: "enrolled" });
    expect(table.swipe(table.newCard())).toMatchObject({ cards: 64, last: "refused" });
    expect(new Set(deck.map((name) => table.swipe(name).matrix)).size).toBe(32);
    expect(table.snapshot()).toMatchObject({ mode: "won", matched: 32 });
  });

  test("eight are kept, a lone card takes no place, and a ninth is refused until one is forgotten", () => {
    const table = new Table();
    const decks = range(8).map(() => (table.storeDeck(1), table.storeDeck(2)));
    const ninth = table.newCard();
    expect(table.swipe(ninth)).toMatchObject({ mode: "ready", last: "refused" });
    expect(table.card(ninth).memory.written).toEqual([]);
    expect(new Set(decks.map(([a]) => table.labelOf(a).deckId)).size).toBe(8);
    for (const deck of decks) {
      table.powerOn();
      expect(table.swipe(...deck)).toMatchObject({ mode: "won" });
    }
    expect(table.ask("decks")[7]).toBe(`deck 8: 2 cards, ID ${table.labelOf(decks[7][0]).deckId}, in use`);
    expect(table.ask("forget 8")).toEqual(["forgot deck 8"]);
    expect(table.snapshot()).toMatchObject({ mode: "ready", cards: 0 });
    expect(table.swipe(ninth, decks[7][0])).toMatchObject({ mode: "enrolling", cards: 2 });
  });

  test("eight full decks of the longest UIDs fit in storage", () => {
    const table = new Table();
    for (let deck = 0; deck < 8; deck++) {
      for (const name of range(64).map(() => table.newCard("classic", {}, 10))) table.tap(name, 90, 0);
      table.powerOn();
    }
    expect(table.ask("decks").filter((line) => line.includes("64 cards"))).toHaveLength(8);
  });

  test("a random source that repeats itself still gives an unused ID", () => {
    const table = new Table();
    table.board.entropy.next = () => 0.5;
    const [first] = table.storeDeck(2);
    const used = table.labelOf(first).deckId;
    table.cards.add("twin", { kind: "classic", uid: table.card(first).uid });
    table.swipe("twin");
    expect(table.labelOf("twin").deckId).not.toBe(used);
  });

  test("with storage full a card is refused before it is written", () => {
    const table = new Table();
    table.enrol(2);
    table.do("fault storage-full ms=1000");
    const [third] = table.enrol(1);
    expect(table.snapshot().last).toBe("refused");
    expect(table.card(third).memory.written).toEqual([]);
    table.advance(1000);
    expect(table.swipe(third)).toMatchObject({ cards: 3, last: "enrolled" });
  });

  test.each(["classic", "ntag"] as const)("a %s whose deck cannot be stored gets its own bytes back", (kind) => {
    const table = new Table();
    table.enrol(2);
    const card = table.newCard(kind);
    const before = table.memoryOf(card);
    table.place(card);
    while (table.card(card).memory.written.length === 0) table.advance(1);
    table.do("fault storage-full ms=1000");
    table.tap(card, 300, 1000);
    expect(table.snapshot()).toMatchObject({ cards: 2, last: "refused" });
    expect(table.memoryOf(card)).toEqual(before);
    expect(table.swipe(card)).toMatchObject({ cards: 3, last: "enrolled" });
  });

  test("a deck from newer firmware is reported, and keeps its place", () => {
    const table = new Table();
    new StoredRecord(table.board.esp32!.storage, "deck1", 2).save([1, 2, 3]);
    const stored = hex(table.board.flash.contents.get("deck1.a")!);
    table.powerOn();
    table.enrol(2);
    expect(table.ask("decks")).toEqual(["deck 1: stored by newer firmware", expect.stringMatching(/^deck 2: 2 cards/)]);
    expect(table.terminal.lines).toContain("warning: deck1 was stored by newer firmware, and is left alone");
    expect(hex(table.board.flash.contents.get("deck1.a")!)).toBe(stored);
  });

  test("forgetting the deck at any moment of a card's enrolment does not bring it back", () => {
    for (const ms of range(60)) {
      const table = new Table();
      const { deckId } = table.labelOf(table.enrol(2)[0]);
      table.place(table.newCard());
      table.advance(ms);
      table.ask("forget 1");
      expect(table.ask("decks").join()).not.toContain(String(deckId));
    }
  });
});

test.each([4, 7, 10])("cards with %i-byte UIDs, each swapped at once for the next, are all enrolled", (uidLength) => {
  for (const heldMs of [90, 97, 100, 120]) {
    const table = new Table();
    for (let card = 0; card < 40; card++) table.tap(table.newCard("classic", {}, uidLength), heldMs, 0);
    expect(table.snapshot().cards).toBe(40);
  }
});

/** Each test brings a card as people really have them. docs/models.md links to the reports. */

import { describe, expect, test } from "@jest/globals";
import { SeededRandom } from "../../hardware/virtual/random.js";
import { cardLine } from "../../hosts/bench/parts/reader/card-box.js";
import { Box } from "../grid-wars/station-support.js";
import { Table } from "../support/concentration.js";
import { bytes, hex, range } from "../support/hex.js";

function expectRefusedUntouched(table: Table, name: string) {
  table.tap(name, 300, 100);
  expect(table.snapshot().last).toBe("refused");
  expect(table.card(name).memory.written).toEqual([]);
}

describe("empty cards", () => {
  test("21. Classics that are formatted for NDEF play among plain ones, and no trailer is written", () => {
    const table = new Table();
    const deck = range(4).map((n) => table.newCard(n % 2 ? "classic" : "classic-ndef"));
    table.swipe(...deck);
    table.powerOn();
    expect(table.swipe(...deck)).toMatchObject({ mode: "won", matched: 2 });
    for (const name of deck) expect(table.card(name).memory.written).toEqual([4, 5]);
  });

  test.each(["ultralight-c", "ultralight"] as const)("22. an %s with Ultralight C's factory bytes is new", (kind) => {
    const table = new Table();
    expect(table.swipe(table.newCard(kind, { 4: bytes("02000010 00060110 11ff0000") })).last).toBe("enrolled");
  });
});

describe("protected stickers", () => {
  test.each(range(8, 4))("23. one with a password from page %i on is never written", (page) => {
    const table = new Table();
    expectRefusedUntouched(table, table.newCard("ntag", { 41: [4, 0, 0, page] }));
    expectRefusedUntouched(table, table.newCard("ultralight-c", { 42: [page, 0, 0, 0], 43: [1, 0, 0, 0] }));
  });

  test("23. one whose password starts after the label is enrolled", () => {
    const table = new Table();
    expect(table.swipe(table.newCard("ntag", { 41: bytes("0400000c") })).last).toBe("enrolled");
  });

  test("23. one that hides its password gets its own bytes back", () => {
    const table = new Table();
    const name = table.newCard("ntag", { 41: bytes("04000008") });
    const { field } = table.board.models.reader;
    const receive = field.receive.bind(field);
    // Like another maker's chip, it does not answer GET_VERSION, whose answer has ten bytes.
    field.receive = (...heard) => {
      const reception = receive(...heard);
      return reception?.frame.bytes.length === 10 ? undefined : reception;
    };
    const before = table.memoryOf(name);
    table.tap(name, 600, 100);
    expect(table.snapshot().last).toBe("refused");
    expect(table.card(name).memory.written).toEqual([4, 5, 6, 7, 7, 6, 5, 4]);
    expect(table.memoryOf(name)).toEqual(before);
  });
});

describe("cards that share a UID", () => {
  const TEXT = [...Buffer.from("ROOM 412 GUEST 1")];

  test.each([
    ["classic", "its first block", { 4: TEXT }],
    ["classic", "its second block", { 5: TEXT }],
    ["classic", "both blocks", { 4: TEXT, 5: TEXT }],
    ["ultralight-ev1", "its first page", { 4: TEXT.slice(0, 4) }],
    ["ultralight-ev1", "a later page", { 6: TEXT.slice(0, 4) }],
  ] as const)("24. a snatched %s's twin with data in %s is refused, even after a restart", (kind, _, presets) => {
    const table = new Table();
    const snatched = table.newCard(kind);
    const { uid, memory } = table.card(snatched);
    const entries = Object.entries(presets).map(([index, data]) => [Number(index), data] as const);
    table.cards.add("twin", { kind, uid, presets: new Map(entries) });
    table.place(snatched);
    while (memory.written.length === 0) table.advance(1);
    table.advance(2);
    table.lift(snatched);
    table.advance(200);

    expectRefusedUntouched(table, "twin");
    table.powerOn();
    expectRefusedUntouched(table, "twin");
    expect(table.swipe(snatched).last).toBe("enrolled");
  });
});

describe("random UIDs", () => {
  test.each(["classic", "bank"])("25. Concentration refuses a %s that has one, and says why", (kind) => {
    const table = new Table();
    table.do(`card phone ${kind} uid=08123456`);
    expectRefusedUntouched(table, "phone");
    expect(table.tableView()!.prompt).toContain("random UID");
  });

  test("25. a long UID that starts with 08 is a fixed one", () => {
    const table = new Table();
    table.do("card long classic uid=08123456789abc");
    expect(table.swipe("long").last).toBe("enrolled");
  });

  test("25. no card from a simulator's box has one", () => {
    const random = new SeededRandom(1);
    expect(range(2000).filter(() => cardLine("deck", "a", random).includes("uid=08"))).toEqual([]);
  });

  test.each([
    ["enrol-card", "card:Rat"],
    ["enrol-deck", "deck:"],
    ["replace-card", "card:Rat"],
  ])("25. Grid Wars' page %s refuses one, and says why", (page, choice) => {
    const box = new Box().touch("setup", page, choice);
    const { title, actions } = box.view.dialog!;
    box.scanUid("08123456");
    expect(box.view.dialog).toMatchObject({ title, actions, text: expect.stringContaining("random UID") });
    expect([...box.station.stickers]).toEqual([]);
  });

  test("25. a sticker that Grid Wars has stored already stays, and plays", () => {
    const box = new Box();
    const uid = hex([0x08, 1, 2, 3]);
    box.station.enrol(uid, "Rat");
    box.restart().touch("setup", "replace-card", "card:Rat").scanUid(uid).touch("save").press(2);
    box.press().scanUid(uid).put("1A-FR");
    expect(box.shown.slots["1A-FR"]?.name).toBe("Rat");
  });
});

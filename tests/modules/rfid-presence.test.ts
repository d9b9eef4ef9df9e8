import { describe, expect, test } from "@jest/globals";
import { Card } from "../../hardware/virtual/cards/card.js";
import { ClassicCard } from "../../hardware/virtual/cards/classic.js";
import { Sticker } from "../../hardware/virtual/cards/sticker.js";
import { MFRC522 } from "../../modules/rfid/mfrc522.js";
import { UNDER_TEST } from "../support/chips.js";
import { bytes, range } from "../support/hex.js";
import { bareBoard, readerRig } from "../support/reader-rig.js";

const READ = 0x30;
const classic = (uid: string) => new ClassicCard(bytes(uid));

describe("arrival and removal", () => {
  test.each([
    [new ClassicCard(bytes("ddd803d4")), "ddd803d4", 0x08, "classic-1k"],
    [new ClassicCard(bytes("88d803d4"), "mini"), "88d803d4", 0x09, "classic-mini"],
    [new ClassicCard(bytes("04112233445566"), "4k"), "04112233445566", 0x18, "classic-4k"],
    [new Sticker(bytes("04a3c6cae26180")), "04a3c6cae26180", 0x00, "ultralight"],
    [new Card(bytes("0102030405060708090a"), 0x20), "0102030405060708090a", 0x20, "unsupported"],
  ])("card %#", (card, uidHex, sak, type) => {
    const { field, advance, samples } = readerRig();
    field.place(card);
    advance(500);
    field.lift(card);
    advance(100);
    const identity = { uid: Uint8Array.from(card.uid), uidHex, sak, type, several: false };
    expect(samples).toEqual([
      { ...identity, present: true },
      { ...identity, present: false },
    ]);
  });

  test("a card that drops out for 30 ms has not left, at any point in the poll", () => {
    const { field, advance, events } = readerRig();
    const card = classic("01020304");
    for (const phase of range(20)) {
      field.place(card);
      advance(100 + phase);
      field.lift(card);
      advance(30);
    }
    expect(events()).toEqual(["+01020304"]);
  });

  test("a stall is not a removal", () => {
    const { field, advance, events, esp32, board, health } = readerRig();
    field.place(classic("01020304"));
    for (const phase of range(16)) {
      advance(100 + phase);
      esp32.processor.stalledUntilUs = board.clock.nowUs + 3e6;
      advance(3000);
    }
    expect(events()).toEqual(["+01020304"]);
    expect(health).toEqual(["ok"]);
  });

  test("nor is a stall with a damaged answer on each side of it", () => {
    const { field, advance, events, esp32, board } = readerRig();
    field.place(classic("01020304"));
    advance(100);
    field.noise = 1;
    advance(20);
    esp32.processor.stalledUntilUs = board.clock.nowUs + 3e6;
    advance(3015);
    field.noise = 0;
    advance(100);
    expect(events()).toEqual(["+01020304"]);
  });

  test("a sticker rests for a minute in air that spoils two answers in five, and leaves within 300 ms", () => {
    const { field, advance, events } = readerRig();
    const sticker = new Sticker(bytes("04a3c6cae26180"));
    field.place(sticker);
    advance(100);
    field.noise = 0.4;
    advance(60_000);
    field.lift(sticker);
    advance(300);
    expect(events()).toEqual(["+04a3c6cae26180", "-04a3c6cae26180"]);
  });

  test.each([
    ["is kept, if noise damaged a read of it", 1, ["+01020304"]],
    ["has left, if that read was clean", 0, ["+01020304", "-01020304", "+01020304"]],
  ])("a card that drops out for 200 ms %s", (_, damagedReads, expected) => {
    const { field, advance, events, work } = readerRig();
    const card = classic("01020304");
    let damaged = 0;
    field.onAir = (event) => {
      if (event.from === "reader") field.noise = Number(event.frame.bytes[0] === READ && damaged < damagedReads);
      if (event.from === "card" && event.reception.parityError) damaged++;
    };
    const block = work(card, function* ({ classic: memory }) {
      yield* memory.authenticate(4);
      return yield* memory.readBlock(4);
    });
    expect(block).toHaveLength(16);
    expect(damaged).toBe(damagedReads);
    advance(50);
    field.lift(card);
    advance(200);
    field.place(card);
    advance(200);
    expect(events()).toEqual(expected);
  });

  test("three cards, which make each poll long, rest for a minute in air that spoils one answer in four", () => {
    const { field, advance, events } = readerRig();
    const uids = ["04a3c611223344556677", "40000002", "0102030b"];
    for (const uid of uids) {
      field.place(classic(uid));
      advance(300);
    }
    field.noise = 0.25;
    advance(60_000);
    expect(events()).toEqual(uids.map((uid) => `+${uid}`));
  });
});

describe("stacked cards", () => {
  test("a card laid on another arrives, and each leaves by itself", () => {
    const { field, advance, events } = readerRig();
    const [lower, upper] = [classic("01020304"), new Sticker(bytes("04a3c6cae26180"))];
    for (const move of [
      () => field.place(lower),
      () => field.place(upper),
      () => field.lift(lower),
      () => field.lift(upper),
    ]) {
      move();
      advance(400);
    }
    expect(events()).toEqual(["+01020304", "+04a3c6cae26180", "-01020304", "-04a3c6cae26180"]);
  });

  test("the time that one card's work takes is not another's silence", () => {
    const { field, advance, events, work } = readerRig();
    const [under, top] = [classic("01020304"), new Sticker(bytes("04a3c6cae26180"))];
    field.place(under);
    advance(100);
    const writeAgainAndAgain = function* ({ pages }) {
      for (let count = 0; count < 5; count++) yield* pages.writePages(4, range(16));
    };
    field.place(top);
    advance(100);
    field.lift(under);
    // It misses a poll or two before the work, and two after it.
    work(top, writeAgainAndAgain, () => undefined, 5);
    advance(30);
    field.place(under);
    advance(200);
    expect(events()).toEqual(["+01020304", "+04a3c6cae26180"]);
  });

  test("two at once are reported once as several, until one is left", () => {
    const { field, advance, events } = readerRig();
    const cards = [classic("01020304"), classic("01020305")];
    for (const card of cards) field.place(card);
    advance(1000);
    field.lift(cards[0]);
    advance(100);
    expect(events()).toEqual(["several", "+01020305"]);
  });

  test("a pile that grows past three cards is several, and its top card arrives when there is room", () => {
    const { field, advance, events } = readerRig();
    const cards = range(4, 1).map((n) => classic(`0000000${n}`));
    for (const card of cards) {
      field.place(card);
      advance(300);
    }
    field.lift(cards[0]);
    advance(500);
    expect(events()).toEqual(["+00000001", "+00000002", "+00000003", "several", "-00000001", "+00000004"]);
  });
});

describe.each([true, false])("health, with a reset wire: %s", (resetWire) => {
  // A PN532 has no command that resets it. tests/pn532 has its own version of this.
  if (UNDER_TEST.chip === "mfrc522")
    test("a reset or a hang is reported and mended at any point in the poll, and a resting card stays one tap", () => {
      for (const phase of range(16)) {
        const { field, advance, events, health, chip } = readerRig({ resetWire });
        field.place(classic("01020304"));
        advance(100 + phase);
        chip.loseConfiguration();
        advance(200);
        chip.hung = true;
        advance(200);
        expect(health).toEqual(["ok", "reset", "ok", "stuck", "ok"]);
        expect(events()).toEqual(["+01020304"]);
      }
    });

  test("a card lifted while the reader is dead leaves once it is back", () => {
    const { field, advance, events, board, reader } = readerRig({ resetWire });
    const card = classic("01020304");
    field.place(card);
    advance(100);
    board.spi!.stuckInput = 0xff;
    advance(100);
    field.lift(card);
    advance(5000);
    expect(reader.health).toBe("dead");
    expect(events()).toEqual(["+01020304"]);
    board.spi!.stuckInput = undefined;
    advance(2000);
    expect(reader.health).toBe("ok");
    expect(events()).toEqual(["+01020304", "-01020304"]);
    expect(reader.statistics.faults).toBe(1);
  });

  test("one corrupted register that leaves polls looking normal is found within a second", () => {
    const { advance, health, chip } = readerRig({ resetWire });
    chip.registers.set(0x15, 0x00);
    advance(1000);
    expect(health).toEqual(["ok", "reset", "ok"]);
    expect(chip.registers.get(0x15)).toBe(0x40);
  });
});

describe("as an ECMA-419 peripheral", () => {
  test("configure changes the gain, and refuses one out of range", () => {
    const { reader, advance, chip } = readerRig();
    reader.configure({ gain: 6 });
    reader.configure({});
    expect(() => reader.configure({ gain: 8 })).toThrow(RangeError);
    advance(1000);
    expect(reader.configuration).toEqual({ gain: 6 });
    expect(chip.registers.get(0x26) >> 4).toBe(6);
    expect(reader.statistics.faults).toBe(0);
  });

  test("close can be repeated, and called from a callback; it frees the pins and switches the field off", () => {
    const { reader, advance, field, board, io } = readerRig();
    const card = classic("01020304");
    reader.onSample = () => reader.close();
    field.place(card);
    advance(100);
    reader.close();
    const transactions = board.spi!.transactions.reader;
    advance(100);
    expect(board.spi!.transactions.reader).toEqual(transactions);
    expect(card.state).toBe("off");
    expect(() => new io.Digital({ pin: 21, mode: io.Digital.Output })).not.toThrow();
  });

  test("a constructor that fails closes what it opened", () => {
    const { io, clock } = bareBoard();
    const sensor = { io: io.SPI, port: 2, clock: 18, in: 19, out: 23, select: 21 };
    expect(() => new MFRC522({ sensor, reset: { io: io.Digital, pin: 34 }, clock })).toThrow("input only");
    expect(new MFRC522({ sensor, clock, target: "mine" }).target).toBe("mine");
  });
});

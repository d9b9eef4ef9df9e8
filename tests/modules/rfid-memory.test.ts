import { describe, expect, test } from "@jest/globals";
import { ClassicCard } from "../../hardware/virtual/cards/classic.js";
import { Sticker } from "../../hardware/virtual/cards/sticker.js";
import type { SelectedCard } from "../../modules/rfid/selected-card.js";
import { ARDUINO_TRAILER, valueBlock } from "../support/concentration.js";
import { bytes, range } from "../support/hex.js";
import { readerRig } from "../support/reader-rig.js";

const DATA = range(16, 1);
const UID = bytes("ddd803d4");
const STICKER_UID = bytes("04a3c6cae26180");

const writeBlock = (block: number) =>
  function* ({ classic }: SelectedCard) {
    yield* classic.authenticate(block);
    yield* classic.writeBlock(block, DATA);
    return [...(yield* classic.readBlock(block))];
  };

describe("Classic", () => {
  test.each([
    ["mini", 18],
    ["1k", 62],
    ["4k", 131],
    ["4k", 254],
  ] as const)("%s: block %i is written and read", (size, block) => {
    const card = new ClassicCard(UID, size);
    expect(readerRig().work(card, writeBlock(block))).toEqual(DATA);
    expect(card.memory.get(block)).toEqual(DATA);
    expect(card.memory.written).toEqual([block]);
  });

  test("a write that the card acknowledges but does not keep is an error", () => {
    const card = new ClassicCard(UID);
    card.memory.program = () => {};
    expect(readerRig().work(card, writeBlock(4))).toBe("unverified");
  });

  test("a block that does not exist is the programmer's mistake", () => {
    expect(() => readerRig().work(new ClassicCard(UID, "mini"), writeBlock(20))).toThrow("from 0 to 19");
  });

  test.each([
    ["ff0780", "A"],
    ["4c378b", "B"],
    ["787788", "B"],
    ["8f0787", undefined],
    // Code 100 wants key B, which the factory's trailer code strips of its rights.
    ["f87780", undefined],
  ])("access bits %s are written with key %s", (bits, key) => {
    const card = new ClassicCard(UID);
    card.memory.preset(7, bytes(`ffffffffffff ${bits} 69 ffffffffffff`));
    const result = readerRig().work(card, function* ({ classic }) {
      yield* classic.authenticate(4);
      return yield* classic.keyToWrite(4, 5);
    });
    expect(result).toBe(key);
  });

  test("value blocks are written, raised, lowered and read, with key B", () => {
    const card = new ClassicCard(UID);
    card.memory.preset(7, ARDUINO_TRAILER);
    const result = readerRig().work(card, function* ({ classic }) {
      yield* classic.authenticate(4, bytes("ffffffffffff"), "B");
      yield* classic.writeValue(4, 10, 17);
      yield* classic.changeValue({ block: 4, backup: 5, from: 10, to: 25 });
      yield* classic.changeValue({ block: 4, backup: 5, from: 25, to: -3 });
      return yield* classic.readValue(4);
    });
    expect(result).toEqual({ value: -3, address: 17 });
    expect(card.memory.get(4)).toEqual(valueBlock(-3, 17));
  });

  test("a value that is not what the caller thinks, or has one wrong copy, is left alone", () => {
    const { work } = readerRig();
    const card = new ClassicCard(UID);
    const pay = function* ({ classic }: SelectedCard) {
      yield* classic.authenticate(4);
      yield* classic.changeValue({ block: 4, backup: 5, from: 10, to: 5 });
    };
    card.memory.preset(4, valueBlock(7));
    expect(work(card, pay)).toBe("value");
    for (const damaged of range(16)) {
      card.memory.preset(
        4,
        valueBlock(10).map((byte, i) => (i === damaged ? byte ^ 1 : byte)),
      );
      expect(work(card, pay)).toBe("value");
    }
    expect(card.memory.written).toEqual([]);
  });
});

describe("stickers", () => {
  test.each([
    ["ultralight", 15],
    ["ultralight-c", 39],
    ["ultralight-ev1", 15],
    ["ultralight-ev1-128", 35],
    ["ntag203", 39],
    ["ntag210", 15],
    ["ntag212", 35],
    ["ntag213", 39],
    ["ntag215", 129],
    ["ntag216", 225],
  ] as const)("%s: user memory is written up to page %i, and nothing outside it", (kind, last) => {
    const { work } = readerRig();
    const card = new Sticker(STICKER_UID, kind);
    const write = (page: number) => work(card, ({ pages }) => pages.writePages(page, range(20)));
    expect(write(3)).toBe("protected");
    expect(write(last - 3)).toBe("protected");
    expect(card.memory.written).toEqual([]);
    expect(write(last - 4)).toBeUndefined();
    expect(card.memory.written).toEqual(range(5, last - 4));
    expect(card.memory.get(last)).toEqual([16, 17, 18, 19]);
  });

  test("a locked page is seen beforehand, and refused", () => {
    const { work } = readerRig();
    const card = new Sticker(STICKER_UID);
    card.memory.preset(2, bytes("c9480008"));
    const locked = (first: number, last: number) => work(card, ({ pages }) => pages.anyLocked(first, last));
    expect(locked(4, 10)).toBe(false);
    expect(locked(4, 11)).toBe(true);
    expect(locked(12, 15)).toBe(false);
    expect(work(card, ({ pages }) => pages.writePages(11, range(4)))).toBe("refused");
  });

  test("a write that the tag does not keep is an error", () => {
    const card = new Sticker(STICKER_UID);
    card.memory.program = () => {};
    expect(readerRig().work(card, ({ pages }) => pages.writePages(8, DATA))).toBe("unverified");
  });
});

describe("work that cannot finish still ends, once", () => {
  test("when the card is pulled, has already gone, or was never there", () => {
    const { work, field, reader, advance } = readerRig();
    const card = new ClassicCard(UID);
    expect(work(card, writeBlock(4), () => field.lift(card))).toBe("lost");
    const codes: unknown[] = [];
    for (const uidHex of ["ddd803d4", "00000000"])
      reader.withCard(uidHex, writeBlock(4), ({ error }) => codes.push(error?.code));
    advance(500);
    expect(codes).toEqual(["gone", "gone"]);
  });

  test("when the reader fails", () => {
    const { work, chip } = readerRig();
    expect(work(new ClassicCard(UID), writeBlock(4), () => chip.loseConfiguration())).toBe("reader");
  });
});

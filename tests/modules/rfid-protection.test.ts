/** `canWrite` must know beforehand exactly what a sticker will refuse. Pages and bits are from each datasheet. */
import { describe, expect, test } from "@jest/globals";
import { Sticker, type StickerKind } from "../../hardware/virtual/cards/sticker.js";
import { bytes, range } from "../support/hex.js";
import { readerRig } from "../support/reader-rig.js";

/** Lays a sticker on a reader. */
function laid(kind: StickerKind, presets: Record<number, string>) {
  const { work } = readerRig();
  const card = new Sticker(bytes("04a3c6cae26180"), kind);
  for (const [page, digits] of Object.entries(presets)) card.memory.preset(Number(page), bytes(digits));
  return {
    card,
    canWrite: (first: number, last = first) => work(card, ({ pages }) => pages.canWrite(first, last)),
    takesWrite: (page: number) => work(card, ({ pages }) => pages.writePages(page, [1, 2, 3, 4])) === undefined,
  };
}

describe.each([
  ["a static lock", "ultralight", { 2: "c9480002" }, 9, 9],
  ["a dynamic lock", "ntag213", { 40: "000800bd" }, 38, 39],
  ["a dynamic lock", "ntag215", { 130: "020000bd" }, 32, 47],
  ["a dynamic lock", "ntag216", { 226: "002000bd" }, 224, 225],
  ["a dynamic lock", "ntag212", { 36: "040000bd" }, 20, 21],
  ["a dynamic lock", "ultralight-ev1-128", { 36: "010000bd" }, 16, 17],
  ["a dynamic lock", "ultralight-c", { 40: "31000000" }, 28, 31],
  ["a dynamic lock", "ntag203", { 40: "08000000" }, 24, 27],
  ["a password for writing", "ntag213", { 41: "04000008" }, 8, 39],
  ["a password for writing", "ntag215", { 131: "0400000b" }, 11, 129],
  ["a password for writing", "ntag216", { 227: "04000064" }, 100, 225],
  ["a password for writing", "ntag210", { 16: "00000006" }, 6, 15],
  ["a password for writing", "ultralight-ev1", { 16: "00000006" }, 6, 15],
  ["a password for writing", "ultralight-ev1-128", { 37: "00000014" }, 20, 35],
  ["a password for reading too", "ntag213", { 41: "0400000c", 42: "80050000" }, 12, 39],
  ["a password for reading too", "ultralight-ev1", { 16: "0000000c", 17: "80050000" }, 12, 15],
  ["a key for writing", "ultralight-c", { 42: "08000000", 43: "01000000" }, 8, 39],
  ["a key for reading too", "ultralight-c", { 42: "0c000000" }, 12, 39],
] as const)("%s of an %s", (_, kind, presets, first, last) => {
  test(`is known to cover pages ${first} to ${last}, with nothing written`, () => {
    const { card, canWrite } = laid(kind, presets);
    expect(canWrite(4, first - 1)).toBe(true);
    expect(canWrite(4, first)).toBe(false);
    expect(canWrite(last)).toBe(false);
    expect(card.memory.written).toEqual([]);
  });

  test("is known at its edges just as the chip enforces it", () => {
    const { canWrite, takesWrite } = laid(kind, presets);
    const edges = [first - 1, first, last, last + 1];
    const foreseen = edges.filter((page) => canWrite(page));
    expect(edges.filter(takesWrite)).toEqual(foreseen);
  });
});

test.each([
  ["ntag213", { 41: "44000aff" }],
  ["ntag210", { 16: "00000aff" }],
] as const)("the pages where an %s mirrors its UID cannot be written", (kind, presets) => {
  const { canWrite, takesWrite } = laid(kind, presets);
  expect(canWrite(4, 9)).toBe(true);
  expect(range(4, 10).filter((page) => canWrite(page))).toEqual([]);
  expect(range(4, 10).filter(takesWrite)).toEqual([]);
});

/** The chips of the Ultralight and NTAG family, each from "Memory organization" in its NXP datasheet. */

export type StickerKind =
  | "ntag203"
  | "ntag210"
  | "ntag212"
  | "ntag213"
  | "ntag215"
  | "ntag216"
  | "ultralight"
  | "ultralight-c"
  | "ultralight-ev1"
  | "ultralight-ev1-128";

/** The lock bits for the pages from 16 on. */
export interface DynamicLocks {
  /** The page that holds them, which follows the last page of user memory. */
  readonly page: number;
  readonly pagesPerBit: number;
  /** The bit of each group of pages, if they are not simply in order. */
  readonly bits?: readonly number[];
}

export interface StickerChip {
  readonly pages: number;
  /** Bytes 2, 3 and 6 of GET_VERSION's answer. The older chips do not know that command. */
  readonly version?: readonly [type: number, subtype: number, storageSize: number];
  readonly dynamicLocks?: DynamicLocks;
  /** What guards the pages from AUTH0 on. Its settings and its secret are in the last pages. */
  readonly guard?: "password" | "3des";
  /** What it can show as text in place of user memory. */
  readonly mirror?: "uid" | "uid-or-counter";
  /** What is not zero as it leaves the factory, by the page where it starts. */
  readonly factory: Readonly<Record<number, readonly number[]>>;
}

const ULTRALIGHT_TYPE = 3;
const NTAG_TYPE = 4;

const EMPTY_NDEF = [0x03, 0x00, 0xfe];
/** Bits 0 and 4 lock no pages, only the other bits. */
const GROUPS_OF_FOUR: DynamicLocks = { page: 40, pagesPerBit: 4, bits: [1, 2, 3, 5, 6, 7] };
const NO_DYNAMIC_LOCKS = [0, 0, 0, 0xbd];

/** An NFC Forum capability container for a data area of this many bytes. */
function container(dataBytes: number): number[] {
  return [0xe1, 0x10, dataBytes / 8, 0x00];
}

/** CFG0 with an AUTH0 that guards nothing, CFG1, and the password. */
function openConfiguration(firstByte: number): number[] {
  return [firstByte, 0, 0, 0xff, 0, 0x05, 0, 0, 0xff, 0xff, 0xff, 0xff];
}

/** An NTAG213, 215 or 216. `start` is what it holds from page 3 on. */
function ntag21x(pages: number, storageSize: number, pagesPerBit: number, start: readonly number[]): StickerChip {
  return {
    pages,
    version: [NTAG_TYPE, 2, storageSize],
    dynamicLocks: { page: pages - 5, pagesPerBit },
    guard: "password",
    mirror: "uid-or-counter",
    factory: { 3: start, [pages - 5]: NO_DYNAMIC_LOCKS, [pages - 4]: openConfiguration(0x04) },
  };
}

export const STICKER_CHIPS: Readonly<Record<StickerKind, StickerChip>> = {
  ntag203: {
    pages: 42,
    dynamicLocks: GROUPS_OF_FOUR,
    factory: { 3: container(144), 4: [0x01, 0x03, 0xa0, 0x10, 0x44, ...EMPTY_NDEF] },
  },
  ntag210: {
    pages: 20,
    version: [NTAG_TYPE, 1, 0x0b],
    guard: "password",
    mirror: "uid",
    factory: { 3: container(48), 4: EMPTY_NDEF, 16: openConfiguration(0) },
  },
  ntag212: {
    pages: 41,
    version: [NTAG_TYPE, 1, 0x0e],
    dynamicLocks: { page: 36, pagesPerBit: 2 },
    guard: "password",
    mirror: "uid",
    factory: {
      3: container(128),
      4: [0x01, 0x03, 0x90, 0x0a, 0x34, ...EMPTY_NDEF],
      36: NO_DYNAMIC_LOCKS,
      37: openConfiguration(0),
    },
  },
  ntag213: ntag21x(45, 0x0f, 2, [...container(144), 0x01, 0x03, 0xa0, 0x0c, 0x34, ...EMPTY_NDEF]),
  ntag215: ntag21x(135, 0x11, 16, [...container(496), ...EMPTY_NDEF]),
  ntag216: ntag21x(231, 0x13, 16, [...container(872), ...EMPTY_NDEF]),
  ultralight: { pages: 16, factory: { 4: [0xff, 0xff, 0xff, 0xff] } },
  "ultralight-c": {
    pages: 48,
    dynamicLocks: GROUPS_OF_FOUR,
    guard: "3des",
    factory: {
      // The datasheet leaves user memory undefined. Published dumps of new cards have these bytes.
      4: [0x02, 0x00, 0x00, 0x10, 0x00, 0x06, 0x01, 0x10, 0x11, 0xff],
      42: [0x30],
      44: Array.from("BREAKMEIFYOUCAN!", (letter) => letter.charCodeAt(0)),
    },
  },
  "ultralight-ev1": {
    pages: 20,
    version: [ULTRALIGHT_TYPE, 1, 0x0b],
    guard: "password",
    factory: { 16: openConfiguration(0) },
  },
  "ultralight-ev1-128": {
    pages: 41,
    version: [ULTRALIGHT_TYPE, 1, 0x0e],
    dynamicLocks: { page: 36, pagesPerBit: 2 },
    guard: "password",
    factory: { 36: NO_DYNAMIC_LOCKS, 37: openConfiguration(0) },
  },
};

/** The 32 bytes that Concentration keeps on a card, and what else may be overwritten to make room for them. */

import { concatBytes, sameBytes, type Bytes } from "../../modules/io/bytes.js";
import { decodeValueBlock, encodeValueBlock, valueBlockAt } from "../../modules/rfid/value-block.js";

/** What is written on a card: its deck, and its number in that deck, from 1. */
export interface Label {
  readonly deckId: number;
  readonly number: number;
}

export const LABEL_BYTES = 32;

/** The address byte of both value blocks, as the Arduino original writes it. */
const ADDRESS = 0xf0;

export function encodeLabel({ deckId, number }: Label): Uint8Array {
  return concatBytes(
    encodeValueBlock({ value: deckId, address: ADDRESS }),
    encodeValueBlock({ value: number, address: ADDRESS }),
  );
}

/** Reads a label from its 32 bytes, or returns `undefined` if the bytes are anything else. */
export function decodeLabel(data: Uint8Array): Label | undefined {
  const words = new DataView(data.buffer, data.byteOffset, LABEL_BYTES);
  const deck = valueBlockAt(words, 0);
  const card = valueBlockAt(words, 16);
  if (deck?.address !== ADDRESS || card?.address !== ADDRESS || card.value < 1 || card.value > 255) return undefined;
  return { deckId: deck.value, number: card.value };
}

/** Whether the bytes may be overwritten: they are blank, the factory's, an empty NDEF message, or an earlier label. */
export function isExpendable(data: Uint8Array, isSticker: boolean): boolean {
  if (isZeros(data) || holdsEmptyNdef(data) || decodeLabel(data) !== undefined) return true;
  return isSticker && FACTORY_BYTES.some((bytes) => startsWith(data, bytes) && isZeros(data.subarray(bytes.length)));
}

/** What stickers leave the factory with, from page 4 on, if it is neither zeros nor an empty NDEF message. */
const FACTORY_BYTES = Object.freeze([
  // The first Ultralight.
  Object.freeze([0xff, 0xff, 0xff, 0xff]),
  // Ultralight C. Its datasheet leaves them undefined, but new cards have these.
  Object.freeze([0x02, 0x00, 0x00, 0x10, 0x00, 0x06, 0x01, 0x10, 0x11, 0xff]),
]);

function isZeros(data: Uint8Array): boolean {
  return !data.some(Boolean);
}

function startsWith(data: Uint8Array, start: Bytes): boolean {
  return sameBytes(data.subarray(0, start.length), start);
}

// The TLV blocks that can stand before an NDEF message on an NFC Forum type 2 tag.
const PADDING = 0x00;
const LOCK_CONTROL = 0x01;
const MEMORY_CONTROL = 0x02;
const TERMINATOR = 0xfe;
/** An NDEF message TLV with no record, or with the one empty record that a phone's "erase" leaves. */
const EMPTY_MESSAGES = Object.freeze([
  Object.freeze([0x03, 0x00]),
  Object.freeze([0x03, 0x03, 0xd0, 0x00, 0x00]),
  Object.freeze([0x03, 0x04, 0xd8, 0x00, 0x00, 0x00]),
]);

function holdsEmptyNdef(data: Uint8Array): boolean {
  // A value block, such as another system's balance, can happen to begin with the same bytes.
  if (decodeValueBlock(data.subarray(0, 16)) ?? decodeValueBlock(data.subarray(16))) return false;
  let at = 0;
  while (at < data.length) {
    if (data[at] === PADDING) at += 1;
    else if ((data[at] === LOCK_CONTROL || data[at] === MEMORY_CONTROL) && data[at + 1] === 3) at += 5;
    else break;
  }
  return EMPTY_MESSAGES.some(
    (message) => startsWith(data.subarray(at), message) && data[at + message.length] === TERMINATOR,
  );
}

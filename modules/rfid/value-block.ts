import { concatBytes, int32Bytes } from "../io/bytes.js";
import { inRange } from "../io/range.js";

/** What a MIFARE Classic value block holds (MF1S50yyX datasheet, section 8.6.2.1). */
export interface ValueBlock {
  /** A signed 32-bit integer. */
  readonly value: number;
  /** A byte for the application's own use. */
  readonly address: number;
}

/**
 * Returns `value` if a value block can hold it, and throws otherwise.
 *
 * @internal
 */
export function checkValue(value: number): number {
  return inRange("A value", value, -0x80000000, 0x7fffffff);
}

/** The sixteen bytes of a value block: the value three times and the address four, with every other copy inverted. */
export function encodeValueBlock({ value, address }: ValueBlock): Uint8Array {
  const plain = int32Bytes(checkValue(value));
  inRange("An address", address, 0, 255);
  return concatBytes(plain, int32Bytes(~value), plain, [address, ~address, address, ~address]);
}

/** Reads a value block. Returns `undefined` unless every copy agrees. */
export function decodeValueBlock(block: Uint8Array): ValueBlock | undefined {
  if (block.length !== 16) return undefined;
  return valueBlockAt(new DataView(block.buffer, block.byteOffset, 16), 0);
}

/**
 * `decodeValueBlock`, for the sixteen bytes from `offset` on.
 *
 * @internal
 */
export function valueBlockAt(words: DataView, offset: number): ValueBlock | undefined {
  const value = words.getInt32(offset, true);
  const addressWord = words.getInt32(offset + 12, true);
  const address = addressWord & 0xff;
  // Bytes 12 to 15 as they should be, in one word: the address, its inverse, and both again.
  const addresses = (address * 0x10001) ^ ((address ^ 0xff) * 0x1000100);
  const whole = words.getInt32(offset + 4, true) === ~value && words.getInt32(offset + 8, true) === value;
  return whole && addressWord === addresses ? { value, address } : undefined;
}

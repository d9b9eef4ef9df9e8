/** A sequence of bytes. A plain array can be frozen, and so stay in flash. */
export type Bytes = Uint8Array | readonly number[];

const HEX_PAIRS = Object.freeze(Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0")));

/** Two lower-case hex digits for each byte, with nothing between them. */
export function toHex(bytes: Bytes): string {
  const { length } = bytes;
  let hex = "";
  // Declared outside the loop, because XS would make it anew at every turn.
  let i;
  for (i = 0; i < length; ++i) hex += HEX_PAIRS[bytes[i] as number] as string;
  return hex;
}

/** Whether two sequences have the same length and the same bytes. */
export function sameBytes(a: Bytes, b: Bytes): boolean {
  let i = a.length;
  if (i !== b.length) return false;
  while (--i >= 0) if (a[i] !== b[i]) return false;
  return true;
}

/** Joins sequences into a new array. */
export function concatBytes(...parts: Bytes[]): Uint8Array {
  const count = parts.length;
  let length = 0;
  let i;
  for (i = 0; i < count; ++i) length += (parts[i] as Bytes).length;
  const whole = new Uint8Array(length);
  let offset = 0;
  for (i = 0; i < count; ++i) {
    whole.set(parts[i] as Bytes, offset);
    offset += (parts[i] as Bytes).length;
  }
  return whole;
}

/** The four bytes of a 32-bit integer, little-endian, as cards and stored records hold it. */
export function int32Bytes(value: number): Uint8Array {
  return Uint8Array.of(value, value >> 8, value >> 16, value >> 24);
}

/** Reads a signed, little-endian 32-bit integer at `offset`. */
export function readInt32(bytes: Uint8Array, offset: number): number {
  let value = 0;
  for (let i = offset + 3; i >= offset; i--) value = (value << 8) | (bytes[i] ?? 0);
  return value;
}

/** Encodes ASCII text, one byte to a character. */
export function textBytes(text: string): Uint8Array {
  const { length } = text;
  const bytes = new Uint8Array(length);
  for (let i = 0; i < length; ++i) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** Decodes ASCII text, one character to a byte. */
export function bytesText(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => text + String.fromCharCode(byte), "");
}

/** Makes any text fit for one line of a terminal: white space becomes a space, and all else but ASCII a `?`. */
export function plainText(text: string): string {
  return text.replace(/\s+/g, " ").replace(/[^ -~]/g, "?");
}

/** The CRC's lookup table. Preloading puts it in flash. */
const CRC_TABLE = Object.freeze(
  Array.from({ length: 256 }, (_, byte) => {
    const mixed = (byte ^ (byte << 4)) & 0xff;
    return (mixed << 8) ^ (mixed << 3) ^ (mixed >> 4);
  }),
);

/**
 * CRC_A of ISO/IEC 14443-3, section 6.2.4. Over data that ends in its own CRC, low byte first, it gives 0. For data
 * that comes in pieces, `crcSoFar` is the result for those before.
 */
export function crc16(bytes: Bytes, crcSoFar = 0x6363): number {
  const length = bytes.length;
  let crc = crcSoFar;
  if (length === 0) return crc;
  // Of the ways to write a loop, this one takes XS the fewest byte codes.
  let i = 0;
  do crc = (crc >> 8) ^ (CRC_TABLE[((bytes[i] as number) ^ crc) & 0xff] as number);
  while (++i < length);
  return crc;
}

/** What a byte adds to the CRC once another has followed it. */
const CRC_TABLE_OF_FIRST = Object.freeze(CRC_TABLE.map((crc) => extendCrc(crc, 0)));

/**
 * The `crc16` of the bytes under `words`, from `start` up to a later `end`. It takes two bytes at a time, for speed,
 * and so needs a little-endian processor, as the ESP32 is.
 *
 * @internal
 */
export function crc16OfWords(words: Uint16Array, start: number, end: number): number {
  let crc = 0x6363;
  let i = start;
  do {
    crc ^= words[i] as number;
    crc = (CRC_TABLE_OF_FIRST[crc & 0xff] as number) ^ (CRC_TABLE[crc >> 8] as number);
  } while (++i < end);
  return crc;
}

/**
 * The `crc16` of some bytes and one more, from the `crc` of those before it.
 *
 * @internal
 */
export function extendCrc(crc: number, byte: number): number {
  return (crc >> 8) ^ (CRC_TABLE[(byte ^ crc) & 0xff] as number);
}

/** A copy of `bytes` with their `crc16` appended, low byte first. */
export function withCrc(bytes: Bytes): Uint8Array {
  const crc = crc16(bytes);
  const { length } = bytes;
  const whole = new Uint8Array(length + 2);
  whole.set(bytes);
  whole[length] = crc;
  whole[length + 1] = crc >> 8;
  return whole;
}

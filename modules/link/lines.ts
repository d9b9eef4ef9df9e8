/** The lines between hub and station: `$CW1 VERB key=value … *CRC`. docs/link.md describes them. */

import { crc16, textBytes } from "../io/bytes.js";

/** The character that starts a line of the link. */
export const LINK_START = "$";
/** The protocol's version, which every line carries. */
export const LINK_VERSION = 1;
/** A receiver keeps this many characters of a line. */
export const MAX_LINK_LINE_LENGTH = 200;

/** One line of the link, decoded. */
export interface Message {
  /** The protocol version of the sender. */
  readonly version: number;
  /** The kind of message, such as `poll` or `event`. */
  readonly verb: string;
  /** Its `key=value` pairs. */
  readonly fields: ReadonlyMap<string, string>;
}

/** The `key=value` pairs of a line. One that is `undefined` is left out. */
export type Fields = Readonly<Record<string, string | number | undefined>>;

function checksum(body: Uint8Array): string {
  return crc16(body).toString(16).padStart(4, "0");
}

/** The part of a line that its checksum covers. */
function bodyOf(verb: string, fields: Fields): string {
  let body = `CW${LINK_VERSION} ${verb}`;
  for (const key in fields) {
    if (fields[key] !== undefined) body += ` ${key}=${fields[key]}`;
  }
  return body;
}

/** Makes a line, with its checksum. A field that is `undefined` is left out. */
export function encodeLine(verb: string, fields: Fields): string {
  const body = bodyOf(verb, fields);
  return `${LINK_START}${body}*${checksum(textBytes(body))}`;
}

/**
 * Does what `encodeLine` does, with a pause after each pass over the line's characters.
 *
 * @internal
 */
export function* encodeLineInSteps(verb: string, fields: Fields): Generator<void, string, void> {
  const body = bodyOf(verb, fields);
  yield;
  const bytes = textBytes(body);
  yield;
  const line = `${LINK_START}${body}*${checksum(bytes)}`;
  yield;
  return line;
}

/** Parses a line from its last `$` on. Returns `undefined` for boot text, console text and damaged lines. */
export function decodeLine(line: string): Message | undefined {
  const format = /^\$(CW(\d{1,3}) ([a-z]+)((?: [a-z]+=[\w-]+)*))\*([0-9a-f]{4})\r?$/;
  const fromStart = line.slice(line.lastIndexOf(LINK_START));
  const [, body = "", version = "", verb = "", rest = "", crc] = format.exec(fromStart) ?? [];
  if (crc !== checksum(textBytes(body))) return undefined;
  const fields = rest
    .split(" ")
    .slice(1)
    .map((word): [string, string] => [word.slice(0, word.indexOf("=")), word.slice(word.indexOf("=") + 1)]);
  return { version: Number(version), verb, fields: new Map(fields) };
}

/** Packs flags into hex, four to a digit, with the first flag in the highest bit. */
export function encodeFlags(flags: readonly boolean[]): string {
  let hex = "";
  for (let i = 0; i < flags.length; i += 4) {
    const digit = (flags[i] ? 8 : 0) | (flags[i + 1] ? 4 : 0) | (flags[i + 2] ? 2 : 0) | (flags[i + 3] ? 1 : 0);
    hex += digit.toString(16);
  }
  return hex;
}

/** The reverse of `encodeFlags`. */
export function decodeFlags(hex: string): boolean[] {
  return Array.from({ length: hex.length * 4 }, (_, i) => (parseInt(hex.charAt(i >> 2), 16) & (8 >> (i & 3))) !== 0);
}

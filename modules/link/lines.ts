/** The lines between hub and station: `$CW1 VERB key=value … *CRC`. docs/link.md describes them. */

import { concatBytes, crc16, textBytes } from "../io/bytes.js";
import { freezeTasks } from "../io/freeze-tasks.js";
import { runToEnd, type Task } from "../io/task-queue.js";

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

/**
 * A line that is ready to send.
 *
 * @internal
 */
export interface EncodedLine {
  readonly text: string;
  /** The text and a line end, for the serial port. */
  readonly bytes: Uint8Array;
  readonly pieces: readonly Piece[];
}

/** A stretch of a line's body, and the checksum of the body up to its end. */
interface Piece {
  readonly text: string;
  readonly bytes: Uint8Array;
  readonly crc: number;
}

/** One piece is encoded in a step, which takes the ESP32 about 1.5 ms. */
const PIECE_LENGTH = 22;

/**
 * Encodes a line's body. One state line starts much as the last did, so the pieces that it shares with the `earlier`
 * one are used again.
 */
function* piecesOf(body: string, earlier: readonly Piece[] = []): Task<Piece[]> {
  const pieces: Piece[] = [];
  let isSameSoFar = true;
  let piece: Piece | undefined;
  for (let start = 0; start < body.length; start += PIECE_LENGTH) {
    const text = body.slice(start, start + PIECE_LENGTH);
    const earlierPiece = earlier[pieces.length];
    const samePiece = earlierPiece?.text === text ? earlierPiece : undefined;
    if (isSameSoFar && samePiece) {
      piece = samePiece;
    } else {
      isSameSoFar = false;
      yield;
      const bytes = samePiece?.bytes ?? textBytes(text);
      piece = { text, bytes, crc: crc16(bytes, piece?.crc) };
    }
    pieces.push(piece);
  }
  return pieces;
}

function checksumOf(pieces: readonly Piece[]): string | undefined {
  return pieces.at(-1)?.crc.toString(16).padStart(4, "0");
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
  return runToEnd(encodeLineInSteps(verb, fields)).text;
}

/**
 * Does what `encodeLine` does, in short steps. An `earlier` line that starts alike makes it quicker.
 *
 * @internal
 */
export function* encodeLineInSteps(verb: string, fields: Fields, earlier?: EncodedLine): Task<EncodedLine> {
  const body = bodyOf(verb, fields);
  const pieces = yield* piecesOf(body, earlier?.pieces);
  yield;
  const tail = `*${checksumOf(pieces)}`;
  const bytes = concatBytes(textBytes(LINK_START), ...pieces.map((piece) => piece.bytes), textBytes(`${tail}\r\n`));
  return { text: `${LINK_START}${body}${tail}`, bytes, pieces };
}

/** Parses a line from its last `$` on. Returns `undefined` for boot text, console text and damaged lines. */
export function decodeLine(line: string): Message | undefined {
  return runToEnd(decodeLineInSteps(line));
}

/**
 * Does what `decodeLine` does, in short steps.
 *
 * @internal
 */
export function* decodeLineInSteps(line: string): Task<Message | undefined> {
  const format = /^\$(CW(\d{1,3}) ([a-z]+)((?: [a-z]+=[\w-]+)*))\*([0-9a-f]{4})\r?$/;
  const fromStart = line.slice(line.lastIndexOf(LINK_START));
  const [, body = "", version = "", verb = "", rest = "", crc] = format.exec(fromStart) ?? [];
  const checksum = checksumOf(yield* piecesOf(body));
  if (!crc || crc !== checksum) return undefined;
  yield;
  const fields = rest
    .split(" ")
    .slice(1)
    .map((word): [string, string] => [word.slice(0, word.indexOf("=")), word.slice(word.indexOf("=") + 1)]);
  return { version: Number(version), verb, fields: new Map(fields) };
}

/** Packs flags into hex, four to a digit, with the first flag in the highest bit. */
export function encodeFlags(flags: readonly boolean[]): string {
  // On a healthy board no sensor has failed, and this saves most of a millisecond in every line.
  if (!flags.includes(true)) return "0".repeat(Math.ceil(flags.length / 4));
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

freezeTasks(piecesOf, encodeLineInSteps, decodeLineInSteps);

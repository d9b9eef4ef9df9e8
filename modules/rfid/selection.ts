/** Waking, identifying, selecting and halting a type A card, with the commands of ISO/IEC 14443-3, section 6.4. */

import { concatBytes, crc16, crc16OfWords, extendCrc, toHex, withCrc, type Bytes } from "../io/bytes.js";
import { SHORT_FRAME, Timeout, WHOLE_BYTES, type Outcome, type Exchanger } from "./chip.js";
import { freezeTasks, type Task } from "./task.js";

/** The family of a card, as its SAK tells it. */
export type CardType = "classic-mini" | "classic-1k" | "classic-4k" | "ultralight" | "unsupported";

/** What a card says about itself when it is selected. */
export interface CardIdentity {
  /** The unique identifier: 4, 7 or 10 bytes. */
  readonly uid: Uint8Array;
  /** The UID in lower-case hex, which is how the driver's methods name a card. */
  readonly uidHex: string;
  /** The card's SAK (select acknowledge) byte. */
  readonly sak: number;
  /** The card's family. `ultralight` includes NTAG21x. An `unsupported` card has a UID, but no memory in reach. */
  readonly type: CardType;
}

/** Request: wakes the cards that are IDLE, but not those in HALT. */
export const REQA = Object.freeze([0x26] as const);
/** Wake-up: wakes the cards that are IDLE or in HALT. */
export const WUPA = Object.freeze([0x52] as const);
/** Halt: sends a selected card to HALT, and a woken one back to where it was. */
export const HLTA = Object.freeze([...withCrc([0x50, 0x00])]);
/** The SEL byte of each cascade level. A UID of 4, 7 or 10 bytes takes one, two or three levels. */
const CASCADE_LEVELS = Object.freeze([0x93, 0x95, 0x97]);
/** Stands before three bytes of the UID, at each level but the last. */
const CASCADE_TAG = 0x88;
/** Set in a SAK if the UID goes on at the next level. */
const SAK_CASCADE_BIT = 0x04;
/** The ANTICOLLISION frame of each level. Its NVB (number of valid bits) of 20h says that no bit of the UID is known. */
const ANTICOLLISION = Object.freeze(CASCADE_LEVELS.map((sel) => Object.freeze([sel, 0x20])));
/** The NVB of a SELECT: all 40 bits follow. */
const NVB_ALL = 0x70;
const CRC_OF_NOTHING = crc16([]);
const SELECT_MS = 2;
/** A SELECT takes little over a tick. A long UID needs several, so there the driver looks early, and again if need be. */
const CASCADED_SELECT_MS = 1;

const TYPES_BY_SAK: Readonly<Partial<Record<number, CardType>>> = Object.freeze({
  0x00: "ultralight",
  0x08: "classic-1k",
  0x09: "classic-mini",
  0x18: "classic-4k",
  0x88: "classic-1k",
});

/** Sends REQA or WUPA. Returns the milliseconds to wait for the outcome. */
export function wake(transceiver: Exchanger, command: readonly number[]): number {
  transceiver.stopEncrypting();
  transceiver.send(command, Timeout.selection, SHORT_FRAME);
  return 1;
}

/** The card that was selected, or why none was. */
export type Identification = CardIdentity | "collision" | "damaged";

/**
 * Reads the UID of the one woken card, and selects it. A collision is reported, not resolved: sources disagree on
 * how the chip counts its position, and players are better told to lift a card than given either one.
 */
export function* identify(transceiver: Exchanger): Task<Identification> {
  let uid: Uint8Array | undefined;
  // An index, because for…of is slow on XS.
  for (let level = 0; level < CASCADE_LEVELS.length; level++) {
    transceiver.send(ANTICOLLISION[level] as Bytes, Timeout.selection, WHOLE_BYTES);
    yield 1;
    if (transceiver.outcome !== "answer") return transceiver.outcome === "collision" ? "collision" : "damaged";
    const answer = transceiver.takeAnswer();
    if (answer.length !== 5 || bcc(answer) !== answer[4]) return "damaged";

    // Only a real card acknowledges its UID, so a blend of two can get no further than this.
    const frame = selectFrame(level, answer);
    transceiver.send(frame, Timeout.selection, WHOLE_BYTES);
    yield uid || frame[2] === CASCADE_TAG ? CASCADED_SELECT_MS : SELECT_MS;
    const sak = takeSak(transceiver);
    if (typeof sak !== "number") return sak === "collision" ? sak : "damaged";

    const part = frame.slice(sak & SAK_CASCADE_BIT ? 3 : 2, 6);
    uid = uid ? concatBytes(uid, part) : part;
    if (!(sak & SAK_CASCADE_BIT)) return { uid, uidHex: toHex(uid), sak, type: TYPES_BY_SAK[sak] ?? "unsupported" };
  }
  return "damaged";
}

/** What selects the card with this UID: a frame for each cascade level. */
export function selectFrames(uid: Uint8Array): Uint8Array[] {
  const frames: Uint8Array[] = [];
  const part = new Uint8Array(5);
  for (let at = 0; at < uid.length - 1; at += 3) {
    const isLast = at + 4 === uid.length;
    // At the last level, the UID's four bytes overwrite the tag.
    part[0] = CASCADE_TAG;
    part.set(uid.subarray(at, at + 4), isLast ? 0 : 1);
    part[4] = bcc(part);
    frames.push(selectFrame(frames.length, part));
  }
  return frames;
}

/** How selecting a known card ended. `silence`: no card woke. `other`: one did, but none answered to this UID. */
export type SelectResult = "answer" | "silence" | "other" | "damaged";

/** Wakes and selects a card by its `selectFrames`, whatever else lies on the reader. */
export function* selectKnown(transceiver: Exchanger, frames: readonly Uint8Array[]): Task<SelectResult> {
  yield wake(transceiver, WUPA);
  const woken = transceiver.outcome;
  if (woken === "silence") return woken;

  for (let level = 0; level < frames.length; level++) {
    transceiver.send(frames[level] as Uint8Array, Timeout.selection, WHOLE_BYTES);
    yield frames.length > 1 ? CASCADED_SELECT_MS : SELECT_MS;
    const sak = takeSak(transceiver);
    if (sak === "silence") return woken === "damaged" ? woken : "other";
    // Cards that share a UID's first part all answer, and their SAKs may differ.
    if (sak === "damaged" || (sak === "collision" && level === frames.length - 1)) return "damaged";
  }
  return "answer";
}

/**
 * Sends HLTA, and returns the milliseconds that it is sure to take. An authenticated card understands it only if it is
 * encrypted, so Crypto1 must be switched off afterwards, and not before.
 */
export function startHalt(transceiver: Exchanger): number {
  transceiver.send(HLTA, Timeout.selection, WHOLE_BYTES);
  return 2;
}

/** Halts the card and switches Crypto1 off, as soon as can be, for when another exchange is to follow. */
export function* halt(transceiver: Exchanger): Task {
  startHalt(transceiver);
  yield 1;
  transceiver.stopEncrypting();
}

/** A SELECT frame: SEL, NVB, the five bytes of `part`, which are four of the UID and their BCC, and a CRC. */
function selectFrame(level: number, part: Uint8Array): Uint8Array {
  const frame = new Uint8Array(9);
  frame[0] = CASCADE_LEVELS[level] as number;
  frame[1] = NVB_ALL;
  frame.set(part, 2);
  // This is `withCrc` in half of the time: three words, and then the BCC.
  const crc = extendCrc(crc16OfWords(new Uint16Array(frame.buffer, 0, 3), 0, 3), part[4] as number);
  frame[7] = crc;
  frame[8] = crc >> 8;
  return frame;
}

function takeSak(transceiver: Exchanger): number | Exclude<Outcome, "answer"> {
  if (transceiver.outcome !== "answer") return transceiver.outcome;
  const answer = transceiver.takeAnswer();
  if (answer.length !== 3) return "damaged";
  const sak = answer[0] as number;
  const crc = (answer[1] as number) | ((answer[2] as number) << 8);
  return crc === extendCrc(CRC_OF_NOTHING, sak) ? sak : "damaged";
}

/** The block check character: the XOR of the first four bytes. */
function bcc(part: Uint8Array): number {
  return (part[0] as number) ^ (part[1] as number) ^ (part[2] as number) ^ (part[3] as number);
}

freezeTasks(identify, selectKnown, halt);

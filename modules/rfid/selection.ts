/** ISO 14443-3 type A: waking, identifying, selecting and halting a card. */

import { concatBytes, crc16, toHex, withCrc } from "../io/bytes.js";
import { freezeTasks, type Task } from "./task.js";
import { Patience, type Outcome, type Transceiver } from "./transceiver.js";

export type CardType = "classic-mini" | "classic-1k" | "classic-4k" | "ultralight" | "unsupported";

export interface CardIdentity {
  readonly uid: Uint8Array;
  readonly uidHex: string;
  readonly sak: number;
  /** `ultralight` includes NTAG21x. An `unsupported` card has a UID, but its memory is out of reach. */
  readonly type: CardType;
}

/** Wakes the cards that have not been halted. */
export const REQUEST = Object.freeze([0x26]);
/** Wakes every card. */
export const WAKE_UP = Object.freeze([0x52]);
const SHORT_FRAME_BITS = 7;

const HALT = Object.freeze([...withCrc([0x50, 0x00])]);
const CASCADE_LEVELS = Object.freeze([0x93, 0x95, 0x97]);
const CASCADE_TAG = 0x88;
const UID_CONTINUES = 0x04;
const SELECT_MS = 2;

const TYPES_BY_SAK: Readonly<Partial<Record<number, CardType>>> = Object.freeze({
  0x00: "ultralight",
  0x08: "classic-1k",
  0x09: "classic-mini",
  0x18: "classic-4k",
  0x88: "classic-1k",
});

/** Returns the milliseconds to wait for the outcome. */
export function wake(link: Transceiver, command: readonly number[]): number {
  link.stopEncrypting();
  link.send(command, Patience.selection, SHORT_FRAME_BITS);
  return 1;
}

/**
 * Reads the UID of the one woken card, and selects it. A collision is reported, not resolved: sources disagree on
 * how the chip counts its position, and players are better told to lift a card than given either one.
 */
export function* identify(link: Transceiver): Task<CardIdentity | "collision" | "damaged"> {
  let uid: Uint8Array = new Uint8Array(0);
  for (const level of CASCADE_LEVELS) {
    link.send([level, 0x20], Patience.selection);
    yield 1;
    const { outcome } = link;
    if (outcome !== "answer") return outcome === "collision" ? outcome : "damaged";
    const answer = link.takeAnswer();
    if (answer.length !== 5 || checkByte(answer) !== 0) return "damaged";

    // Only a real card acknowledges its UID, so a blend of two can get no further than this.
    const part = answer.subarray(0, 4);
    link.send(selectFrame(level, part), Patience.selection);
    yield SELECT_MS;
    const sak = takeSak(link);
    if (typeof sak !== "number") return sak === "collision" ? sak : "damaged";

    uid = concatBytes(uid, sak & UID_CONTINUES ? part.subarray(1) : part);
    if (!(sak & UID_CONTINUES)) return { uid, uidHex: toHex(uid), sak, type: TYPES_BY_SAK[sak] ?? "unsupported" };
  }
  return "damaged";
}

/** What selects the card with this UID: a frame for each cascade level. */
export function selectFrames(uid: Uint8Array): Uint8Array[] {
  const levels = CASCADE_LEVELS.slice(0, (uid.length - 1) / 3);
  return levels.map((level, index) => {
    const rest = uid.subarray(3 * index);
    return selectFrame(level, rest.length === 4 ? rest : concatBytes([CASCADE_TAG], rest.subarray(0, 3)));
  });
}

/** `silence`: no card woke. `other`: one did, but this one did not answer to its UID. */
export type Sighting = "answer" | "silence" | "other" | "damaged";

/** Wakes and selects a card by its `selectFrames`, whatever else lies on the reader. */
export function* selectKnown(link: Transceiver, frames: readonly Uint8Array[]): Task<Sighting> {
  yield wake(link, WAKE_UP);
  const woken = link.outcome;
  if (woken === "silence") return woken;

  for (let level = 0; level < frames.length; level++) {
    link.send(frames[level] as Uint8Array, Patience.selection);
    yield SELECT_MS;
    const sak = takeSak(link);
    if (sak === "silence") return woken === "damaged" ? woken : "other";
    // Cards that share a UID's first part all answer, and their SAKs may differ.
    if (sak === "damaged" || (sak === "collision" && level === frames.length - 1)) return "damaged";
  }
  return "answer";
}

/** An authenticated card understands only an encrypted halt, so encryption stops after it. */
export function* halt(link: Transceiver): Task {
  link.send(HALT, Patience.selection);
  yield 1;
  link.stopEncrypting();
}

function selectFrame(level: number, part: Uint8Array): Uint8Array {
  return withCrc(concatBytes([level, 0x70], part, [checkByte(part)]));
}

function takeSak(link: Transceiver): number | Exclude<Outcome, "answer"> {
  if (link.outcome !== "answer") return link.outcome;
  const answer = link.takeAnswer();
  return answer.length === 3 && crc16(answer) === 0 ? (answer[0] ?? 0) : "damaged";
}

function checkByte(bytes: Uint8Array): number {
  let check = 0;
  for (let i = 0; i < bytes.length; i++) check ^= bytes[i] as number;
  return check;
}

freezeTasks(identify, selectKnown, halt);

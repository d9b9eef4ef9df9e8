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
export const SHORT_FRAME_BITS = 7;

const HALT = Object.freeze([...withCrc([0x50, 0x00])]);
const CASCADE_LEVELS = Object.freeze([0x93, 0x95, 0x97]);
const CASCADE_TAG = 0x88;
const UID_CONTINUES = 0x04;

const TYPES_BY_SAK: Readonly<Partial<Record<number, CardType>>> = Object.freeze({
  0x00: "ultralight",
  0x08: "classic-1k",
  0x09: "classic-mini",
  0x18: "classic-4k",
  0x88: "classic-1k",
});

export function* wake(link: Transceiver, command: readonly number[]): Task<Outcome> {
  link.stopEncrypting();
  return yield* link.exchange(command, 1, Patience.selection, SHORT_FRAME_BITS);
}

/**
 * Reads the UID of the one woken card, and selects it. A collision is reported, not resolved: sources disagree on
 * how the chip counts its position, and players are better told to lift a card than given either one.
 */
export function* identify(link: Transceiver): Task<CardIdentity | "collision" | "damaged"> {
  let uid: Uint8Array = new Uint8Array(0);
  for (const level of CASCADE_LEVELS) {
    const outcome = yield* link.exchange([level, 0x20], 1, Patience.selection);
    if (outcome !== "answer") return outcome === "collision" ? outcome : "damaged";
    const answer = link.takeAnswer();
    if (answer.length !== 5 || checkByte(answer) !== 0) return "damaged";

    // Only a real card acknowledges its UID, so a blend of two can get no further than this.
    const part = answer.subarray(0, 4);
    const sak = yield* selectLevel(link, level, part);
    if (typeof sak !== "number") return sak === "collision" ? sak : "damaged";

    uid = concatBytes(uid, sak & UID_CONTINUES ? part.subarray(1) : part);
    if (!(sak & UID_CONTINUES)) return { uid, uidHex: toHex(uid), sak, type: TYPES_BY_SAK[sak] ?? "unsupported" };
  }
  return "damaged";
}

/** Wakes and selects the card with this UID, whatever else lies on the reader. */
export function* selectKnown(link: Transceiver, uid: Uint8Array): Task<"answer" | "silence" | "damaged"> {
  const woken = yield* wake(link, WAKE_UP);
  if (woken === "silence") return woken;

  let rest = uid;
  for (const level of CASCADE_LEVELS) {
    const last = rest.length === 4;
    const sak = yield* selectLevel(link, level, last ? rest : concatBytes([CASCADE_TAG], rest.subarray(0, 3)));
    if (sak === "silence") return woken === "damaged" ? woken : sak;
    // Cards that share a UID's first part all answer, and their SAKs may differ.
    if (sak === "damaged" || (sak === "collision" && last)) return "damaged";
    if (last) break;
    rest = rest.subarray(3);
  }
  return "answer";
}

/** An authenticated card understands only an encrypted halt, so encryption stops after it. */
export function* halt(link: Transceiver): Task {
  yield* link.exchange(HALT, 1, Patience.selection);
  link.stopEncrypting();
}

function* selectLevel(link: Transceiver, level: number, part: Uint8Array): Task<number | Exclude<Outcome, "answer">> {
  const outcome = yield* link.exchange(withCrc([level, 0x70, ...part, checkByte(part)]), 2, Patience.selection);
  if (outcome !== "answer") return outcome;
  const answer = link.takeAnswer();
  return answer.length === 3 && crc16(answer) === 0 ? (answer[0] ?? 0) : "damaged";
}

function checkByte(bytes: Uint8Array): number {
  return bytes.reduce((check, byte) => check ^ byte, 0);
}

freezeTasks(wake, identify, selectKnown, halt, selectLevel);

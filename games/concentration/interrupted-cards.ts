import { concatBytes, int32Bytes, readInt32, sameBytes } from "../../modules/io/bytes.js";
import type { StoredRecord } from "../../modules/storage/record.js";
import type { Records } from "../../modules/storage/records.js";
import { encodeLabel, LABEL_BYTES, type Label } from "./card-format.js";
import { ID_BYTES, uidAt } from "./deck.js";
import { MAX_CARDS } from "./rules.js";
import { bearsTracesOf } from "./torn-write.js";

const MAX_REMEMBERED = 8;
/** Version 1 did not keep what each card held. */
const INTERRUPTED_VERSION = 2;

/** Added to the stored number, which is at most 64, for a card that replaces a lost one. */
const REPLACES_BIT = 0x80;

/** A write that is about to begin, or that began and did not finish: the card, and the label that it is to get. */
export interface Attempt extends Label {
  readonly uid: Uint8Array;
  /** Whether the card stands in for a lost one, and so must have this very number. */
  readonly replaces: boolean;
  /** What the card held, if that is known. */
  readonly before: Uint8Array | undefined;
}

/** A card that has just been read. */
export interface Contents {
  readonly uid: Uint8Array;
  /** The 32 bytes of its label's place. */
  readonly data: Uint8Array;
  /** The size of its blocks or pages. */
  readonly unitBytes: number;
  /** Whether any card that holds these bytes may be overwritten. */
  readonly expendable: boolean;
}

/**
 * The cards whose writing began and did not finish. A half-written card looks like somebody else's, so each card is
 * noted here before its first write, and removed once it is enrolled. Those that remain may be written again, if they
 * hold what that write could have left.
 */
export class InterruptedCards {
  readonly #record: StoredRecord;
  #attempts: readonly Attempt[];

  /**
   * Loads the list. `isEnrolled` finds the cards whose enrolment was complete when the power went, which are dropped.
   */
  constructor(records: Records, isEnrolled: (uid: Uint8Array, label: Label) => boolean) {
    this.#record = records.open("interrupted", INTERRUPTED_VERSION);
    this.#attempts = (this.#record.load(decode) ?? []).filter((attempt) => !isEnrolled(attempt.uid, attempt));
  }

  /** The latest interrupted write that could have left this card as it is. */
  find(card: Contents): Attempt | undefined {
    return this.#attempts
      .slice(-MAX_REMEMBERED)
      .reverse()
      .find((attempt) => couldHaveLeft(attempt, card));
  }

  mentionsDeck(id: number): boolean {
    return this.#attempts.some(({ deckId }) => deckId === id);
  }

  /**
   * Notes a write before it begins, in place of the one that it `resumes`. It is kept beside the last eight, and
   * displaces one only if it is interrupted.
   */
  begin(attempt: Attempt, resumes: Attempt | undefined): void {
    const attempts = [...this.#without(resumes).slice(-MAX_REMEMBERED), attempt];
    this.#save(attempts);
    this.#attempts = attempts;
  }

  /** Removes a write whose card has been enrolled. */
  finish(attempt: Attempt): void {
    this.#attempts = this.#without(attempt);
    this.#save(this.#attempts);
  }

  #without(attempt: Attempt | undefined): Attempt[] {
    return this.#attempts.filter((other) => other !== attempt);
  }

  #save(attempts: readonly Attempt[]): void {
    // Newer firmware's list is left alone. Refusing every new card would cost more than a list that lasts until a restart.
    if (this.#record.state === "newer") return;
    this.#record.save(concatBytes(...attempts.map(encode)));
  }
}

function couldHaveLeft(attempt: Attempt, { uid, data, unitBytes, expendable }: Contents): boolean {
  if (!sameBytes(attempt.uid, uid)) return false;
  const { before } = attempt;
  const untouched = before ? sameBytes(data, before) : expendable;
  return untouched || bearsTracesOf({ before, after: encodeLabel(attempt), unitBytes }, data);
}

function encode({ deckId, number, replaces, uid, before = new Uint8Array(0) }: Attempt): Uint8Array {
  const numberByte = number | (replaces ? REPLACES_BIT : 0);
  return concatBytes(int32Bytes(deckId), [numberByte, uid.length], uid, [before.length], before);
}

function decode(bytes: Uint8Array, version: number): Attempt[] | undefined {
  const attempts: Attempt[] = [];
  for (let offset = 0; offset < bytes.length;) {
    const deckId = readInt32(bytes, offset);
    const numberByte = bytes[offset + ID_BYTES] ?? 0;
    const number = numberByte & ~REPLACES_BIT;
    const uid = uidAt(bytes, offset + ID_BYTES + 1);
    if (!uid || number < 1 || number > MAX_CARDS || attempts.length > MAX_REMEMBERED) return undefined;
    offset += ID_BYTES + 2 + uid.length;

    let before: Uint8Array | undefined;
    if (version > 1) {
      const length = bytes[offset];
      if ((length !== 0 && length !== LABEL_BYTES) || offset + length >= bytes.length) return undefined;
      if (length > 0) before = bytes.subarray(offset + 1, offset + 1 + length);
      offset += 1 + length;
    }
    attempts.push({ deckId, number, replaces: numberByte >= REPLACES_BIT, uid, before });
  }
  return attempts;
}

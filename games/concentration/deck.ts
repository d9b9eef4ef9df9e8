import { concatBytes, int32Bytes, readInt32, type Bytes } from "../../modules/io/bytes.js";
import { MAX_CARDS } from "./rules.js";

export const ID_BYTES = 4;

/** Reads a UID that is stored as its length and its bytes. */
export function uidAt(bytes: Uint8Array, offset: number): Uint8Array | undefined {
  const length = bytes[offset] ?? 0;
  const uid = bytes.subarray(offset + 1, offset + 1 + length);
  return uid.length === length && (length === 4 || length === 7 || length === 10) ? uid : undefined;
}

/** A deck's ID and its cards' UIDs, kept in memory as they are stored, which costs the fewest XS slots. */
export class Deck {
  readonly bytes: Uint8Array;
  readonly id: number;
  readonly size: number;
  /** Where each card's entry starts in `bytes`, and where the last ends, so that a tap need not walk through them. */
  readonly #offsets: Uint16Array;

  private constructor(bytes: Uint8Array, offsets: Uint16Array) {
    this.bytes = bytes;
    this.id = readInt32(bytes, 0);
    this.size = offsets.length - 1;
    this.#offsets = offsets;
  }

  static empty(id: number): Deck {
    return new Deck(int32Bytes(id), Uint16Array.of(ID_BYTES));
  }

  static decode(bytes: Uint8Array): Deck | undefined {
    const offsets = [ID_BYTES];
    let offset = ID_BYTES;
    for (let uid = uidAt(bytes, offset); uid && offsets.length <= MAX_CARDS; uid = uidAt(bytes, offset)) {
      offset += 1 + uid.length;
      offsets.push(offset);
    }
    return offset === bytes.length ? new Deck(bytes, Uint16Array.from(offsets)) : undefined;
  }

  /** Whether it has at least two cards, and so can be played. */
  get hasPair(): boolean {
    return this.size >= 2;
  }

  /** The UID of the card with this number, counted from 1. */
  uidOf(number: number): Uint8Array | undefined {
    if (number < 1 || number > this.size) return undefined;
    return this.bytes.subarray((this.#offsets[number - 1] as number) + 1, this.#offsets[number]);
  }

  /** A copy of the deck with this card as `number`, which is the next free one or that of a card to replace. */
  with(number: number, uid: Bytes): Deck {
    const start = this.#offsets[number - 1] ?? this.bytes.length;
    const end = this.#offsets[number] ?? start;
    const bytes = concatBytes(this.bytes.subarray(0, start), [uid.length], uid, this.bytes.subarray(end));
    const offsets = new Uint16Array(Math.max(this.size, number) + 1);
    offsets.set(this.#offsets);
    for (let next = number; next < offsets.length; next++) {
      offsets[next] = (this.#offsets[next] ?? start) + bytes.length - this.bytes.length;
    }
    return new Deck(bytes, offsets);
  }
}

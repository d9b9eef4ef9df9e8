import { int32Bytes, readInt32, sameBytes, type Bytes } from "../io/bytes.js";
import type { StoredRecord } from "../storage/record.js";
import type { Records } from "../storage/records.js";

const RECORD = "enrolled";
const VERSION = 1;

// An entry is a card's key, its UID's length, and the UID padded with zeros.
const LENGTH_AT = 4;
const UID_AT = 5;
const ENTRY_BYTES = 15;
const UID_LENGTHS = Object.freeze([4, 7, 10]);
/** Past this, the entries of the rows that were removed longest ago are dropped. */
const MAX_ENTRIES = 300;

function checked(payload: Uint8Array): Uint8Array | undefined {
  if (payload.length % ENTRY_BYTES !== 0 || payload.length > MAX_ENTRIES * ENTRY_BYTES) return undefined;
  for (let at = 0; at < payload.length; at += ENTRY_BYTES) {
    if (!UID_LENGTHS.includes(payload[at + LENGTH_AT] ?? 0)) return undefined;
  }
  return payload;
}

/**
 * Which real card stands for each row of the spreadsheet. Entries are stored by name and not by place, so rows can be
 * added, removed and reordered. That of a removed row is kept, in case the row comes back.
 */
export class EnrolledCards {
  readonly #record: StoredRecord;
  readonly #keys: readonly number[];
  /** An entry for each row, and then those of removed rows. An empty entry has a length of 0. */
  readonly #entries: Uint8Array;

  /** `keys` has each row's key. */
  constructor(records: Records, keys: readonly number[]) {
    this.#record = records.open(RECORD, VERSION);
    this.#keys = keys;
    const stored = this.#record.load(checked) ?? new Uint8Array(0);
    const entries = new Uint8Array(MAX_ENTRIES * ENTRY_BYTES);
    let end = keys.length * ENTRY_BYTES;
    for (let at = 0; at < stored.length; at += ENTRY_BYTES) {
      const entry = stored.subarray(at, at + ENTRY_BYTES);
      const row = keys.indexOf(readInt32(stored, at));
      if (row >= 0) {
        entries.set(entry, row * ENTRY_BYTES);
      } else if (end < entries.length) {
        entries.set(entry, end);
        end += ENTRY_BYTES;
      }
    }
    this.#entries = entries.slice(0, end);
  }

  has(row: number): boolean {
    return this.#entries[row * ENTRY_BYTES + LENGTH_AT] !== 0;
  }

  /** How many rows have a card. */
  get count(): number {
    let count = 0;
    for (let row = 0; row < this.#keys.length; row++) if (this.has(row)) count++;
    return count;
  }

  /** The first row that has no card. */
  get firstMissing(): number | undefined {
    for (let row = 0; row < this.#keys.length; row++) if (!this.has(row)) return row;
    return undefined;
  }

  /** It is empty for a row that has no card. */
  uidOf(row: number): Uint8Array {
    const at = row * ENTRY_BYTES;
    return this.#entries.subarray(at + UID_AT, at + UID_AT + (this.#entries[at + LENGTH_AT] ?? 0));
  }

  rowOf(uid: Bytes): number | undefined {
    const entry = this.#entryOf(uid);
    return entry !== undefined && entry < this.#keys.length ? entry : undefined;
  }

  /** Gives a row this card, in place of any that it had. A row that had the card before is left with none. */
  set(row: number, uid: Bytes): void {
    const earlier = this.#entryOf(uid);
    if (earlier !== undefined) this.#empty(earlier);
    this.#empty(row);
    this.#entries.set(int32Bytes(this.#keys[row] ?? 0), row * ENTRY_BYTES);
    this.#entries[row * ENTRY_BYTES + LENGTH_AT] = uid.length;
    this.#entries.set(uid, row * ENTRY_BYTES + UID_AT);
  }

  /** Throws a `StorageError` if it cannot. The cards are then known only until the power goes. */
  save(): void {
    const entries = this.#entries;
    const payload = entries.slice();
    let end = 0;
    for (let at = 0; at < entries.length; at += ENTRY_BYTES) {
      if (entries[at + LENGTH_AT] === 0) continue;
      if (end !== at) payload.copyWithin(end, at, at + ENTRY_BYTES);
      end += ENTRY_BYTES;
    }
    this.#record.save(payload.subarray(0, end));
  }

  /** Forgets every card. If it cannot, it throws a `StorageError` and forgets none. */
  erase(): void {
    this.#record.erase();
    this.#entries.fill(0);
  }

  #empty(entry: number): void {
    this.#entries.fill(0, entry * ENTRY_BYTES, (entry + 1) * ENTRY_BYTES);
  }

  #entryOf(uid: Bytes): number | undefined {
    // A player is waiting, so one byte rules most entries out. It is the second, because the first is often the maker's.
    const entries = this.#entries;
    const second = uid[1];
    for (let at = 0, end = entries.length; at < end; at += ENTRY_BYTES) {
      if (entries[at + UID_AT + 1] !== second) continue;
      if (sameBytes(this.uidOf(at / ENTRY_BYTES), uid)) return at / ENTRY_BYTES;
    }
    return undefined;
  }
}

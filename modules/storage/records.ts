import type { KeyValueStore } from "../io/classes.js";
import { StoredRecord } from "./record.js";
import { NUMBER_VERSION, StoredNumber } from "./stored-number.js";

/** The ESP32's keys have 15 characters, and a record adds two. */
const MAX_NAME_LENGTH = 13;

/** All of a machine's records, so that one place can report on them. */
export class Records {
  /** The open records that belong in a backup. */
  readonly portable: StoredRecord[] = [];
  readonly #store: KeyValueStore;
  readonly #opened: StoredRecord[] = [];
  readonly #numbers: StoredNumber[] = [];
  #unavailable: string | undefined;

  /** Keeps the records in `store`. A game is given its `Records` among its services. */
  constructor(store: KeyValueStore) {
    this.#store = store;
  }

  /**
   * Opens a store. If that fails, every record is empty and refuses to be saved, and `problems` says why.
   *
   * @internal
   */
  static opening(openStore: () => KeyValueStore): Records {
    try {
      return new Records(openStore());
    } catch (error) {
      const cause = error instanceof Error ? error.message : "?";
      const refuse = (): never => {
        throw new Error("storage cannot be opened");
      };
      const records = new Records({ read: (): undefined => undefined, write: refuse, delete: refuse });
      records.#unavailable = `storage is full or holds another program's data (${cause}), so nothing is kept`;
      return records;
    }
  }

  /** Whether the store could be opened. */
  get available(): boolean {
    return this.#unavailable === undefined;
  }

  /**
   * Opens a record. `name` has at most 13 characters, and `version` is that of the payload's format, from 1. With
   * `portable: false`, the record is left out of backups.
   */
  open(name: string, version: number, { portable = true } = {}): StoredRecord {
    const record = new StoredRecord(this.#store, name, version);
    this.#opened.push(record);
    if (portable) this.portable.push(record);
    return record;
  }

  /**
   * Opens a number that outlasts a power cut. `name` is up to 13 small letters, digits and hyphens.
   *
   * @example
   * ```ts
   * const best = services.records.number("best");
   * if (best.keepHighest(score)) services.console.print(`A new record: ${best.value}`);
   * ```
   */
  number(name: string): StoredNumber {
    const opened = this.#numbers.find((each) => each.name === name);
    if (opened) return opened;
    if (!/^[a-z0-9-]+$/.test(name) || name.length > MAX_NAME_LENGTH) {
      throw new RangeError(
        `"${name}" cannot name a number: use up to ${MAX_NAME_LENGTH} small letters, digits and hyphens`,
      );
    }
    if (this.#opened.some((record) => record.name === name))
      throw new RangeError(`The record "${name}" is already in use`);
    const number = new StoredNumber(this.open(name, NUMBER_VERSION));
    this.#numbers.push(number);
    return number;
  }

  /** A sentence for each record that is damaged, from newer firmware or not stored, or one if the store cannot be opened. */
  get problems(): string[] {
    if (this.#unavailable) return [`${this.#unavailable}; see erase-storage`];
    const unreadable = this.#opened.flatMap(({ name, state }) => {
      if (state === "newer") return [`${name} was stored by newer firmware, and is left alone`];
      return state === "damaged" ? [`${name} is damaged`] : [];
    });
    return [...unreadable, ...this.#numbers.flatMap(({ problem }) => problem ?? [])];
  }
}

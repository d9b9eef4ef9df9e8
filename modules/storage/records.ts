import type { KeyValueStore } from "../io/classes.js";
import { StoredRecord } from "./record.js";

/** All of a machine's records, so that one place can report on them. */
export class Records {
  /** Those that belong in a backup. */
  readonly portable: StoredRecord[] = [];
  readonly #store: KeyValueStore;
  readonly #opened: StoredRecord[] = [];

  constructor(store: KeyValueStore) {
    this.#store = store;
  }

  /** `name` has at most 13 characters. `version` is that of the payload's format, from 1. */
  open(name: string, version: number, { portable = true } = {}): StoredRecord {
    const record = new StoredRecord(this.#store, name, version);
    this.#opened.push(record);
    if (portable) this.portable.push(record);
    return record;
  }

  get problems(): string[] {
    return this.#opened.flatMap(({ name, state }) => {
      if (state === "newer") return [`${name} was stored by newer firmware, and is left alone`];
      return state === "damaged" ? [`${name} is damaged`] : [];
    });
  }
}

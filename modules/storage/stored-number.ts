import { StorageError, type StoredRecord } from "./record.js";

/** The payload is one IEEE 754 double, low byte first. @internal */
export const NUMBER_VERSION = 1;
const NUMBER_BYTES = 8;

function decode(payload: Uint8Array): number | undefined {
  if (payload.length !== NUMBER_BYTES) return undefined;
  const value = new DataView(payload.buffer, payload.byteOffset).getFloat64(0, true);
  return Number.isFinite(value) ? value : undefined;
}

/** A number that outlasts a power cut, such as a best score or a best time. `Records.number` opens one. */
export class StoredNumber {
  /** The name that it is stored under. */
  readonly name: string;
  readonly #record: StoredRecord;
  #value: number | undefined;
  #problem: string | undefined;

  /** @internal */
  constructor(record: StoredRecord) {
    this.name = record.name;
    this.#record = record;
    this.#value = record.load(decode);
  }

  /** It is 0 until it has been set. Each change is a write to flash, so do not change it on a timer. */
  get value(): number {
    return this.#value ?? 0;
  }

  set value(value: number) {
    if (!Number.isFinite(value)) throw new RangeError(`${this.name} cannot be ${value}`);
    if (value === this.#value) return;
    this.#value = value;
    const payload = new Uint8Array(NUMBER_BYTES);
    new DataView(payload.buffer).setFloat64(0, value, true);
    try {
      this.#record.save(payload);
      this.#problem = undefined;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      this.#problem = error.message;
    }
  }

  /** False until it has first been set. */
  get isSet(): boolean {
    return this.#value !== undefined;
  }

  /** Why the last change could not be stored. The game goes on with the new value, and `status` gives the reason. */
  get problem(): string | undefined {
    return this.#problem;
  }

  /** For a score: keeps `score` if it is higher than the value so far. Returns whether it was. */
  keepHighest(score: number): boolean {
    const isRecord = score > this.value;
    if (isRecord) this.value = score;
    return isRecord;
  }

  /** For a time: keeps `time` if it is the first, or the lowest so far. Returns whether it was. */
  keepLowest(time: number): boolean {
    const isRecord = !this.isSet || time < this.value;
    if (isRecord) this.value = time;
    return isRecord;
  }
}

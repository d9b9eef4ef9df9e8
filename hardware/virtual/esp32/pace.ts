/**
 * Node cannot count byte codes, so a slow processor pays for its callbacks and its IO calls instead. These figures
 * slow an IR scan about as much as counting its byte codes on XS does.
 */
const CODES_PER_CALLBACK = 150;
const CODES_PER_IO_CALL = 55;

/** The time that JavaScript itself takes. It is none, until a fault says otherwise. It outlasts restarts. */
export class Pace {
  /** The microseconds that one byte code takes. */
  usPerCode = 0;
  /** How long a garbage collection holds everything up, and how often there is one. */
  collectionUs = 0;
  collectEveryUs = 0;
  #collectedAtUs = -Infinity;

  /** Whether JavaScript takes no time. */
  get isInstant(): boolean {
    return this.usPerCode === 0 && this.collectionUs === 0;
  }

  /** The time from a callback's start to its first IO call. */
  get callbackUs(): number {
    return CODES_PER_CALLBACK * this.usPerCode;
  }

  /** The time before an IO call. A collection comes at any allocation, so it can fall between any two calls. */
  beforeIoCallUs(nowUs: number): number {
    const codesUs = CODES_PER_IO_CALL * this.usPerCode;
    if (this.collectionUs === 0 || nowUs < this.#collectedAtUs + this.collectEveryUs) return codesUs;
    this.#collectedAtUs = nowUs + this.collectionUs;
    return codesUs + this.collectionUs;
  }
}

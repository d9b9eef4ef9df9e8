import type { AnalogInputs } from "./analog-inputs.js";
import type { Analog } from "./classes.js";

/** Two readings within this many levels of each other are the same but for noise. It is four standard deviations. */
export const NEAR = 10;

/** One pin, and what it gave. XS walks a linked list in a fifth fewer byte codes than an array. */
interface Entry {
  readonly index: number;
  readonly input: Analog;
  counts: number;
  readonly next: Entry | undefined;
}

/** A remembered reading of some analog pins. Checking the pins against it costs far less than decoding a new one. */
export class LastReading {
  readonly #inputs: AnalogInputs;
  readonly #first: Entry | undefined;
  /** `NEAR` in ADC counts, squared. */
  readonly #nearSquared: number;

  constructor(inputs: AnalogInputs) {
    this.#inputs = inputs;
    this.#first = inputs.pins.reduceRight<Entry | undefined>(
      (next, input, index) => ({ index, input, counts: 0, next }),
      undefined,
    );
    this.#nearSquared = inputs.countsOf(NEAR) * inputs.countsOf(NEAR);
  }

  /** Remembers a level for each pin. */
  set(levels: Int16Array): void {
    let entry;
    for (entry = this.#first; entry; entry = entry.next) {
      entry.counts = this.#inputs.countsOf(levels[entry.index] as number);
    }
  }

  /**
   * Reads each pin once, and returns whether all are still `NEAR` their remembered levels. If not, it fills `levels`.
   * This is the hot path of an idle machine, so until a pin has changed it scales nothing and stores nothing.
   */
  stillHolds(levels: Int16Array): boolean {
    const nearSquared = this.#nearSquared;
    let entry = this.#first;
    let change;
    while (entry) {
      change = (entry.input.read() as number) - entry.counts;
      // Squaring tests both signs with one comparison. A failed conversion gives NaN, which is near nothing.
      if (!(change * change <= nearSquared)) return this.#finishReading(entry, change, levels);
      entry = entry.next;
    }
    return true;
  }

  /** The pins before the one that changed keep their remembered levels, and those after it are read. */
  #finishReading(changed: Entry, change: number, levels: Int16Array): false {
    const inputs = this.#inputs;
    let entry;
    for (entry = this.#first as Entry; entry !== changed; entry = entry.next as Entry) {
      levels[entry.index] = inputs.levelOf(entry.counts);
    }
    levels[changed.index] = inputs.levelOf(Number.isNaN(change) ? undefined : changed.counts + change);
    for (entry = changed.next; entry; entry = entry.next) levels[entry.index] = inputs.levelOf(entry.input.read());
    return false;
  }
}

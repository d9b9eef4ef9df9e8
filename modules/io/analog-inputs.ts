import type { Analog, AnalogClass } from "./classes.js";

/** The highest level. Readings are scaled to it, whatever the ADC's resolution. */
export const FULL_SCALE = 1023;
/** The level of a conversion that failed. It is above every real one. */
export const FAILED = 0x2000;
/** Two readings within this many levels of each other are the same but for noise. It is four standard deviations. */
export const NEAR = 10;

/** Analog pins that are read together. */
export class AnalogInputs {
  readonly #inputs: Analog[] = [];
  /** Levels per ADC count, in 16.16 fixed point, because the ESP32 does JavaScript's floating point in software. */
  readonly #scale: number;
  /** `NEAR` in ADC counts, squared. */
  readonly #nearSquared: number;

  constructor(io: AnalogClass, pins: readonly number[]) {
    try {
      for (const pin of pins) this.#inputs.push(new io({ pin }));
    } catch (error) {
      this.close();
      throw error;
    }
    this.#scale = Math.round((FULL_SCALE << 16) / (2 ** (this.#inputs[0]?.resolution ?? 1) - 1));
    this.#nearSquared = (Math.round((NEAR << 16) / this.#scale) ** 2) | 0;
  }

  /** Fills `levels` with a reading of each pin. Returns whether every conversion worked. */
  read(levels: Int16Array): boolean {
    const inputs = this.#inputs;
    const scale = this.#scale;
    const count = inputs.length;
    let complete = true;
    // Every scan runs this loop, so it is written for speed. Its variables are declared outside it, because XS would
    // create them anew at every turn, and `level` is assigned where it is tested, which saves fetching it again.
    let i, level;
    for (i = 0; i < count; ++i) {
      if ((level = (inputs[i] as Analog).read()) === undefined) {
        levels[i] = FAILED;
        complete = false;
      } else {
        levels[i] = (level = (level * scale + 0x8000) >> 16) < FULL_SCALE ? level : FULL_SCALE;
      }
    }
    return complete;
  }

  /** Turns levels back into ADC counts, for `areNear`. */
  toCounts(levels: Int16Array, counts: Int32Array): void {
    const scale = this.#scale;
    for (let i = 0; i < levels.length; ++i) counts[i] = ((levels[i] as number) << 16) / scale;
  }

  /**
   * Reads the pins, and returns whether each is still `NEAR` these counts. It stops at the first that is not.
   * This is the hot path of an idle machine, so it scales nothing and stores nothing.
   */
  areNear(counts: Int32Array): boolean {
    const inputs = this.#inputs;
    const nearSquared = this.#nearSquared;
    const length = inputs.length;
    let i = 0;
    let change;
    do {
      change = ((inputs[i] as Analog).read() as number) - (counts[i] as number);
      // Squaring tests both signs with one comparison. A failed conversion gives NaN, which is near nothing.
    } while (change * change <= nearSquared && ++i < length);
    return i === length;
  }

  close(): void {
    for (const input of this.#inputs.splice(0)) input.close();
  }
}

import type { Analog, AnalogClass } from "./classes.js";

/** The highest level. Readings are scaled to it, whatever the ADC's resolution. */
export const FULL_SCALE = 1023;
/** The level of a conversion that failed. It is above every real one. */
export const FAILED = 0x2000;

/** Analog pins that are read together. */
export class AnalogInputs {
  readonly #inputs: Analog[] = [];
  /** Levels per ADC count, in 16.16 fixed point, because the ESP32 does JavaScript's floating point in software. */
  readonly #scale: number;

  constructor(io: AnalogClass, pins: readonly number[]) {
    try {
      for (const pin of pins) this.#inputs.push(new io({ pin }));
    } catch (error) {
      this.close();
      throw error;
    }
    this.#scale = Math.round((FULL_SCALE << 16) / (2 ** (this.#inputs[0]?.resolution ?? 1) - 1));
  }

  /** The open pins, in order. */
  get pins(): readonly Analog[] {
    return this.#inputs;
  }

  /** The level of one conversion. */
  levelOf(counts: number | undefined): number {
    if (counts === undefined) return FAILED;
    return Math.min((counts * this.#scale + 0x8000) >> 16, FULL_SCALE);
  }

  /** The ADC counts that give a level. */
  countsOf(level: number): number {
    return Math.round((level << 16) / this.#scale) | 0;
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

  close(): void {
    for (const input of this.#inputs.splice(0)) input.close();
  }
}

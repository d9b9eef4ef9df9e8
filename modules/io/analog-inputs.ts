import type { Analog, AnalogClass } from "./classes.js";

/** Levels are scaled to this, whatever the converter's resolution. */
export const FULL_SCALE = 1023;
/** The level of a conversion that failed. It is above every real one. */
export const FAILED = 0x2000;

/** Analog pins that are read together. */
export class AnalogInputs {
  readonly #inputs: Analog[] = [];
  /** In 65,536ths: the ESP32 does JavaScript's fractions in software. */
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

  /** Returns whether every conversion worked. */
  read(levels: Int16Array): boolean {
    const inputs = this.#inputs;
    const scale = this.#scale;
    const count = inputs.length;
    let complete = true;
    // Declared outside the loop, because XS would make each anew at every turn.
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

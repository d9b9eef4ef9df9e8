import { FULL_SCALE } from "../io/analog-inputs.js";
import type { Analog, AnalogClass } from "../io/classes.js";
import { CHANNELS } from "./codes.js";

/** A change of up to this many levels, of 1023, is taken for noise. */
const NOISE_LEVELS = 16;
/** Failed conversions in a row after which a channel counts as dead. */
const FAILURES_WHEN_DEAD = 100;

/** The five photoresistors. Reading them is apart from scaling the result, which an empty slot seldom needs. */
export class Sensors {
  /** Each channel's last scaled reading, from 0 to 1023. */
  readonly levels = new Int16Array(CHANNELS);
  readonly #inputs: Analog[] = [];
  /** The ADC's latest counts, with `undefined` for a conversion that failed. */
  readonly #counts: (number | undefined)[] = [0, 0, 0, 0, 0];
  /** The counts that `levels` were scaled from. */
  readonly #scaledCounts = new Int32Array(CHANNELS);
  readonly #failures = new Uint8Array(CHANNELS);
  /** Levels per count, in 16.16 fixed point, because the ESP32 does JavaScript's floating point in software. */
  readonly #scale: number;
  readonly #noiseCounts: number;

  constructor(io: AnalogClass, pins: readonly number[]) {
    try {
      pins.forEach((pin) => this.#inputs.push(new io({ pin })));
    } catch (error) {
      this.close();
      throw error;
    }
    const maxCount = 2 ** (this.#inputs[0]?.resolution ?? 1) - 1;
    this.#scale = Math.round((FULL_SCALE << 16) / maxCount);
    this.#noiseCounts = Math.round((NOISE_LEVELS * maxCount) / FULL_SCALE);
  }

  /** Reads each sensor. Returns whether all five are within noise of `levels`, which it leaves as they are. */
  read(): boolean {
    const inputs = this.#inputs;
    const counts = this.#counts;
    const scaledCounts = this.#scaledCounts;
    const noise = this.#noiseCounts;
    let unchanged = true;
    // This runs 1,000 times a second, so for speed its variables are declared once, and assigned where they are used.
    // A failed conversion makes the change NaN, which is within no range.
    let channel, change;
    for (channel = 0; channel < CHANNELS; ++channel) {
      change = ((counts[channel] = (inputs[channel] as Analog).read()) as number) - (scaledCounts[channel] as number);
      if (!(change <= noise && change >= -noise)) unchanged = false;
    }
    return unchanged;
  }

  /** Brings `levels` up to date with the last `read`. Returns whether every conversion worked. */
  scale(): boolean {
    const counts = this.#counts;
    if (counts.includes(undefined)) {
      this.#scaleSome();
      return false;
    }
    const { levels } = this;
    const scale = this.#scale;
    let channel, level;
    for (channel = 0; channel < CHANNELS; ++channel) {
      level = ((counts[channel] as number) * scale + 0x8000) >> 16;
      levels[channel] = level < FULL_SCALE ? level : FULL_SCALE;
    }
    this.#scaledCounts.set(counts as number[]);
    this.#failures.fill(0);
    return true;
  }

  /** Whether a channel's conversions keep failing. */
  isFailing(channel: number): boolean {
    return this.#failures[channel] === FAILURES_WHEN_DEAD;
  }

  close(): void {
    for (const input of this.#inputs.splice(0)) input.close();
  }

  /** Scales the conversions that worked, and counts those that failed. */
  #scaleSome(): void {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const count = this.#counts[channel];
      const failures = count === undefined ? (this.#failures[channel] ?? 0) + 1 : 0;
      this.#failures[channel] = Math.min(failures, FAILURES_WHEN_DEAD);
      if (count !== undefined) this.levels[channel] = Math.min((count * this.#scale + 0x8000) >> 16, FULL_SCALE);
    }
  }
}

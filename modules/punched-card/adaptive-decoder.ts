import { LEAST_CONTRAST, type Calibration } from "./calibration.js";
import { canonical, CHANNELS, CODE_ALL, isCard, type Decoder } from "./codes.js";

/**
 * As shares of the way from dark to light. A skewed card uncovers one sensor before another, so the gap between the
 * two is wide enough that no resting place of the card leaves one hole lit and another still dark.
 */
const DARK_BELOW = 0.2;
const LIT_ABOVE = 0.7;
/** A channel that has reached a level may stray this much further before it has left it. */
const HYSTERESIS = 0.06;
const SETTLED_MS = 40;

/** With every channel at least this bright, the slot is taken for empty under a dimmer light. */
const DIMMED_ABOVE = 0.4;
const FOLLOW_BRIGHTER_MS = 300;
const FOLLOW_DIMMER_MS = 5000;
const FOLLOW_DARK_MS = 2000;

/** Takes a code as soon as all five channels have settled at a known level, and never guesses. */
export class AdaptiveDecoder implements Decoder {
  code: number | undefined;
  pattern: number | undefined;
  readonly #dark: Float32Array;
  readonly #light: Float32Array;
  /** A bit for each channel that is at its dark level, and for each that is at its light level. */
  #darkBits = 0;
  #litBits = 0;
  #settledMs = 0;

  constructor({ dark, light }: Calibration, code?: number) {
    this.#dark = Float32Array.from(dark);
    this.#light = Float32Array.from(light);
    this.code = code;
  }

  update(readings: Int16Array, ms: number): void {
    let darkBits = 0;
    let litBits = 0;
    let dimmest = 1;
    for (let channel = 0; channel < CHANNELS; channel++) {
      const bit = 1 << channel;
      const dark = this.#dark[channel] ?? 0;
      const share = ((readings[channel] ?? 0) - dark) / ((this.#light[channel] ?? 0) - dark);
      if (share <= DARK_BELOW + (this.#darkBits & bit ? HYSTERESIS : 0)) darkBits |= bit;
      else if (share >= LIT_ABOVE - (this.#litBits & bit ? HYSTERESIS : 0)) litBits |= bit;
      if (share < dimmest) dimmest = share;
    }
    this.#darkBits = darkBits;
    this.#litBits = litBits;

    const pattern = (darkBits | litBits) === CODE_ALL ? litBits : undefined;
    this.#settledMs = pattern === this.pattern ? Math.min(this.#settledMs + ms, SETTLED_MS) : 0;
    this.pattern = pattern;
    const settled = pattern !== undefined && this.#settledMs === SETTLED_MS;
    // Once a card has been read, nothing that it shows on its way out counts.
    if (settled && (pattern === CODE_ALL || this.code === undefined || !isCard(this.code)))
      this.code = canonical(pattern);
    if (settled || dimmest >= DIMMED_ABOVE) this.#followDrift(readings, ms, dimmest >= DIMMED_ABOVE);
  }

  thresholds(channel: number): { dark: number; light: number } {
    const dark = this.#dark[channel] ?? 0;
    const contrast = (this.#light[channel] ?? 0) - dark;
    return { dark: dark + DARK_BELOW * contrast, light: dark + LIT_ABOVE * contrast };
  }

  #followDrift(readings: Int16Array, ms: number, slotEmpty: boolean): void {
    for (let channel = 0; channel < CHANNELS; channel++) {
      const reading = readings[channel] ?? 0;
      const dark = this.#dark[channel] ?? 0;
      const light = this.#light[channel] ?? 0;
      if (slotEmpty) {
        const followed = light + ((reading - light) * ms) / (reading > light ? FOLLOW_BRIGHTER_MS : FOLLOW_DIMMER_MS);
        this.#light[channel] = Math.max(followed, dark + LEAST_CONTRAST);
      } else if (this.#darkBits & (1 << channel) && this.#litBits !== 0) {
        // Only beside a lit hole is a dark channel sure to be behind card, and not behind the edge of a hole.
        this.#dark[channel] = Math.min(dark + ((reading - dark) * ms) / FOLLOW_DARK_MS, light - LEAST_CONTRAST);
      }
    }
  }
}

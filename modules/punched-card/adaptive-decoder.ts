import { MIN_CONTRAST, type Calibration } from "./calibration.js";
import { canonical, CHANNELS, CODE_ALL, isCard, type Decoder } from "./codes.js";

/**
 * The two thresholds, as shares of the way from a channel's dark level to its light one. A skewed card uncovers one
 * sensor before another, so they are far enough apart that no position of it leaves one hole lit and another dark.
 */
const DARK_BELOW = 0.2;
const LIT_ABOVE = 0.7;
/** A channel that has reached a level may stray this much further before it has left it. */
const HYSTERESIS = 0.06;
/** How long a pattern must last to be taken as a code. */
const SETTLED_MS = 40;

/** With every channel at least this bright, the slot is taken for empty under a dimmer light. */
const DIMMED_ABOVE = 0.4;
/** The time constants with which the calibrated levels follow drift. */
const FOLLOW_BRIGHTER_MS = 300;
const FOLLOW_DIMMER_MS = 5000;
const FOLLOW_DARK_MS = 2000;

/** Takes a code as soon as all five channels have settled at a known level, and never guesses. */
export class AdaptiveDecoder implements Decoder {
  code: number | undefined;
  pattern: number | undefined;
  looksEmpty = false;
  readonly #dark: Float32Array;
  readonly #light: Float32Array;
  /** A bit for each channel that is at its dark level, and for each that is at its light level. */
  #darkBits = 0;
  #litBits = 0;
  #settledMs = 0;
  /** Each channel's thresholds as integers, so that a reading needs no floating point. `Stays` has the hysteresis. */
  readonly #darkUpTo = new Int16Array(CHANNELS);
  readonly #staysDarkUpTo = new Int16Array(CHANNELS);
  readonly #litFrom = new Int16Array(CHANNELS);
  readonly #staysLitFrom = new Int16Array(CHANNELS);
  readonly #dimmedFrom = new Int16Array(CHANNELS);
  /** The channel whose drift was last followed. They take turns, because that needs floating point, which is slow. */
  #drifting = 0;

  constructor({ dark, light }: Calibration, code?: number) {
    this.#dark = Float32Array.from(dark);
    this.#light = Float32Array.from(light);
    this.code = code;
    for (let channel = 0; channel < CHANNELS; channel++) this.#setLimits(channel);
  }

  update(readings: Int16Array, ms: number): void {
    const wasDark = this.#darkBits;
    const wasLit = this.#litBits;
    let darkBits = 0;
    let litBits = 0;
    let slotEmpty = true;
    // This runs for every reading of a card, so for speed its variables are declared once.
    let channel, bit, reading;
    for (channel = 0, bit = 1; channel < CHANNELS; ++channel, bit <<= 1) {
      reading = readings[channel] as number;
      if (reading >= ((wasLit & bit ? this.#staysLitFrom : this.#litFrom)[channel] as number)) litBits |= bit;
      else if (reading <= ((wasDark & bit ? this.#staysDarkUpTo : this.#darkUpTo)[channel] as number)) darkBits |= bit;
      else if (reading < (this.#dimmedFrom[channel] as number)) slotEmpty = false;
    }
    if (darkBits) slotEmpty = false;
    this.#darkBits = darkBits;
    this.#litBits = litBits;
    this.looksEmpty = slotEmpty;

    const pattern = (darkBits | litBits) === CODE_ALL ? litBits : undefined;
    this.#settledMs = pattern === this.pattern ? Math.min(this.#settledMs + ms, SETTLED_MS) : 0;
    this.pattern = pattern;
    const settled = pattern !== undefined && this.#settledMs === SETTLED_MS;
    if (settled && pattern === CODE_ALL) this.code = CODE_ALL;
    // Once a card has been read, nothing that it shows on its way out counts.
    else if (settled && (this.code === undefined || !isCard(this.code))) this.code = canonical(pattern);
    if (!settled && !slotEmpty) return;
    const drifting = (this.#drifting + 1) % CHANNELS;
    this.#drifting = drifting;
    this.#followDrift(drifting, readings[drifting] as number, CHANNELS * ms, slotEmpty);
    this.#setLimits(drifting);
  }

  thresholds(channel: number): { dark: number; light: number } {
    return { dark: this.#level(channel, DARK_BELOW), light: this.#level(channel, LIT_ABOVE) };
  }

  /** The reading that is `share` of the way from a channel's dark level to its light one. */
  #level(channel: number, share: number): number {
    const dark = this.#dark[channel] as number;
    return dark + share * ((this.#light[channel] as number) - dark);
  }

  #setLimits(channel: number): void {
    const dark = this.#dark[channel] as number;
    const span = (this.#light[channel] as number) - dark;
    this.#darkUpTo[channel] = dark + DARK_BELOW * span;
    this.#staysDarkUpTo[channel] = dark + (DARK_BELOW + HYSTERESIS) * span;
    this.#dimmedFrom[channel] = Math.ceil(dark + DIMMED_ABOVE * span);
    this.#staysLitFrom[channel] = Math.ceil(dark + (LIT_ABOVE - HYSTERESIS) * span);
    this.#litFrom[channel] = Math.ceil(dark + LIT_ABOVE * span);
  }

  #followDrift(channel: number, reading: number, ms: number, slotEmpty: boolean): void {
    const dark = this.#dark[channel] as number;
    const light = this.#light[channel] as number;
    if (slotEmpty) {
      const followMs = reading > light ? FOLLOW_BRIGHTER_MS : FOLLOW_DIMMER_MS;
      const followed = light + ((reading - light) * Math.min(ms, followMs)) / followMs;
      this.#light[channel] = Math.max(followed, dark + MIN_CONTRAST);
    } else if (this.#darkBits & (1 << channel) && this.#litBits !== 0) {
      // Only beside a lit hole is a dark channel sure to be behind card, and not behind the edge of a hole.
      this.#dark[channel] = Math.min(dark + ((reading - dark) * ms) / FOLLOW_DARK_MS, light - MIN_CONTRAST);
    }
  }
}

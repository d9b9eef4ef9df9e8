import { canonical, CHANNELS, CODE_ALL, type Decoder } from "./codes.js";

/** The raw readings that map to 0, and for each channel to 100. */
const LOWER_POINT = 20;
const UPPER_POINTS = Object.freeze([950, 910, 885, 900, 895]);
/** On that scale a channel turns dark below the first, and lit above the second. In between it stays as it was. */
const MIN_THRESHOLD = 20;
const MAX_THRESHOLD = 28;
const STABLE_MS = 200;

function span(channel: number): number {
  return (UPPER_POINTS[channel] ?? 0) - LOWER_POINT;
}

/** Scales a reading to 0-100 as Arduino's `map` does: it truncates, and it does not clamp. */
export function normalised(reading: number, channel: number): number {
  return (((reading - LOWER_POINT) * 100) / span(channel)) | 0;
}

/** The decoder of Boom Balloon's reader, as its documentation states it: fixed ranges, hysteresis and 200 ms. */
export class ClassicDecoder implements Decoder {
  code: number | undefined;
  pattern = 0;
  #stableMs = 0;

  get looksEmpty(): boolean {
    return this.pattern === CODE_ALL;
  }

  update(readings: Int16Array, ms: number): void {
    let pattern = this.pattern;
    for (let channel = 0; channel < CHANNELS; channel++) {
      const value = normalised(readings[channel] ?? 0, channel);
      if (value < MIN_THRESHOLD) pattern &= ~(1 << channel);
      else if (value > MAX_THRESHOLD) pattern |= 1 << channel;
    }
    this.#stableMs = pattern === this.pattern ? Math.min(this.#stableMs + ms, STABLE_MS) : 0;
    this.pattern = pattern;
    if (this.#stableMs === STABLE_MS) this.code = canonical(pattern);
  }

  thresholds(channel: number): { dark: number; light: number } {
    const reading = (value: number): number => LOWER_POINT + (value * span(channel)) / 100;
    return { dark: reading(MIN_THRESHOLD), light: reading(MAX_THRESHOLD + 1) };
  }
}

/** A pattern has a bit for each lit sensor. A code is a pattern made the same for both ways up of the card. */

export const CHANNELS = 5;

/** All dark: a card that is not yet pushed home, or one with no holes. */
export const CODE_NONE = 0;
/** All lit: an empty slot. */
export const CODE_ALL = 31;

/** What a card reads as when it is turned over. */
export function mirrorOf(pattern: number): number {
  return ((pattern & 1) << 4) | ((pattern & 2) << 2) | (pattern & 4) | ((pattern & 8) >> 2) | ((pattern & 16) >> 4);
}

/** A pattern's code: the lower of it and its mirror, and so the same whichever way up the card went in. */
export function canonical(pattern: number): number {
  return Math.min(pattern, mirrorOf(pattern));
}

export function isCard(code: number): boolean {
  return code !== CODE_NONE && code !== CODE_ALL;
}

/** Turns readings into codes. No method that runs for every reading allocates. */
export interface Decoder {
  /** The last stable canonical code, once there has been one. */
  readonly code: number | undefined;
  /** The holes that the last readings show, or `undefined` if they are unclear. */
  readonly pattern: number | undefined;
  /** Whether the last readings could be those of an empty slot, if in a dimmer light. */
  readonly looksEmpty: boolean;
  /** `ms` is the time since the last readings. */
  update(readings: Int16Array, ms: number): void;
  /** The readings below which a channel is dark, and above which it is lit. */
  thresholds(channel: number): { dark: number; light: number };
}

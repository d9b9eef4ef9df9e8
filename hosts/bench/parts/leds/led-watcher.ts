import type { Pins } from "../../../../hardware/virtual/esp32/pins.js";
import type { VirtualClock } from "../../../../hardware/virtual/clock.js";
import type { Span } from "../../bench.js";
import { remember } from "../../lines/expectations.js";

/** A time for which an LED was steadily on, or flashed at one rate. */
export interface Spell extends Span {
  readonly state: "on" | "flash" | "fast-flash";
}

/** An LED that stays on or off for longer than this is not flashing. */
export const MAX_FLASH_MS = 650;
/** The flashes and the gaps of a fast flash are shorter than this. */
const MAX_FAST_FLASH_MS = 300;
const MAX_PULSES = 256;

/** Watches one LED's pin, and tells steady light from flashing by the times alone. */
export class LedWatcher {
  readonly #clock: VirtualClock;
  /** Each time that it was lit. The last one's `toMs` is `Infinity` while it lasts. */
  readonly #pulses: { fromMs: number; toMs: number }[] = [];
  #changedAtMs = -Infinity;

  constructor(pins: Pins, pin: number, clock: VirtualClock) {
    this.#clock = clock;
    pins.watchLevel(pin, 0, (level) => {
      this.#changedAtMs = clock.nowUs / 1000;
      const last = this.#pulses.at(-1);
      if (level === 1) remember(this.#pulses, { fromMs: this.#changedAtMs, toMs: Infinity }, MAX_PULSES);
      else if (last) last.toMs = this.#changedAtMs;
    });
  }

  /** How long it has been as it is. */
  get stillMs(): number {
    return this.#clock.nowUs / 1000 - this.#changedAtMs;
  }

  /** Oldest first. */
  get spells(): Spell[] {
    const spells: Spell[] = [];
    this.#pulses.forEach((pulse, index) => {
      const sinceLast = this.#flashBetween(this.#pulses[index - 1], pulse);
      const state = this.#flashBetween(pulse, this.#pulses[index + 1]) ?? sinceLast ?? "on";
      const carriedOn = sinceLast === state ? spells.pop() : undefined;
      spells.push({ state, fromMs: carriedOn?.fromMs ?? pulse.fromMs, toMs: pulse.toMs });
    });
    return spells;
  }

  /** The kind of flashing that two pulses are part of, if any. The second may have been cut short. */
  #flashBetween(first: Span | undefined, second: Span | undefined): Spell["state"] | undefined {
    if (!first || !second) return undefined;
    const litMs = first.toMs - first.fromMs;
    const darkMs = second.fromMs - first.toMs;
    const litAgainMs = Math.min(second.toMs, this.#clock.nowUs / 1000) - second.fromMs;
    const longestMs = Math.max(litMs, darkMs, litAgainMs);
    if (longestMs < MAX_FAST_FLASH_MS) return "fast-flash";
    return longestMs < MAX_FLASH_MS && Math.min(litMs, darkMs) >= MAX_FAST_FLASH_MS ? "flash" : undefined;
  }
}

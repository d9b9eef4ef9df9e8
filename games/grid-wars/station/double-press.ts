import type { HubEvent } from "./ports.js";

/** The two presses of a double-click are closer than this. */
const DOUBLE_PRESS_MS = 400;

/**
 * Finds the second press of a double press, which would skip a phase. It is off until a screen says that people are
 * playing, because a program means each of its presses, however quick.
 */
export class DoublePress {
  isOn = false;
  /** When the last press that counted was made, if nothing else has been done since. */
  #pressedAtMs: number | undefined;

  /** Takes each of the hub's events, and returns whether it is to be ignored. */
  isRepeat({ type, atMs }: HubEvent): boolean {
    if (!this.isOn || type !== "press" || atMs === undefined) {
      this.interrupt();
      return false;
    }
    if (this.#pressedAtMs !== undefined && atMs - this.#pressedAtMs < DOUBLE_PRESS_MS) return true;
    this.#pressedAtMs = atMs;
    return false;
  }

  /** A player has done something else, so the next press is a new one. */
  interrupt(): void {
    this.#pressedAtMs = undefined;
  }
}

import type { Settings } from "../../modules/machine/settings.js";
import type { Air } from "../../modules/pump/air.js";
import { BURST } from "./state.js";

/** With `no-burst`, the game's 100 is this share of a full balloon. */
const NO_BURST_SHARE = 0.7;
/** With `finale`, the pump goes on to this volume after a loss. */
const FINALE_VOLUME = 118;
const MAX_REACTION_MS = 2000;
/** However short the fill time, `reaction-time` leaves the game this share of it. */
const MIN_SAFE_SHARE = 0.5;

/** Turns the game's volumes into the pump's, as the settings `no-burst`, `finale` and `reaction-time` have it. */
export class AirSupply {
  readonly #pump: Air;
  #noBurst = false;
  #finale = false;
  #reactionMs = 0;

  constructor(pump: Air, settings: Settings) {
    this.#pump = pump;
    settings.add({
      name: "no-burst",
      summary: "End the game well short of a pop",
      min: 0,
      max: 1,
      initial: 0,
      apply: (value) => (this.#noBurst = value === 1),
    });
    settings.add({
      name: "finale",
      summary: "Pump on after a loss, to make sure of a pop",
      min: 0,
      max: 1,
      initial: 0,
      apply: (value) => (this.#finale = value === 1),
    });
    settings.add({
      name: "reaction-time",
      summary: "Milliseconds of the fill time that sizing may have counted after the pop",
      min: 0,
      max: MAX_REACTION_MS,
      initial: 0,
      apply: (ms) => (this.#reactionMs = ms),
    });
  }

  /** Whether a loss pops the balloon. */
  get bursts(): boolean {
    return !this.#noBurst;
  }

  /** The volume on the game's scale. */
  get volume(): number {
    return this.#pump.volume / this.#share;
  }

  /** Moves the air to a volume on the game's scale. */
  moveTo(goal: number, onDone: () => void): void {
    // The pop came somewhere in the reaction time, so the move that loses pumps through all of it.
    const pops = goal === BURST && this.bursts;
    this.#pump.moveTo(pops ? BURST : goal * this.#share, onDone);
  }

  /** Empties the balloon after a loss, and after the finale if there is one. */
  endGame(onDone: () => void): void {
    const vent = (): void => this.#pump.moveTo(0, onDone);
    if (this.#finale && this.bursts) this.#pump.moveTo(FINALE_VOLUME, vent);
    else vent();
  }

  /** The share of the fill time that the game's 100 stands for. */
  get #share(): number {
    const safeShare = Math.max(MIN_SAFE_SHARE, 1 - this.#reactionMs / this.#pump.configuration.fillMs);
    return this.#noBurst ? NO_BURST_SHARE * safeShare : safeShare;
  }
}

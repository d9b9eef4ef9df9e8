import { inRange } from "../io/range.js";
import { MOST_PUMPING_MS } from "./duty-limit.js";
import type { Flow, Pump } from "./pump.js";

/** The default for `fillMs`. */
export const USUAL_FILL_MS = 10_000;
/** The default for `ventMs`. */
export const USUAL_VENT_MS = 7500;
/** The values that `fillMs` may have. */
export const FILL_RANGE_MS = Object.freeze({ min: 1000, max: 30_000 });
/** The values that `ventMs` may have. */
export const VENT_RANGE_MS = Object.freeze({ min: 500, max: 60_000 });

/** No run is longer than this many fill times. */
const MAX_RUN_FILLS = 1.2;

/** How fast a balloon fills and empties. */
export interface AirConfiguration {
  /** Milliseconds of pumping that fill the empty balloon. */
  fillMs: number;
  /** Milliseconds of venting that empty the full balloon. */
  ventMs: number;
}

/** Fills and empties a balloon. There is no pressure sensor: the volume is estimated from how long the air flowed. */
export class Air {
  /** Called whenever the motor or the valve has switched. */
  onSwitch: (() => void) | undefined;
  readonly #pump: Pump;
  #fillMs = USUAL_FILL_MS;
  #ventMs = USUAL_VENT_MS;
  /** The volume when the motor or the valve last switched. */
  #settledVolume = 0;

  /** Takes over `pump`, and assumes that the balloon is empty. See `ventUnknown`. */
  constructor(pump: Pump) {
    this.#pump = pump;
    pump.onSwitch = (ended, ms): void => {
      this.#settledVolume = this.#volumeAfter(ended, ms);
      this.onSwitch?.();
    };
  }

  /** The estimated air in the balloon now, in percent of a full one. */
  get volume(): number {
    return this.#volumeAfter(this.#pump.flow, this.#pump.flowMs);
  }

  /** Which way the air is moving. */
  get flow(): Flow {
    return this.#pump.flow;
  }

  /** How long the present flow has lasted. */
  get flowMs(): number {
    return this.#pump.flowMs;
  }

  /** Whether a run is waiting for the motor to cool, or for the valve to shut. */
  get resting(): boolean {
    return this.#pump.resting;
  }

  /** Whether a run is waiting for the motor to cool. */
  get cooling(): boolean {
    return this.#pump.cooling;
  }

  /** The current fill and vent times. */
  get configuration(): AirConfiguration {
    return { fillMs: this.#fillMs, ventMs: this.#ventMs };
  }

  /** Changes the fill time, the vent time or both. */
  configure({ fillMs = this.#fillMs, ventMs = this.#ventMs }: Partial<AirConfiguration>): void {
    inRange("fillMs", fillMs, FILL_RANGE_MS.min, FILL_RANGE_MS.max);
    this.#ventMs = inRange("ventMs", ventMs, VENT_RANGE_MS.min, VENT_RANGE_MS.max);
    // The same air is a different share of a different balloon.
    this.#settledVolume *= this.#fillMs / fillMs;
    this.#fillMs = fillMs;
  }

  /**
   * Pumps or vents to `volume` percent, in place of any move in progress. `onDone` is called later, never from here.
   */
  moveTo(volume: number, onDone: () => void): void {
    this.#pump.stop();
    const fills = (Math.max(0, volume) - this.volume) / 100;
    // Less than a millisecond's worth is not worth starting the motor for.
    if (fills * this.#fillMs >= 1) this.#pump.inflate(Math.min(fills, MAX_RUN_FILLS) * this.#fillMs, onDone);
    else if (-fills * this.#ventMs >= 1) this.#pump.vent(-fills * this.#ventMs, onDone);
    else this.#pump.pause(onDone);
  }

  /** Empties a balloon of unknown volume, as after a restart, by venting for as long as the fullest would take. */
  ventUnknown(onDone: () => void): void {
    this.#pump.vent(MAX_RUN_FILLS * this.#ventMs, onDone);
  }

  /** Pumps until `stop`, to measure the fill time. After 30 s it stops by itself, and calls `onLimit`. */
  inflateToSize(onLimit: () => void): void {
    this.#pump.inflate(MOST_PUMPING_MS, onLimit);
  }

  /** Switches the motor and the valve off. The move's callback is not called. */
  stop(): void {
    this.#pump.stop();
  }

  /** Stops, and releases the timers. */
  close(): void {
    this.#pump.close();
  }

  #volumeAfter(flow: Flow, ms: number): number {
    let change = 0;
    if (flow === "in") change = ms / this.#fillMs;
    else if (flow === "out") change = -ms / this.#ventMs;
    return Math.max(0, this.#settledVolume + 100 * change);
  }
}

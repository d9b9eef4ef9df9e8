import type { Scheduled, VirtualClock } from "./clock.js";
import type { Level, Pins } from "./esp32/pins.js";

/** The longest times that are listed for Songle's SRD relay, which the common modules carry, to pull in and drop out. */
const OPERATE_US = 10_000;
const RELEASE_US = 10_000;
const KEPT_RUNS = 64;

/** A relay module and its load. A resistor holds its input off, and its coil is fed from the board's own supply. */
export class Relay {
  /** A fault: the contacts have welded, and the load is on whatever the coil does. */
  welded = false;
  /** Called when the contacts move, which is when a load puts a spike on the supply. */
  onSwitch: (() => void) | undefined;
  /** The latest times for which it has been pulled in, oldest first. One that still lasts ends at `Infinity`. */
  readonly runs: { fromMs: number; toMs: number }[] = [];
  readonly #clock: VirtualClock;
  #pulledIn = false;
  #moving: Scheduled | undefined;

  /** `onLevel` is the level at its input that switches it on. */
  constructor(clock: VirtualClock, pins: Pins, pin: number, onLevel: Level) {
    this.#clock = clock;
    pins.watchLevel(pin, onLevel === 1 ? 0 : 1, (level) => this.#energise(level === onLevel));
  }

  /** Whether the load has its current. */
  get on(): boolean {
    return this.#pulledIn || this.welded;
  }

  #energise(energised: boolean): void {
    this.#moving?.cancel();
    if (energised === this.#pulledIn) return;
    this.#moving = this.#clock.after(energised ? OPERATE_US : RELEASE_US, () => this.#move(energised));
  }

  #move(pulledIn: boolean): void {
    const nowMs = this.#clock.nowUs / 1000;
    const last = this.runs.at(-1);
    if (pulledIn) this.runs.push({ fromMs: nowMs, toMs: Infinity });
    else if (last) last.toMs = nowMs;
    if (this.runs.length > KEPT_RUNS) this.runs.shift();
    this.#pulledIn = pulledIn;
    this.onSwitch?.();
  }
}

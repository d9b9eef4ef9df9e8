import { Alarm, elapsedSince, type Clock } from "../io/clock.js";
import { inRange } from "../io/range.js";
import { tryToStore, type StoredRecord } from "../storage/record.js";

/** What a load can bear. */
export interface OutputLimits {
  /** The longest that it may be on, from cold. */
  readonly maxOnMs: number;
  /** How long it must then be off. A shorter run needs a shorter rest, in proportion. */
  readonly restMs: number;
}

const DAY_MS = 86_400_000;
/** The stored figure is in eighths of the limit, rounded up, to spare the flash. */
const STORED_STEPS = 8;
/** It is cleared only after this much quiet, so that a blinking lamp does not write to flash at each blink. */
const CLEAR_AFTER_MS = 60_000;
/** How much longer than planned a load can be on if the firmware hangs: the watchdog's second, and a boot. */
const OVERRUN_MS = 1500;

/**
 * How much of its limit a load has used, as a coil's heat rises and falls.
 * No clock survives a restart, so an upper bound is stored before each run, and a boot starts from that.
 */
export class Heat {
  readonly #clock: Clock;
  readonly #record: StoredRecord;
  readonly #maxOnMs: number;
  readonly #restMs: number;
  readonly #cooled: Alarm;
  #isOn = false;
  /** The time of the last switch, and the running time that was in use then. */
  #sinceTicks = 0;
  #usedThenMs: number;
  #storedSteps: number;

  /** Loads the bound that was stored before the restart. */
  constructor({ maxOnMs, restMs }: OutputLimits, clock: Clock, record: StoredRecord) {
    this.#maxOnMs = inRange("maxOnMs", maxOnMs, 1, DAY_MS);
    this.#restMs = inRange("restMs", restMs, 1, DAY_MS);
    this.#clock = clock;
    this.#record = record;
    this.#cooled = new Alarm(clock, () => {
      this.#usedThenMs = 0;
      this.#store(0);
    });
    const stored = record.load((payload) => payload[0]);
    // A record that cannot be read may hide a hot coil.
    this.#storedSteps = Math.min(STORED_STEPS, stored ?? (record.state === "empty" ? 0 : STORED_STEPS));
    this.#usedThenMs = (maxOnMs * this.#storedSteps) / STORED_STEPS;
    this.#sinceTicks = clock.Time.ticks;
    if (this.#storedSteps > 0) this.#cooled.set(this.coolingMs + CLEAR_AFTER_MS);
  }

  /** How much longer the load may be on. */
  get spareMs(): number {
    return Math.max(0, Math.floor(this.#maxOnMs - this.#usedMs));
  }

  /** How long the load must be off to be cold. */
  get coolingMs(): number {
    return Math.ceil((this.#usedMs * this.#restMs) / this.#maxOnMs);
  }

  /** Call this before a run of up to `ms`. It stores the new bound first, in case the power fails. */
  plan(ms: number): void {
    const share = Math.min(1, (this.#usedMs + ms + OVERRUN_MS) / this.#maxOnMs);
    const steps = Math.ceil(share * STORED_STEPS);
    if (steps > this.#storedSteps) this.#store(steps);
  }

  /** Call this when the load has been switched. */
  switched(isOn: boolean): void {
    this.#usedThenMs = this.#usedMs;
    this.#sinceTicks = this.#clock.Time.ticks;
    this.#isOn = isOn;
    if (isOn) this.#cooled.cancel();
    else this.#cooled.set(this.coolingMs + CLEAR_AFTER_MS);
  }

  /** Releases the timer. */
  close(): void {
    this.#cooled.close();
  }

  get #usedMs(): number {
    // A cold load may have been off for longer than the tick counter can tell.
    if (!this.#isOn && this.#usedThenMs === 0) return 0;
    const ms = elapsedSince(this.#clock, this.#sinceTicks);
    if (this.#isOn) return this.#usedThenMs + ms;
    return Math.max(0, this.#usedThenMs - (ms * this.#maxOnMs) / this.#restMs);
  }

  /** Stores the bound. If that fails, the limit holds until the next restart only. */
  #store(steps: number): void {
    if (tryToStore(() => this.#record.save([steps]))) this.#storedSteps = steps;
  }
}

import { Alarm, elapsedSince, type Clock } from "../io/clock.js";
import { tryToStore, type StoredRecord } from "../storage/record.js";
import type { Records } from "../storage/records.js";

const WINDOW_MS = 60_000;
/** The most that the motor may run in any minute. */
export const MOST_PUMPING_MS = 29_980;
/**
 * The most running that is planned in any minute. The rest is room for the timer that ends the last run to be late,
 * behind a garbage collection or a write to flash.
 *
 * @internal
 */
export const MAX_PLANNED_MS = 29_500;
/** The stored figure is rounded up to this, to spare the flash. */
const STORED_STEP_S = 5;
const DUTY_VERSION = 1;

/**
 * Keeps the motor to 30 s in any minute. No clock survives a restart, so an upper bound on the last minute's
 * running is stored, and a boot assumes that all of it has only just ended.
 */
export class DutyLimit {
  readonly #clock: Clock;
  readonly #record: StoredRecord;
  readonly #cooled: Alarm;
  /** Newest first. */
  #runs: { endTicks: number; ms: number }[] = [];
  #storedS: number;

  /** Loads the running time that was stored before the restart. */
  constructor(clock: Clock, records: Records) {
    this.#clock = clock;
    this.#record = records.open("pump", DUTY_VERSION, { portable: false });
    this.#cooled = new Alarm(clock, () => {
      this.#runs = [];
      this.#store(0);
    });
    const stored = this.#record.load((payload) => payload[0]);
    // A record that cannot be read may hide a hot motor.
    this.#storedS = stored ?? (this.#record.state === "empty" ? 0 : Math.ceil(MOST_PUMPING_MS / 1000));
    if (this.#storedS > 0) this.ended(this.#storedS * 1000);
  }

  /** How long the motor must rest before it may run for `ms` without a break. */
  restBefore(ms: number): number {
    let spareMs = MAX_PLANNED_MS - ms;
    for (const run of this.#runs) {
      // The minute that ends with the new run may reach only so far back into this one.
      if (run.ms > spareMs) return Math.max(0, WINDOW_MS - ms - elapsedSince(this.#clock, run.endTicks) - spareMs);
      spareMs -= run.ms;
    }
    return 0;
  }

  /** Call this before the motor starts a run of `ms`. It stores the new bound first, in case the power fails. */
  starting(ms: number): void {
    this.#cooled.set(ms + WINDOW_MS);
    this.#runs = this.#runs.filter(({ endTicks }) => elapsedSince(this.#clock, endTicks) < WINDOW_MS);
    const totalMs = this.#runs.reduce((sum, run) => sum + run.ms, ms);
    const seconds = Math.ceil(Math.min(totalMs, MOST_PUMPING_MS) / 1000 / STORED_STEP_S) * STORED_STEP_S;
    if (seconds > this.#storedS) this.#store(seconds);
  }

  /** Call this when the motor has stopped, with how long it really ran. */
  ended(ms: number): void {
    this.#runs.unshift({ endTicks: this.#clock.Time.ticks, ms });
    this.#cooled.set(WINDOW_MS);
  }

  /** Releases the timer. */
  close(): void {
    this.#cooled.close();
  }

  /** Stores the bound. If that fails, the limit holds until the next restart only. */
  #store(seconds: number): void {
    if (tryToStore(() => this.#record.save([seconds]))) this.#storedS = seconds;
  }
}

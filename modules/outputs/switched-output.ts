import { Alarm, type Clock } from "../io/clock.js";
import type { StoredRecord } from "../storage/record.js";
import { Heat, type OutputLimits } from "./heat.js";
import type { OutputPin } from "./output-pin.js";

/** What a `SwitchedOutput` is constructed with. */
export interface SwitchedOutputOptions {
  /** Its pin, which is off already. */
  pin: OutputPin;
  /** What its load can bear. */
  limits: OutputLimits;
  /** The timers and the tick counter. */
  clock: Clock;
  /** Keeps the limit through a restart. */
  record: StoredRecord;
  /** Called before `onLimit`, with the length of the rest, so that a builder can be told. */
  warn?: (restMs: number) => void;
}

/** A relay, a lock or a lamp, within a time limit that no caller can lift. */
export class SwitchedOutput {
  /** Called when the limit has switched it off sooner than `on` asked. */
  onLimit: (() => void) | undefined;
  readonly #pin: OutputPin;
  readonly #heat: Heat;
  /** Ends the run, or the rest. */
  readonly #alarm: Alarm;
  readonly #warn: SwitchedOutputOptions["warn"];
  #isOn = false;
  #resting = false;
  #isCutShort = false;
  /** The run that starts when the rest is over, or 0. */
  #waitingMs = 0;
  #closed = false;

  /** It starts with a rest, if it may have been at its limit before the restart. */
  constructor({ pin, limits, clock, record, warn }: SwitchedOutputOptions) {
    this.#pin = pin;
    this.#warn = warn;
    this.#heat = new Heat(limits, clock, record);
    this.#alarm = new Alarm(clock, () => (this.#resting ? this.#endRest() : this.#endRun()));
    if (this.#heat.spareMs === 0) this.#rest();
  }

  /** Whether the load is switched on. */
  get isOn(): boolean {
    return this.#isOn;
  }

  /** Whether it has reached its limit, and is cooling. */
  get resting(): boolean {
    return this.#resting;
  }

  /**
   * Switches it on for `ms` from now, or with no `ms` until `off`. At its limit it goes off regardless, and rests.
   * A run that is asked for during a rest starts when the rest is over.
   */
  on(ms = Infinity): void {
    if (!(ms >= 0)) throw new RangeError(`an output cannot be on for ${ms} ms`);
    if (ms === 0 || this.#closed) return this.off();
    if (this.#resting) {
      this.#waitingMs = ms;
      return;
    }
    // A write to flash can take a while, so the spare time is read after it.
    this.#heat.plan(ms);
    const { spareMs } = this.#heat;
    this.#isCutShort = ms > spareMs;
    if (spareMs === 0) return this.#endRun();
    // The timer is set before the pin, so that nothing can fail in between.
    this.#alarm.set(Math.min(Math.ceil(ms), spareMs));
    this.#switch(true);
  }

  /** Switches it off, and forgets a run that waits for the end of a rest. */
  off(): void {
    this.#waitingMs = 0;
    if (!this.#isOn) return;
    this.#alarm.cancel();
    this.#switch(false);
    if (this.#heat.spareMs === 0) this.#rest();
  }

  /** Switches it off for good, and releases the timers. */
  close(): void {
    this.off();
    this.#closed = true;
    this.#alarm.close();
    this.#heat.close();
  }

  #endRun(): void {
    this.off();
    if (!this.#isCutShort) return;
    this.#rest();
    this.#warn?.(this.#heat.coolingMs);
    this.onLimit?.();
  }

  #rest(): void {
    this.#resting = true;
    this.#alarm.set(this.#heat.coolingMs);
  }

  #endRest(): void {
    const ms = this.#waitingMs;
    this.#resting = false;
    this.#waitingMs = 0;
    this.on(ms);
  }

  #switch(on: boolean): void {
    this.#pin.set(on);
    this.#isOn = on;
    this.#heat.switched(on);
  }
}

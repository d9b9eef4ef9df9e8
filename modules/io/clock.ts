/** The SDK's `timer` and `time` modules, or a host's stand-ins for them. */
export interface Clock {
  readonly Timer: {
    set(callback: () => void, interval: number, repeat?: number): object;
    schedule(timer: object, interval?: number, repeat?: number): void;
    clear(timer: object): void;
  };
  readonly Time: { readonly ticks: number };
}

/** Milliseconds since `ticks` was read. Stays right when the 32-bit counter wraps. */
export function elapsedSince(clock: Clock, ticks: number): number {
  return (clock.Time.ticks - ticks) | 0;
}

/** A one-shot timer that can be set again and again without allocating. */
export class Alarm {
  readonly #Timer: Clock["Timer"];
  #timer: object | undefined;
  #armed = false;

  constructor(clock: Clock, onAlarm: () => void) {
    this.#Timer = clock.Timer;
    const ring = (): void => {
      this.#armed = false;
      onAlarm();
      if (!(this.#armed as boolean)) this.cancel();
    };
    // The SDK destroys a timer that has no repeat interval once it has fired, even if it was rescheduled.
    this.#timer = clock.Timer.set(ring, 1, 1);
    this.cancel();
  }

  get armed(): boolean {
    return this.#armed;
  }

  set(ms: number): void {
    if (!this.#timer) return;
    // A timer that is already due in this tick fires even if it is rescheduled, unless it is unscheduled first.
    if (this.#armed) this.cancel();
    this.#armed = true;
    this.#Timer.schedule(this.#timer, ms, ms || 1);
  }

  cancel(): void {
    this.#armed = false;
    if (this.#timer) this.#Timer.schedule(this.#timer);
  }

  close(): void {
    if (this.#timer) this.#Timer.clear(this.#timer);
    this.#timer = undefined;
    this.#armed = false;
  }
}

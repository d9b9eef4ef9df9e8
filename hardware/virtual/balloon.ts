import type { Scheduled, VirtualClock } from "./clock.js";
import type { Pins } from "./esp32/pins.js";

/** Volumes are in hundredths of what the pump delivers in ten seconds. */
const PUMPED_PER_US = 100 / 10e6;
const VENTED_PER_US = 100 / 7.5e6;

/** A pump, a valve and a balloon, driven from two pins that have pull-downs. */
export class BalloonRig {
  burstsAt = 100.5;
  /** From the pop until the valve next shuts, by when somebody has fitted a new balloon. */
  burst = false;
  pops = 0;
  /** Called at each edge of either pin, which is when a motor throws its spike. */
  onEdge: (() => void) | undefined;
  readonly #clock: VirtualClock;
  #pumping = false;
  #venting = false;
  #since = { us: 0, volume: 0 };
  #pop: Scheduled | undefined;

  constructor(clock: VirtualClock, pins: Pins, { motor, valve }: { motor: number; valve: number }) {
    this.#clock = clock;
    pins.watchLevel(motor, 0, (level) => this.#switch(level === 1, this.#venting));
    pins.watchLevel(valve, 0, (level) => this.#switch(this.#pumping, level === 1));
  }

  get pumping(): boolean {
    return this.#pumping;
  }

  get venting(): boolean {
    return this.#venting;
  }

  get volume(): number {
    return this.burst ? 0 : Math.max(0, this.#since.volume + this.#flowPerUs * (this.#clock.nowUs - this.#since.us));
  }

  get #flowPerUs(): number {
    return (this.#pumping ? PUMPED_PER_US : 0) - (this.#venting ? VENTED_PER_US : 0);
  }

  #switch(pumping: boolean, venting: boolean): void {
    this.#since = { us: this.#clock.nowUs, volume: this.volume };
    if (this.#venting && !venting) this.burst = false;
    this.#pumping = pumping;
    this.#venting = venting;
    this.#pop?.cancel();
    if (this.#flowPerUs > 0 && !this.burst) {
      this.#pop = this.#clock.after((this.burstsAt - this.volume) / this.#flowPerUs, () => {
        this.burst = true;
        this.pops++;
      });
    }
    this.onEdge?.();
  }
}

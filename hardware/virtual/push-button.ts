import type { VirtualClock } from "./clock.js";
import type { Pins } from "./esp32/pins.js";

/** The times at which the contacts bounce, after they first move. */
const BOUNCES_US = Object.freeze([300, 900, 2100, 3400, 5200, 7000]);

/** A switch to ground, whose contacts bounce. */
export class PushButton {
  /** How many times longer than new contacts they bounce for. */
  wear = 1;
  readonly #clock: VirtualClock;
  readonly #pins: Pins;
  readonly #pin: number;
  #down = false;
  #jammed = false;

  constructor(clock: VirtualClock, pins: Pins, pin: number) {
    this.#clock = clock;
    this.#pins = pins;
    this.#pin = pin;
  }

  get down(): boolean {
    return this.#down;
  }

  set down(down: boolean) {
    if (down === this.#down) return;
    this.#down = down;
    this.#contact(down);
    BOUNCES_US.forEach((us, index) => {
      const bouncesBack = index % 2 === 0;
      this.#clock.after(us * this.wear, () => this.#contact(bouncesBack ? !this.#down : this.#down));
    });
  }

  /** A fault: the contacts stay closed, whatever a finger does. */
  get jammed(): boolean {
    return this.#jammed;
  }

  set jammed(jammed: boolean) {
    this.#jammed = jammed;
    this.#contact(this.#down);
  }

  #contact(closed: boolean): void {
    this.#pins.set(this.#pin, { external: closed || this.#jammed ? 0 : undefined });
  }
}

import type { Digital, DigitalClass } from "../io/classes.js";

/** A switched output's pin. It is never closed, because closing a pin pulls it up. */
export class OutputPin {
  readonly #pin: Digital;
  readonly #offLevel: number;
  #locked = false;

  /** Switches it off. `active` is the level that switches the load on. */
  constructor(io: DigitalClass, { pin, active }: { pin: number; active: "high" | "low" }) {
    this.#offLevel = active === "low" ? 1 : 0;
    this.#pin = new io({ pin, mode: io.Output, initialValue: this.#offLevel });
  }

  /** Switches it off until the next restart. */
  lock(): void {
    this.set(false);
    this.#locked = true;
  }

  /** Switches the load, with no time limit. It does nothing after `lock`. */
  set(on: boolean): void {
    if (!this.#locked) this.#pin.write(on ? 1 - this.#offLevel : this.#offLevel);
  }
}

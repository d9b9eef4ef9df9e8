import type { Digital, DigitalClass, PinConnection } from "../io/classes.js";
import { Alarm, type Clock } from "../io/clock.js";

/** A `press` comes on release, so that a `hold` is never a press as well. */
export type ButtonAction = "press" | "hold";

export interface ButtonOptions {
  /** A switch from the pin to ground. */
  input: PinConnection<DigitalClass>;
  clock: Clock;
  target?: unknown;
  onAction?: (action: ButtonAction) => void;
}

const BOUNCE_MS = 20;
const HOLD_MS = 3000;

/** A debounced push button. One that is down at boot counts only from its next press. */
export class Button {
  target: unknown;
  onAction: ButtonOptions["onAction"];

  readonly #input: Digital;
  readonly #settled: Alarm;
  readonly #held: Alarm;
  #down: boolean;

  constructor({ input: { io, pin }, clock, target, onAction }: ButtonOptions) {
    this.target = target;
    this.onAction = onAction;
    const onReadable = (): void => this.#settled.set(BOUNCE_MS);
    this.#input = new io({ pin, mode: io.InputPullUp, edge: io.Rising | io.Falling, onReadable });
    this.#down = this.#input.read() === 0;
    this.#settled = new Alarm(clock, () => this.#read());
    this.#held = new Alarm(clock, () => {
      // After a stall this can be due although the button was let go long ago.
      this.onAction?.(this.#input.read() === 0 ? "hold" : "press");
    });
  }

  get down(): boolean {
    return this.#down;
  }

  close(): void {
    this.#settled.close();
    this.#held.close();
    this.#input.close();
  }

  #read(): void {
    const down = this.#input.read() === 0;
    if (down === this.#down) return;
    this.#down = down;
    if (down) return this.#held.set(HOLD_MS - BOUNCE_MS);
    if (!this.#held.armed) return;
    this.#held.cancel();
    this.onAction?.("press");
  }
}

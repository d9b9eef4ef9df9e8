import type { VirtualClock } from "./clock.js";

export const CABLE_BAUD = 115_200;
/** A start bit, eight data bits and a stop bit. */
export const BYTE_US = 10_000_000 / CABLE_BAUD;

/** The USB serial line on UART0, seen from the computer's end. */
export class UsbCable {
  /** Gets what the board sends. */
  onOutput: ((bytes: Uint8Array) => void) | undefined;
  /** The board's receiver, while the firmware has the port open. */
  receiver: ((byte: number) => void) | undefined;
  readonly #clock: VirtualClock;
  #typedUntilUs = 0;

  constructor(clock: VirtualClock) {
    this.#clock = clock;
  }

  /** Sends bytes to the board, as fast as the line carries them. */
  send(bytes: readonly number[]): void {
    const clock = this.#clock;
    const startUs = Math.max(this.#typedUntilUs, clock.nowUs);
    this.#typedUntilUs = startUs + bytes.length * BYTE_US;
    const deliver = (index: number): void => {
      const byte = bytes[index];
      if (byte === undefined) return;
      clock.after(startUs + (index + 1) * BYTE_US - clock.nowUs, () => {
        this.receiver?.(byte);
        deliver(index + 1);
      });
    };
    deliver(0);
  }
}

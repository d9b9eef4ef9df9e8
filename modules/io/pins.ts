import type { DigitalClass } from "./classes.js";

/** A pin's name, for a message. */
export function gpio(pin: number | undefined): string {
  return `GPIO ${pin ?? "?"}`;
}

/** Drives a pin low until the next restart. It is never closed, because closing a pin pulls it up. */
export function holdLow(io: DigitalClass, pin: number): void {
  holdAt(io, pin, 0);
}

/**
 * Drives a pin to a level until the next restart.
 *
 * @internal
 */
export function holdAt(io: DigitalClass, pin: number, level: number): void {
  try {
    new io({ pin, mode: io.Output, initialValue: level });
  } catch {
    // This firmware has the pin already, or it is no output of this chip.
  }
}

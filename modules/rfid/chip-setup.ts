import type { Digital } from "../io/classes.js";
import { ReaderFault } from "./errors.js";
import { burst, Register, type Registers } from "./registers.js";
import { freezeTasks, type Task } from "./task.js";

const SOFT_RESET = 0x0f;
const ANTENNA_OFF = 0x80;
export const ANTENNA_ON = 0x83;
/** ISO 14443-3 gives a card 5 ms to wake in a new field; the first timer tick may be short. */
const CARD_WAKE_MS = 6;

/** Only the bits in `mask` are compared on reading back: clones differ in the reserved ones. */
function setting(
  register: number,
  value: number,
  mask = 0xff,
): Readonly<Record<"register" | "value" | "mask", number>> {
  return Object.freeze({ register, value, mask });
}

const SETTINGS = Object.freeze([
  // 106 kbit/s, with CRCs made in software.
  setting(Register.TxMode, 0x00, 0xf8),
  setting(Register.RxMode, 0x00, 0xfc),
  setting(Register.Mode, 0x3d, 0x03),
  setting(Register.TxASK, 0x40, 0x40),
  // The timer starts when a frame has been sent, and counts in steps of 100 µs (prescaler 677).
  setting(Register.TMode, 0x82),
  setting(Register.TPrescaler, 0xa5),
  setting(Register.TReloadHigh, 0x00),
  setting(Register.TxControl, ANTENNA_ON),
]);
const GAIN_INDEX = SETTINGS.length + 1;
const VERSION_INDEX = GAIN_INDEX + 1;
const MARKER_INDEX = GAIN_INDEX + 2;
/** Written before a reset. If it is still there afterwards, there was no reset. */
const MARKER = 0x5a;
const READ_BACK = burst(
  ...SETTINGS.map(({ register }) => register),
  Register.RFCfg,
  Register.Version,
  Register.TReloadLow,
);

/** What an unexpected TxControlReg says about the chip: a floating or shorted bus reads all ones or all zeros. */
export function diagnose(txControl: number | undefined): ReaderFault {
  return new ReaderFault(txControl === 0x00 || txControl === 0xff ? "dead" : "reset");
}

/** Resets and configures the chip, and checks that the configuration is still there. */
export class ChipSetup {
  readonly #registers: Registers;
  readonly #resetPin: Digital | undefined;
  #gain = 0;
  /** Only ever reported. Working clones give all sorts of values, so it says nothing about health. */
  version: number | undefined;
  /** False if the last pulse on the reset pin had no effect, so that the chip had to be asked to reset itself. */
  resetPinWorks = true;

  constructor(registers: Registers, resetPin: Digital | undefined) {
    this.#registers = registers;
    this.#resetPin = resetPin;
  }

  *reset(): Task {
    this.resetPinWorks = true;
    if (!this.#resetPin) return this.#registers.write(Register.Command, SOFT_RESET);
    this.#registers.write(Register.TReloadLow, MARKER);
    this.#resetPin.write(0);
    yield 2;
    this.#resetPin.write(1);
  }

  /** Returns false while the chip is not keeping what is written to it. */
  *configure(gain: number): Task<boolean> {
    for (const { register, value } of SETTINGS) this.#registers.write(register, value);
    this.#writeGain(gain);
    const values = this.#registers.read(READ_BACK);
    if (!this.#isIntact(values)) return false;
    this.version = values[VERSION_INDEX];
    if (this.#resetPin && values[MARKER_INDEX] === MARKER) {
      this.resetPinWorks = false;
      this.#registers.write(Register.Command, SOFT_RESET);
      return false;
    }
    yield CARD_WAKE_MS;
    return true;
  }

  applyGain(gain: number): void {
    if (gain !== this.#gain) this.#writeGain(gain);
  }

  verify(): void {
    const values = this.#registers.read(READ_BACK);
    if (!this.#isIntact(values)) throw diagnose(values[SETTINGS.length]);
  }

  switchFieldOff(): void {
    this.#registers.write(Register.TxControl, ANTENNA_OFF);
  }

  /** Resets every card on the reader. */
  *cycleField(): Task {
    this.switchFieldOff();
    yield CARD_WAKE_MS;
    this.#registers.write(Register.TxControl, ANTENNA_ON);
    yield CARD_WAKE_MS;
  }

  #writeGain(gain: number): void {
    this.#gain = gain;
    this.#registers.write(Register.RFCfg, (gain << 4) | 0x08);
  }

  #isIntact(values: Uint8Array): boolean {
    for (let i = 0; i < SETTINGS.length; i++) {
      const expected = SETTINGS[i];
      if (expected && ((values[i + 1] ?? 0) ^ expected.value) & expected.mask) return false;
    }
    return (((values[GAIN_INDEX] ?? 0) >> 4) & 7) === this.#gain;
  }
}

freezeTasks(ChipSetup);

import type { Digital } from "../io/classes.js";
import { CARD_WAKE_MS, START_WAITS_MS, STARTS_BEFORE_DEAD, type Setup } from "./chip.js";
import { ReaderFault } from "./errors.js";
import { burst, Register, type Registers } from "./registers.js";
import { freezeTasks, type Task } from "./task.js";

/** The SoftReset command (MFRC522 datasheet, section 10.3). */
const SOFT_RESET = 0x0f;
/** Values of TxControlReg. Its two low bits switch on the antenna drivers, TX1 and TX2. */
const ANTENNA_OFF = 0x80;
export const ANTENNA_ON = 0x83;

/** A register's configured value. Only the bits in `mask` are read back, because clones differ in the reserved ones. */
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
  // The CRC preset 6363h, and the 100% ASK modulation, that type A cards need.
  setting(Register.Mode, 0x3d, 0x03),
  setting(Register.TxASK, 0x40, 0x40),
  // The timer starts when a frame has been sent, and counts in steps of 100 µs (prescaler 677).
  setting(Register.TMode, 0x82),
  setting(Register.TPrescaler, 0xa5),
  setting(Register.TReloadHigh, 0x00),
  setting(Register.TxControl, ANTENNA_ON),
]);
/** Where these registers' values are in the reply to `READ_BACK`. */
const GAIN_INDEX = SETTINGS.length + 1;
const VERSION_INDEX = GAIN_INDEX + 1;
const MARKER_INDEX = GAIN_INDEX + 2;
/** Written to TReloadReg before a reset. If it is still there afterwards, there was no reset. */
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
export class ChipSetup implements Setup {
  readonly #registers: Registers;
  readonly #resetPin: Digital | undefined;
  #gain = 0;
  /** VersionReg, for reports only. Working clones give all sorts of values, so it says nothing about health. */
  version: number | undefined;
  /** False if the last pulse on the reset pin had no effect, so that the chip had to be asked to reset itself. */
  resetPinWorks = true;

  constructor(registers: Registers, resetPin: Digital | undefined) {
    this.#registers = registers;
    this.#resetPin = resetPin;
  }

  /** Resets and configures the chip. It calls `onSlow` if that takes too long, and in the end throws a `ReaderFault`. */
  *start(gain: number, onSlow: () => void): Task {
    yield* this.reset();
    for (const [attempt, wait] of START_WAITS_MS.entries()) {
      if (attempt === STARTS_BEFORE_DEAD) onSlow();
      yield wait;
      if (yield* this.configure(gain)) return;
    }
    throw new ReaderFault("dead");
  }

  /** Pulses the reset pin, or sends SoftReset if there is none. The oscillator then has to start (section 8.8.2). */
  private *reset(): Task {
    this.resetPinWorks = true;
    if (!this.#resetPin) return this.#registers.write(Register.Command, SOFT_RESET);
    this.#registers.write(Register.TReloadLow, MARKER);
    this.#resetPin.write(0);
    yield 2;
    this.#resetPin.write(1);
  }

  /** Writes the settings, and reads them back. Returns false while the chip is not keeping them. */
  private *configure(gain: number): Task<boolean> {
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

  /** Throws a `ReaderFault` if the chip has lost any setting. */
  verify(): void {
    const values = this.#registers.read(READ_BACK);
    if (!this.#isIntact(values)) throw diagnose(values[SETTINGS.length]);
  }

  close(): void {
    this.#switchFieldOff();
  }

  #switchFieldOff(): void {
    this.#registers.write(Register.TxControl, ANTENNA_OFF);
  }

  /** Switches the RF field off and on, which resets every card on the reader. */
  *cycleField(): Task {
    this.#switchFieldOff();
    yield CARD_WAKE_MS;
    this.#registers.write(Register.TxControl, ANTENNA_ON);
    yield CARD_WAKE_MS;
  }

  /** Sets RxGain, bits 4 to 6 of RFCfgReg. Bit 3 is reserved, and keeps its reset value. */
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

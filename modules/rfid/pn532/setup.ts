import type { Bytes } from "../../io/bytes.js";
import type { Digital } from "../../io/classes.js";
import { CARD_WAKE_MS, START_WAITS_MS, STARTS_BEFORE_DEAD, type Setup } from "../chip.js";
import { ReaderFault } from "../errors.js";
import { freezeTasks, NEXT_CALLBACK, type Task } from "../task.js";
import {
  ANTENNA_ON,
  GET_FIRMWARE_VERSION,
  READ_REGISTER,
  reading,
  Register,
  RF_CONFIGURATION,
  SAM_CONFIGURATION,
  SETTINGS,
  WRITE_REGISTER,
  writing,
} from "./commands.js";
import type { Transceiver } from "./transceiver.js";

/** SAMConfiguration's normal mode. It ends the LowVbat mode that the chip starts in, where it has no field. */
const NORMAL_MODE = Object.freeze([0x01]);
// RFConfiguration's items (user manual, section 7.3.1).
const FIELD_OFF = Object.freeze([0x01, 0x00]);
const FIELD_ON = Object.freeze([0x01, 0x01]);
/** MaxRtyCOM. A frame that the chip repeated by itself could apply a change twice. */
const NO_RETRIES = Object.freeze([0x04, 0x00]);

const FIELD_STATE = reading(Register.TxControl);
const WRITE_SETTINGS = writing(
  ...SETTINGS.map(({ register, value }) => [register, value] as const),
  // The firmware's own values for type A, which raw frames may never make it load. A reset leaves half the drive.
  [Register.GsNOn, 0xf4],
  [Register.CWGsP, 0x3f],
  [Register.RxThreshold, 0x85],
);

/** Resets, wakes and configures a PN532. */
export class ChipSetup implements Setup {
  /** GetFirmwareVersion's IC byte. It is 32h on NXP's chip, but says nothing about health. */
  version: number | undefined;
  resetPinWorks = true;
  readonly #transceiver: Transceiver;
  readonly #resetPin: Digital | undefined;

  constructor(transceiver: Transceiver, resetPin: Digital | undefined) {
    this.#transceiver = transceiver;
    this.#resetPin = resetPin;
  }

  *start(gain: number, onSlow: () => void): Task {
    this.applyGain(gain);
    if (this.#resetPin) {
      this.#resetPin.write(0);
      yield 2;
      this.#resetPin.write(1);
    }
    for (const [attempt, wait] of START_WAITS_MS.entries()) {
      if (attempt === STARTS_BEFORE_DEAD) onSlow();
      yield wait;
      if (!(yield* this.wakeUp())) continue;
      yield this.configure();
      return;
    }
    throw new ReaderFault("dead");
  }

  /** Returns false while the chip does not answer. */
  private *wakeUp(): Task<boolean> {
    this.#transceiver.link.abort();
    yield NEXT_CALLBACK;
    this.#transceiver.link.wakeUp();
    yield NEXT_CALLBACK;
    try {
      yield this.run(SAM_CONFIGURATION, NORMAL_MODE);
      return true;
    } catch (error) {
      if (error instanceof ReaderFault && error.kind !== "stuck") return false;
      throw error;
    }
  }

  private *configure(): Task {
    const { link } = this.#transceiver;
    link.hurry = true;
    yield this.run(READ_REGISTER, FIELD_STATE);
    // A reset would have switched the field off.
    this.resetPinWorks = !this.#resetPin || ((link.data[0] as number) & ANTENNA_ON) === 0;
    yield this.run(GET_FIRMWARE_VERSION, []);
    this.version = link.data[0];
    yield this.run(RF_CONFIGURATION, NO_RETRIES);
    yield this.run(WRITE_REGISTER, WRITE_SETTINGS);
    // Cards that an earlier run has halted must start afresh too.
    yield this.cycleField();
    this.verify();
  }

  applyGain(gain: number): void {
    this.#transceiver.gain = gain;
  }

  verify(): void {
    this.#transceiver.verifyWanted = true;
  }

  *cycleField(): Task {
    yield this.run(RF_CONFIGURATION, FIELD_OFF);
    yield CARD_WAKE_MS;
    yield this.run(RF_CONFIGURATION, FIELD_ON);
    yield CARD_WAKE_MS;
  }

  close(): void {
    this.#transceiver.link.closeWith(RF_CONFIGURATION, FIELD_OFF);
  }

  /** Runs one command to its end. */
  private *run(code: number, data: Bytes): Task {
    this.#transceiver.command(code, data);
    yield this.#transceiver.nextPollMs;
  }
}

freezeTasks(ChipSetup);

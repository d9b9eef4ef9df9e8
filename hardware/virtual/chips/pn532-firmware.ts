import type { RfField } from "../cards/field.js";
import type { Scheduled, VirtualClock } from "../clock.js";
import { Cmd, Err, Irq, Reg, type RegisterFile } from "./mfrc522-registers.js";
import { mfrc522Address, Pn532Ciu } from "./pn532-ciu.js";

/** The commands that are modelled (user manual UM0701-02, chapter 7). Any other gets the error frame. */
export const Pn532Command = Object.freeze({
  GetFirmwareVersion: 0x02,
  ReadRegister: 0x06,
  WriteRegister: 0x08,
  SAMConfiguration: 0x14,
  RFConfiguration: 0x32,
  InCommunicateThru: 0x42,
});

/** The error codes of section 7.1 that an exchange can end in. */
const Status = Object.freeze({
  ok: 0x00,
  timeout: 0x01,
  crc: 0x02,
  parity: 0x03,
  collision: 0x06,
  bufferOverflow: 0x09,
  overheated: 0x0d,
});

const FROM_HOST = 0xd4;
const TO_HOST = 0xd5;
/** fRetryTimeout after a reset: 51.2 ms. */
const DEFAULT_TIMEOUT = 0x0a;
/** How often the firmware looks whether an exchange has ended. Assumed. */
const LOOK_US = 100;

/** Takes a response's data, or `undefined` for a syntax error. */
type Reply = (data: readonly number[] | undefined) => void;

/** The register that the two bytes from `data[i]` name, if it is one of the CIU's. No other is modelled. */
function registerAt(data: readonly number[], i: number): number | undefined {
  return mfrc522Address(((data[i] ?? 0) << 8) | (data[i + 1] ?? 0));
}

/** The program in a PN532's ROM. It works the CIU, the contactless unit. */
export class Pn532Firmware {
  /** In this mode, which it starts in, the chip has no field, and sleeps between commands. */
  isInLowVbat = true;
  readonly #ciu: Pn532Ciu;
  readonly #clock: VirtualClock;
  readonly #version: () => number;
  #overheated = false;
  #timeoutCode = DEFAULT_TIMEOUT;
  #retries = 0;
  #look: Scheduled | undefined;

  constructor(field: RfField, clock: VirtualClock, version: () => number) {
    this.#ciu = new Pn532Ciu(field, clock);
    this.#clock = clock;
    this.#version = version;
  }

  get registers(): RegisterFile {
    return this.#ciu.registers;
  }

  reset(): void {
    this.#ciu.reset();
    // The firmware leaves the CRCs on.
    this.#ciu.write(Reg.TxModeReg, 0x80);
    this.#ciu.write(Reg.RxModeReg, 0x80);
    this.isInLowVbat = true;
    this.#overheated = false;
    this.#timeoutCode = DEFAULT_TIMEOUT;
    this.#retries = 0;
  }

  overheat(): void {
    this.#overheated = true;
    this.#switchField(false);
  }

  /** Gives up any exchange that is going on. */
  abort(): void {
    if (!this.#look) return;
    this.#look.cancel();
    this.#look = undefined;
    this.#ciu.write(Reg.CommandReg, Cmd.Idle);
  }

  /** Runs a frame's payload, and calls `respond` with the response's. */
  run([identifier, code = 0, ...data]: readonly number[], respond: Reply): void {
    const reply: Reply = (result) => respond(result && [TO_HOST, code + 1, ...result]);
    if (identifier !== FROM_HOST) reply(undefined);
    else if (code === Pn532Command.InCommunicateThru) this.#communicate(data, this.#retries, reply);
    else reply(this.#runAtOnce(code, data));
  }

  #runAtOnce(code: number, data: readonly number[]): number[] | undefined {
    switch (code) {
      case Pn532Command.GetFirmwareVersion:
        return data.length === 0 ? [this.#version(), 1, 6, 0x07] : undefined;
      case Pn532Command.ReadRegister:
        return this.#readRegisters(data);
      case Pn532Command.WriteRegister:
        return this.#writeRegisters(data);
      case Pn532Command.SAMConfiguration:
        // The modes other than "normal" need a security module.
        if (data[0] !== 0x01 || data.length > 3) return undefined;
        this.isInLowVbat = false;
        return [];
      case Pn532Command.RFConfiguration:
        return this.#configure(data) ? [] : undefined;
      default:
        return undefined;
    }
  }

  #readRegisters(data: readonly number[]): number[] | undefined {
    if (data.length === 0 || data.length % 2) return undefined;
    const values: number[] = [];
    for (let i = 0; i < data.length; i += 2) {
      const address = registerAt(data, i);
      if (address === undefined) return undefined;
      values.push(this.#ciu.read(address));
    }
    return values;
  }

  #writeRegisters(data: readonly number[]): number[] | undefined {
    if (data.length === 0 || data.length % 3) return undefined;
    for (let i = 0; i < data.length; i += 3) {
      const address = registerAt(data, i);
      const value = data[i + 2] ?? 0;
      if (address === undefined) return undefined;
      if (!this.isInLowVbat) this.#ciu.write(address, value);
    }
    return [];
  }

  /** RFConfiguration's items for the field, the timings and MaxRtyCOM. Returns whether the item was sound. */
  #configure([item, ...values]: readonly number[]): boolean {
    const last = values.at(-1) ?? 0;
    if (item === 0x01 && values.length === 1) this.#switchField((last & 1) === 1);
    else if (item === 0x02 && values.length === 3 && last <= 0x10) this.#timeoutCode = last;
    else if (item === 0x04 && values.length === 1) this.#retries = last;
    else return false;
    return true;
  }

  #switchField(on: boolean): void {
    if (on) this.#overheated = false;
    this.#ciu.write(Reg.TxControlReg, on && !this.isInLowVbat ? 0x83 : 0x80);
  }

  /** InCommunicateThru. Framing, CRCs and Crypto1 are as the host has left them in the registers. */
  #communicate(frame: readonly number[], retries: number, reply: Reply): void {
    const ciu = this.#ciu;
    if (this.#overheated) return reply([Status.overheated]);
    this.#setTimer();
    ciu.write(Reg.CommandReg, Cmd.Idle);
    ciu.write(Reg.ComIrqReg, 0x7f);
    ciu.write(Reg.FIFOLevelReg, 0x80);
    for (const byte of frame) ciu.write(Reg.FIFODataReg, byte);
    ciu.write(Reg.CommandReg, Cmd.Transceive);
    // As a target, or in another framing, the chip reaches no card, and only its timer runs.
    if (ciu.isTypeAReader) ciu.write(Reg.BitFramingReg, ciu.read(Reg.BitFramingReg) | 0x80);
    else if (this.#timeoutCode > 0) ciu.write(Reg.ControlReg, ciu.read(Reg.ControlReg) | 0x40);

    const look = (): void => {
      const irqs = ciu.read(Reg.ComIrqReg);
      if (!(irqs & (Irq.Rx | Irq.Timer))) {
        this.#look = this.#clock.after(LOOK_US, look);
        return;
      }
      this.abort();
      if (irqs & Irq.Rx) reply(this.#received());
      else if (retries > 0) this.#communicate(frame, retries - 1, reply);
      else reply([Status.timeout]);
    };
    this.#look = this.#clock.after(LOOK_US, look);
  }

  /** A code of n is 100 µs × 2^(n − 1), from the end of the frame. With 0 the chip waits for ever. */
  #setTimer(): void {
    const reload = 2 ** Math.max(this.#timeoutCode - 1, 0) - 1;
    // TAuto, and a prescaler of 677 for steps of 100 µs.
    this.#ciu.write(Reg.TModeReg, this.#timeoutCode > 0 ? 0x82 : 0x02);
    this.#ciu.write(Reg.TPrescalerReg, 0xa5);
    this.#ciu.write(Reg.TReloadRegH, reload >> 8);
    this.#ciu.write(Reg.TReloadRegL, reload & 0xff);
  }

  /** A status, and the card's bytes only if they are sound. */
  #received(): number[] {
    const errors = this.#ciu.read(Reg.ErrorReg);
    if (errors & Err.Coll) return [Status.collision];
    if (errors & Err.Parity) return [Status.parity];
    if (errors & Err.CRC) return [Status.crc];
    if (errors & Err.BufferOvfl) return [Status.bufferOverflow];
    return [Status.ok, ...this.#ciu.registers.fifo.splice(0)];
  }
}

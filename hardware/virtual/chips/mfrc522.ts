import { crcA } from "../cards/air.js";
import type { RfField } from "../cards/field.js";
import type { Scheduled, VirtualClock } from "../clock.js";
import type { SpiChip } from "../spi-wires.js";
import { Radio } from "./mfrc522-radio.js";
import { Cmd, Err, MF_CRYPTO1_ON, Reg, RegisterFile } from "./mfrc522-registers.js";

/** A bit of DivIrqReg. */
const CRC_IRQ = 0x04;
/** The CRC coprocessor's time for a byte. The datasheet gives none, so this is one carrier cycle for each bit. */
const CRC_BYTE_US = 8 / 13.56;
const READ_ONLY: readonly number[] = Object.freeze([
  Reg.ErrorReg,
  Reg.Status1Reg,
  Reg.CRCResultRegH,
  Reg.CRCResultRegL,
  Reg.VersionReg,
]);

/** An MFRC522 as its SPI port, reset pin and antenna show it. */
export class Mfrc522Chip implements SpiChip {
  readonly registers = new RegisterFile();
  /** What VersionReg reads. 92h is NXP's version 2.0. */
  version = 0x92;
  /** After any reset the chip ignores the bus for this long, while its oscillator starts (section 8.8.2). */
  startUpUs = 1000;
  /** A fault: registers still work, but no command runs until the next reset. */
  hung = false;
  readonly #field: RfField;
  readonly #clock: VirtualClock;
  readonly #radio: Radio;
  #powered = false;
  #unplugged = false;
  #heldInReset = false;
  #awakeAtUs = 0;
  #crcDone: Scheduled | undefined;
  /** The first byte of the transaction that is going on, and the register that its next byte will return. */
  #firstByte: number | undefined;
  #readAddress = 0;

  constructor(field: RfField, clock: VirtualClock) {
    this.#field = field;
    this.#clock = clock;
    this.#radio = new Radio(this.registers, field, clock);
  }

  setPowered(powered: boolean): void {
    this.#powered = powered;
    this.#restart();
  }

  /** A fault: the module has lost all of its wires. */
  get unplugged(): boolean {
    return this.#unplugged;
  }

  set unplugged(unplugged: boolean) {
    this.#unplugged = unplugged;
    this.#restart();
  }

  setResetPin(level: number): void {
    this.#heldInReset = level === 0;
    this.#restart();
  }

  /** What a supply spike does: every register returns to its reset value, and the antenna goes off. */
  loseConfiguration(): void {
    this.#radio.abort();
    this.#radio.stopTimer();
    this.#crcDone?.cancel();
    this.registers.reset();
    this.hung = false;
    this.#field.setCarrier(false);
  }

  onSelect(): void {
    this.#firstByte = undefined;
  }

  /** Takes one byte of an SPI transaction (section 8.1.2). The first is an address, with bit 7 set for a read. */
  clockByte(byte: number, selected: boolean): number | undefined {
    if (this.#unplugged) return undefined;
    if (!selected || !this.#powered || this.#heldInReset || this.#clock.nowUs < this.#awakeAtUs) return undefined;
    const isFirst = this.#firstByte === undefined;
    this.#firstByte ??= byte;
    const firstByte = this.#firstByte;
    if (firstByte & 0x80) {
      const value = isFirst ? 0 : this.read(this.#readAddress);
      this.#readAddress = (byte >> 1) & 0x3f;
      return value;
    }
    // There is no auto-increment: every byte goes to the first one's register.
    if (!isFirst) this.write((firstByte >> 1) & 0x3f, byte);
    return 0;
  }

  #restart(): void {
    this.loseConfiguration();
    this.#awakeAtUs = this.#clock.nowUs + this.startUpUs;
  }

  /** Reads a register. A PN532 has the same ones, and its model reaches them here. */
  read(address: number): number {
    if (address === Reg.FIFODataReg) return this.registers.fifo.shift() ?? 0;
    if (address === Reg.FIFOLevelReg) return this.registers.fifo.length;
    return address === Reg.VersionReg ? this.version : this.registers.get(address);
  }

  write(address: number, value: number): void {
    const { registers } = this;
    switch (address) {
      case Reg.CommandReg:
        return this.#command(value);
      case Reg.ComIrqReg:
      case Reg.DivIrqReg:
        // Bit 7 says whether the marked bits are set or cleared.
        return registers.set(address, value & 0x80 ? 0xff : 0, value & 0x7f);
      case Reg.Status2Reg:
        // Software can clear MFCrypto1On, but never set it.
        return registers.set(address, value, value & MF_CRYPTO1_ON ? 0xc0 : 0xc0 | MF_CRYPTO1_ON);
      case Reg.FIFODataReg:
        return registers.pushFifo(value);
      case Reg.FIFOLevelReg:
        // FlushBuffer.
        if (value & 0x80) registers.fifo.length = 0;
        return registers.set(Reg.ErrorReg, 0, value & 0x80 ? Err.BufferOvfl : 0);
      case Reg.ControlReg:
        // TStopNow and TStartNow.
        if (value & 0x80) this.#radio.stopTimer();
        else if (value & 0x40) this.#radio.startTimer();
        return;
      case Reg.BitFramingReg:
        registers.set(address, value, 0x77);
        if (value & 0x80) this.#startSend();
        return;
      case Reg.CollReg:
        return registers.set(address, value, 0x80);
      case Reg.TxControlReg:
        registers.set(address, value, 0xfb);
        // Tx1RFEn and Tx2RFEn.
        return this.#field.setCarrier((value & 3) === 3);
      default:
        if (!READ_ONLY.includes(address)) registers.set(address, value);
    }
  }

  #startSend(): void {
    const transceiving = (this.registers.get(Reg.CommandReg) & 0x0f) === Cmd.Transceive;
    if (transceiving && !this.#radio.busy && !this.hung) this.#radio.transmit(true);
  }

  #command(value: number): void {
    const command = value & 0x0f;
    if (command === Cmd.SoftReset) return this.#restart();
    this.registers.set(Reg.CommandReg, value, command === Cmd.NoCmdChange ? 0x30 : 0x3f);
    if (command === Cmd.NoCmdChange || this.hung) return;

    this.#radio.abort();
    this.#crcDone?.cancel();
    if (command === Cmd.CalcCRC) this.#calculateCrc();
    else if (command === Cmd.Transmit) this.#radio.transmit(false);
    else if (command === Cmd.MFAuthent) this.#radio.authenticate();
    else if (command !== Cmd.Idle && command !== Cmd.Transceive) this.registers.finishCommand();
  }

  /** CalcCRC runs until the host stops it. The self-test, which uses it too, is not modelled and so fails. */
  #calculateCrc(): void {
    const { registers } = this;
    const data = registers.fifo.splice(0);
    this.#crcDone = this.#clock.after(data.length * CRC_BYTE_US, () => {
      const [low, high] = crcA(data, this.#radio.crcPreset);
      registers.set(Reg.CRCResultRegL, low);
      registers.set(Reg.CRCResultRegH, high);
      registers.set(Reg.DivIrqReg, CRC_IRQ, CRC_IRQ);
    });
  }
}

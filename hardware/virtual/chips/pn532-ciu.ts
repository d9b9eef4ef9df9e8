import type { RfField } from "../cards/field.js";
import type { VirtualClock } from "../clock.js";
import { Cmd, Reg, type RegisterFile } from "./mfrc522-registers.js";
import { Mfrc522Chip } from "./mfrc522.js";

/** CIU_ManualRCV, which holds ParityDisable. */
const MANUAL_RCV = 0x1d;

// Register bits, named as in the datasheet.
/** CIU_Control. An MFRC522 is always a reader. */
const INITIATOR = 0x10;
/** CIU_TxMode and CIU_RxMode, where 0 is type A. */
const FRAMING = 0x03;
const INV_MOD = 0x08;
const PARITY_DISABLE = 0x10;
const START_SEND = 0x80;
const WR_ERR = 0x80;
/** CIU_Mode, and the value there that gives type A's 6363h. */
const CRC_PRESET = 0x03;
const TYPE_A_PRESET = 0x01;

/** The values after a reset (section 8.6.23) that the MFRC522's model does not have, by the PN532's addresses. */
const RESET_VALUES: ReadonlyMap<number, number> = new Map([
  [0x6301, 0x3b], // Mode
  [0x6306, 0x10], // TxSel
  [0x6307, 0x84], // RxSel
  [0x6308, 0x84], // RxThreshold
  [0x6309, 0x4d], // Demod
  [0x630c, 0x62], // MifNFC
  [0x6313, 0x88], // GsNOff
  [0x6315, 0x87], // TxBitPhase
  [0x6317, 0x88], // GsNOn
  [0x6318, 0x20], // CWGsP
  [0x6319, 0x20], // ModGsP
  [0x6332, 0x00], // CommIEn
  [0x633c, 0x00], // Control
]);

/** A CIU register's address in an MFRC522. The same four pages are there, in another order (section 8.6.22). */
export function mfrc522Address(address: number): number | undefined {
  return address >= 0x6300 && address <= 0x633f ? (address + 0x10) & 0x3f : undefined;
}

/**
 * A PN532's contactless unit: an MFRC522 that can also be a card, and speak other framings. Sections are those of the
 * PN532/C1 datasheet. Addresses are the MFRC522's.
 */
export class Pn532Ciu {
  readonly #core: Mfrc522Chip;
  /** CIU_Mode's preset serves only CalcCRC. On the air, the framing chooses it (section 8.6.23.17). */
  #crcPreset = 0;

  constructor(field: RfField, clock: VirtualClock) {
    this.#core = new Mfrc522Chip(field, clock);
    this.#core.version = 0x80;
  }

  get registers(): RegisterFile {
    return this.#core.registers;
  }

  /** Whether it speaks first, and as a type A card expects. */
  get isTypeAReader(): boolean {
    const { registers } = this;
    const foreignBits =
      (registers.get(Reg.TxModeReg) & (FRAMING | INV_MOD)) |
      (registers.get(Reg.RxModeReg) & FRAMING) |
      (registers.get(MANUAL_RCV) & PARITY_DISABLE);
    return (registers.get(Reg.ControlReg) & INITIATOR) !== 0 && foreignBits === 0;
  }

  reset(): void {
    this.#core.loseConfiguration();
    for (const [address, value] of RESET_VALUES) this.write(mfrc522Address(address) ?? 0, value);
  }

  read(address: number): number {
    if (this.#refusesFifo(address)) return 0;
    const value = this.#core.read(address);
    return address === Reg.ModeReg ? (value & ~CRC_PRESET) | this.#crcPreset : value;
  }

  write(address: number, value: number): void {
    if (this.#refusesFifo(address)) return;
    if (address === Reg.CommandReg) return this.#command(value);
    if (address === Reg.ControlReg) this.registers.set(address, value, INITIATOR);
    if (address === Reg.ModeReg) this.#crcPreset = value & CRC_PRESET;
    const isUnheard = address === Reg.BitFramingReg && !this.isTypeAReader;
    this.#core.write(address, isUnheard ? value & ~START_SEND : value);
  }

  #command(value: number): void {
    const command = value & 0x0f;
    if (command === Cmd.SoftReset) return this.reset();
    this.registers.set(Reg.ErrorReg, 0, WR_ERR);
    this.registers.set(Reg.ModeReg, command === Cmd.CalcCRC ? this.#crcPreset : TYPE_A_PRESET, CRC_PRESET);
    const isForCards = command === Cmd.MFAuthent || command === Cmd.Transmit;
    if (!isForCards || this.isTypeAReader) return this.#core.write(Reg.CommandReg, value);
    // No card follows it, so it runs until it is stopped.
    this.#core.write(Reg.CommandReg, Cmd.Idle);
    this.registers.set(Reg.CommandReg, value, 0x3f);
  }

  /** While MFAuthent runs, an access to the FIFO only raises WrErr (section 8.6.20.13). */
  #refusesFifo(address: number): boolean {
    if (address !== Reg.FIFODataReg || (this.registers.get(Reg.CommandReg) & 0x0f) !== Cmd.MFAuthent) return false;
    this.registers.flagError(WR_ERR);
    return true;
  }
}

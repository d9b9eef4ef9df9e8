import type { SPI } from "../io/classes.js";
import type { Bytes } from "../io/bytes.js";

/** MFRC522 datasheet, section 9.2. */
export const Register = Object.freeze({
  Command: 0x01,
  ComIrq: 0x04,
  Error: 0x06,
  Status2: 0x08,
  FIFOData: 0x09,
  FIFOLevel: 0x0a,
  Control: 0x0c,
  BitFraming: 0x0d,
  Mode: 0x11,
  TxMode: 0x12,
  RxMode: 0x13,
  TxControl: 0x14,
  TxASK: 0x15,
  RFCfg: 0x26,
  TMode: 0x2a,
  TPrescaler: 0x2b,
  TReloadHigh: 0x2c,
  TReloadLow: 0x2d,
  Version: 0x37,
});

/** Sixteen bytes of card memory and a CRC. */
export const LONGEST_FRAME = 18;

const READ = 0x80;

/** Register access over SPI (section 8.1.2). Each method is one transaction, and none allocates. */
export class Registers {
  readonly #spi: SPI;
  readonly #buffer = new Uint8Array(LONGEST_FRAME + 1);
  /** The buffer's first n bytes, at index n. */
  readonly #views: Uint8Array[] = [];

  constructor(spi: SPI) {
    this.#spi = spi;
  }

  write(register: number, value: number): void {
    this.#buffer[0] = register << 1;
    this.#buffer[1] = value;
    this.#transact(2);
  }

  /** Reads several registers in one burst. `result(i)` then gives the value of the i-th. */
  read(registers: readonly number[]): void {
    const count = registers.length;
    for (let i = 0; i < count; i++) this.#buffer[i] = READ | ((registers[i] ?? 0) << 1);
    this.#buffer[count] = 0;
    this.#transact(count + 1);
  }

  result(index: number): number {
    // Replies lag the addresses by one byte.
    return this.#buffer[index + 1] ?? 0;
  }

  writeFifo(bytes: Bytes): void {
    this.#buffer[0] = Register.FIFOData << 1;
    for (let i = 0; i < bytes.length; i++) this.#buffer[i + 1] = bytes[i] ?? 0;
    this.#transact(bytes.length + 1);
  }

  /** Returns a copy, so this one allocates; it runs only when a card has answered. */
  readFifo(count: number): Uint8Array {
    this.#buffer.fill(READ | (Register.FIFOData << 1));
    this.#buffer[count] = 0;
    this.#transact(count + 1);
    return this.#buffer.slice(1, count + 1);
  }

  #transact(length: number): void {
    this.#spi.transfer((this.#views[length] ??= this.#buffer.subarray(0, length)));
    this.#spi.flush(true);
  }
}

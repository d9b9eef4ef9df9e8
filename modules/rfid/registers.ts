import type { SPI } from "../io/classes.js";
import type { Bytes } from "../io/bytes.js";

/** Register addresses (MFRC522 datasheet, section 9.2). The datasheet's names end in "Reg". */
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

/** Commands (section 10.3). */
export const ChipCommand = Object.freeze({ Idle: 0x00, Transceive: 0x0c, MFAuthent: 0x0e });
/** Bits of ComIrqReg. Writing `All` clears them. */
export const Irq = Object.freeze({ All: 0x7f, Rx: 0x20, Idle: 0x10, Error: 0x02, Timer: 0x01 });
/** Status2Reg: MFCrypto1On. */
export const MF_CRYPTO1_ON = 0x08;
/** FIFOLevelReg: FlushBuffer. */
export const FLUSH_FIFO = 0x80;
/** BitFramingReg: StartSend. */
export const START_SEND = 0x80;

/** The longest frame: sixteen bytes of card memory, and a CRC. */
export const MAX_FRAME = 18;

/** Bit 7 of an address byte, which asks for a read. The register is in bits 1 to 6. */
const READ = 0x80;

/** The bytes that read these registers in one burst. */
export function burst(...registers: number[]): readonly number[] {
  return Object.freeze([...registers.map((register) => READ | (register << 1)), 0]);
}

/** Up to four bytes as one number, so that a single assignment fills a buffer and a single comparison checks it. */
export function packed(...bytes: readonly number[]): number {
  const buffer = new Uint8Array(4);
  buffer.set(bytes);
  return new Int32Array(buffer.buffer)[0] as number;
}

/** The transaction that writes `value` to `register`, `packed`. */
export function packedWrite(register: number, value: number): number {
  return packed(register << 1, value);
}

// The writes that every exchange needs.
export const STOP = packedWrite(Register.Command, ChipCommand.Idle);
export const CLEAR_IRQS = packedWrite(Register.ComIrq, Irq.All);
export const TRANSCEIVE = packedWrite(Register.Command, ChipCommand.Transceive);

const WRITE_FIFO = Register.FIFOData << 1;
const READ_FIFO = READ | WRITE_FIFO;

/**
 * Register access over SPI (section 8.1.2). Each method is one transaction.
 * For speed, each looks up its own view of the buffer: on XS, calling a helper would cost more than the look-up.
 */
export class Registers {
  /** One whole transaction: it sends the bytes, and overwrites them with the reply. */
  readonly transact: (bytes: Uint8Array) => void;
  readonly #pair = new Uint8Array(2);
  readonly #buffer = new Uint8Array(MAX_FRAME + 1);
  /** The buffer's first n bytes, at index n. Each is made when it is first needed. */
  readonly #views: Uint8Array[] = [];
  /** Likewise, the n bytes that follow its first. */
  readonly #answers: Uint8Array[] = [];

  constructor(spi: SPI) {
    this.transact =
      spi.transact ??
      ((bytes): void => {
        spi.transfer(bytes);
        spi.flush(true);
      });
  }

  write(register: number, value: number): void {
    this.#pair[0] = register << 1;
    this.#pair[1] = value;
    this.transact(this.#pair);
  }

  /**
   * Sends a `burst`. Replies lag by a byte, so the first register's value is at index 1. The next call overwrites it.
   */
  read(request: Bytes): Uint8Array {
    const view = this.#views[request.length] ?? this.#newView(request.length);
    view.set(request);
    this.transact(view);
    return view;
  }

  writeFifo(bytes: Bytes): void {
    const view = this.#views[bytes.length + 1] ?? this.#newView(bytes.length + 1);
    view[0] = WRITE_FIFO;
    view.set(bytes, 1);
    this.transact(view);
  }

  /** Takes `count` bytes from the FIFO. The next call of any method but `write` overwrites them. */
  readFifo(count: number): Uint8Array {
    const view = this.#views[count + 1] ?? this.#newView(count + 1);
    view.fill(READ_FIFO);
    view[count] = 0;
    this.transact(view);
    return (this.#answers[count] ??= view.subarray(1));
  }

  #newView(length: number): Uint8Array {
    const view = this.#buffer.subarray(0, length);
    this.#views[length] = view;
    return view;
  }
}

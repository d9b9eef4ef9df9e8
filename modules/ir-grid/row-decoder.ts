import type { Digital, DigitalClass } from "../io/classes.js";

/** How the row decoder is wired: its address pins, lowest bit first, and its active-high enable. */
export interface DecoderOptions {
  io: DigitalClass;
  address: readonly number[];
  enable: number;
}

/** One write to a pin, and the one to make after it. */
interface PinWrite {
  readonly pin: Digital;
  readonly level: number;
  readonly next: PinWrite | undefined;
}

/**
 * The chip that lights one row of emitters at a time. A row is lit 333 times a second, so the writes that lead to each
 * are worked out once, and kept as a linked list, which XS walks more quickly than an array.
 */
export class RowDecoder {
  readonly #enable: Digital;
  readonly #address: Digital[] = [];
  /** For each row, the writes that light it after the row before. */
  readonly #writes: readonly PinWrite[];
  readonly #rows: number;
  #row: number;

  constructor({ io, address, enable }: DecoderOptions, rows: number) {
    this.#rows = rows;
    this.#row = rows - 1;
    this.#enable = new io({ pin: enable, mode: io.Output, initialValue: 0 });
    try {
      for (const [bit, pin] of address.entries()) {
        this.#address.push(new io({ pin, mode: io.Output, initialValue: (this.#row >> bit) & 1 }));
      }
    } catch (error) {
      this.close();
      throw error;
    }
    this.#writes = Array.from({ length: rows }, (_, row) => this.#writesFor(row));
  }

  /** Lights the next row, and returns it. Call `switchOff` first, or other rows flash while the address changes. */
  lightNextRow(): number {
    const row = (this.#row + 1) % this.#rows;
    let write: PinWrite | undefined = this.#writes[row];
    for (; write; write = write.next) write.pin.write(write.level);
    this.#row = row;
    return row;
  }

  /** Makes the row that was lit last the next one too. */
  stepBack(): void {
    this.#row = (this.#row + this.#rows - 1) % this.#rows;
  }

  switchOff(): void {
    this.#enable.write(0);
  }

  close(): void {
    this.#enable.close();
    for (const line of this.#address.splice(0)) line.close();
  }

  /** The address lines that differ from the row before, and then the enable. */
  #writesFor(row: number): PinWrite {
    const rowBefore = (row + this.#rows - 1) % this.#rows;
    let first: PinWrite = { pin: this.#enable, level: 1, next: undefined };
    for (const [bit, pin] of this.#address.entries()) {
      const level = (row >> bit) & 1;
      if (level !== ((rowBefore >> bit) & 1)) first = { pin, level, next: first };
    }
    return first;
  }
}

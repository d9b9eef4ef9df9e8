import { int32Bytes, sameBytes, type Bytes } from "../io/bytes.js";
import { inRange } from "../io/range.js";
import type { CardLink } from "./card-link.js";
import { CardError } from "./errors.js";
import { freezeTasks, type Task } from "./task.js";
import { checkValue, decodeValueBlock, encodeValueBlock, type ValueBlock } from "./value-block.js";

export type KeyName = "A" | "B";

export const FACTORY_KEY = Object.freeze([0xff, 0xff, 0xff, 0xff, 0xff, 0xff]);

export interface ValueChange {
  block: number;
  /** Another data block of the same sector. It holds `from` while `block` is being changed. */
  backup: number;
  from: number;
  to: number;
}

const AUTHENTICATE_A = 0x60;
const AUTHENTICATE_B = 0x61;
const WRITE = 0xa0;
const TRANSFER = 0xb0;
const DECREMENT = 0xc0;
const INCREMENT = 0xc1;
const RESTORE = 0xc2;

/** Sectors have four blocks, and sixteen from block 128 on. */
function trailerOf(block: number): number {
  return block | (block < 128 ? 3 : 15);
}

/** Access bits C1 C2 C3 of one of a sector's four groups, read from its trailer. */
function accessCode(trailer: Uint8Array, group: number): number {
  const c1 = (trailer[7] ?? 0) >> (4 + group);
  const c2 = (trailer[8] ?? 0) >> group;
  const c3 = (trailer[8] ?? 0) >> (4 + group);
  return ((c1 & 1) << 2) | ((c2 & 1) << 1) | (c3 & 1);
}

/** The blocks of a MIFARE Classic card. Nothing here can write a sector trailer or block 0. */
export class ClassicMemory {
  readonly #link: CardLink;
  readonly blockCount: number;

  constructor(link: CardLink, blockCount: number) {
    this.#link = link;
    this.blockCount = blockCount;
  }

  /** Opens the sector that holds `block`. */
  *authenticate(block: number, key: Bytes = FACTORY_KEY, keyName: KeyName = "A"): Task {
    if (key.length !== 6) throw new RangeError("A key has six bytes");
    this.#link.useKey([keyName === "A" ? AUTHENTICATE_A : AUTHENTICATE_B, this.#existing(block), ...key]);
    try {
      yield* this.#link.retrying(function* (): Task {});
    } catch (error) {
      this.#link.useKey(undefined);
      throw error;
    }
  }

  *readBlock(block: number): Task<Uint8Array> {
    this.#existing(block);
    return yield* this.#link.retrying(() => this.#link.read(block));
  }

  /** Writes sixteen bytes and reads them back. */
  *writeBlock(block: number, data: Bytes): Task {
    this.#writable(block);
    if (data.length !== 16) throw new RangeError("A block has sixteen bytes");
    const link = this.#link;
    yield* link.retrying(function* (): Task {
      yield* link.tell([WRITE, block], 1);
      yield* link.tell(data, 6);
      if (!sameBytes(yield* link.read(block), data)) throw new CardError("unverified");
    });
  }

  /** The key that the open sector's access bits allow to write all of `blocks`, if there is one. */
  *keyToWrite(first: number, ...more: number[]): Task<KeyName | undefined> {
    const trailer = yield* this.readBlock(trailerOf(first));
    const codes = [first, ...more].map((block) =>
      accessCode(trailer, block < 128 ? block & 3 : Math.floor((block & 15) / 5)),
    );
    if (codes.every((code) => code === 0b000)) return "A";
    // Where key B can be read, as it can on a factory card, it authenticates but has no rights.
    const keyBHasRights = accessCode(trailer, 3) > 0b010;
    return keyBHasRights && codes.every((code) => [0b000, 0b011, 0b100, 0b110].includes(code)) ? "B" : undefined;
  }

  /** With `backup`, a block that was torn in the middle of `changeValue` reads as it was before. */
  *readValue(block: number, backup?: number): Task<ValueBlock> {
    let decoded = decodeValueBlock(yield* this.readBlock(block));
    if (!decoded && backup !== undefined) decoded = decodeValueBlock(yield* this.readBlock(backup));
    if (!decoded) throw new CardError("value");
    return decoded;
  }

  *writeValue(block: number, value: number, address: number = block): Task {
    yield* this.writeBlock(block, encodeValueBlock({ value, address }));
  }

  /**
   * Changes a value with the card's own arithmetic. A missing acknowledgement leaves the outcome unknown, so the
   * caller names both ends: repeating the call, even on a later tap, never applies the change twice.
   */
  *changeValue({ block, backup, from, to }: ValueChange): Task {
    this.#writable(block);
    this.#writable(backup);
    if (block === backup || trailerOf(block) !== trailerOf(backup)) {
      throw new RangeError("The backup must be another block of the same sector");
    }
    const amount = checkValue(Math.abs(checkValue(to) - checkValue(from)));
    yield* this.#link.retrying(() => this.change({ block, backup, from, to }, amount));
  }

  private *change({ block, backup, from, to }: ValueChange, amount: number): Task {
    const current = yield* this.valueOf(block);
    if (current === to) return;
    if ((current ?? (yield* this.valueOf(backup))) !== from) throw new CardError("value");

    if (current !== undefined) yield* this.calculate(RESTORE, block, 0, backup, from);
    yield* this.calculate(to > from ? INCREMENT : DECREMENT, current === undefined ? backup : block, amount, block, to);
  }

  private *calculate(command: number, source: number, operand: number, target: number, expected: number): Task {
    yield* this.#link.tell([command, source], 1);
    yield* this.#link.tellUnanswered(int32Bytes(operand));
    yield* this.#link.tell([TRANSFER, target], 5);
    if ((yield* this.valueOf(target)) !== expected) throw new CardError("unverified");
  }

  private *valueOf(block: number): Task<number | undefined> {
    return decodeValueBlock(yield* this.#link.read(block))?.value;
  }

  #existing(block: number): number {
    return inRange("A block number", block, 0, this.blockCount - 1);
  }

  #writable(block: number): void {
    if (this.#existing(block) === 0 || block === trailerOf(block)) throw new CardError("protected");
  }
}

freezeTasks(ClassicMemory);

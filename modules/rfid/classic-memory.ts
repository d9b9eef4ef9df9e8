import { int32Bytes, sameBytes, type Bytes } from "../io/bytes.js";
import { inRange } from "../io/range.js";
import type { CardLink } from "./card-link.js";
import { CardError } from "./errors.js";
import { freezeTasks, type Task } from "./task.js";
import { checkValue, decodeValueBlock, encodeValueBlock, type ValueBlock } from "./value-block.js";

/** Which of a sector's two keys is meant. */
export type KeyName = "A" | "B";

/** The key that every sector of a new card has, as both A and B. */
export const FACTORY_KEY = Object.freeze([0xff, 0xff, 0xff, 0xff, 0xff, 0xff]);
/** The public key A of the sectors of a card that is formatted for NDEF (NXP's application note AN1304). */
export const NDEF_KEY = Object.freeze([0xd3, 0xf7, 0xd3, 0xf7, 0xd3, 0xf7]);

/** A change of a value block, for `changeValue`. */
export interface ValueChange {
  /** The value block to change. */
  block: number;
  /** Another data block of the same sector. It holds `from` while `block` is being changed. */
  backup: number;
  /** The value that the block must hold now. */
  from: number;
  /** The value that it is to hold. */
  to: number;
}

// MF1S50yyX datasheet, table 9, "Command overview".
const AUTHENTICATE_A = 0x60;
const AUTHENTICATE_B = 0x61;
const WRITE = 0xa0;
const TRANSFER = 0xb0;
const DECREMENT = 0xc0;
const INCREMENT = 0xc1;
const RESTORE = 0xc2;

/** A READ takes just over two ticks. */
const READ_MS = 3;

/** The sector trailer, which is the last block of `block`'s sector. Sectors have 4 blocks, and 16 from block 128 on. */
function trailerOf(block: number): number {
  return block | (block < 128 ? 3 : 15);
}

/** Access bits C1 C2 C3 of one of a sector's four block groups, read from its trailer (MF1S50yyX, section 8.7). */
function accessCode(trailer: Uint8Array, group: number): number {
  const c1 = (trailer[7] ?? 0) >> (4 + group);
  const c2 = (trailer[8] ?? 0) >> group;
  const c3 = (trailer[8] ?? 0) >> (4 + group);
  return ((c1 & 1) << 2) | ((c2 & 1) << 1) | (c3 & 1);
}

/** Whether a trailer's spare byte says "NDEF mapping 1.0, free to read, never to be written" (AN1304, section 6.1). */
function isReadOnlyNdefSector(trailer: Uint8Array): boolean {
  return trailer[9] === 0x43;
}

/** The blocks of a MIFARE Classic card. Nothing here can write a sector trailer or block 0. */
export class ClassicMemory {
  readonly #link: CardLink;
  /** How many blocks of sixteen bytes the card has. */
  readonly blockCount: number;

  /** @internal */
  constructor(link: CardLink, blockCount: number) {
    this.#link = link;
    this.blockCount = blockCount;
  }

  /** Opens the sector that holds `block`, for the reads and writes that follow. A wrong key throws a `CardError`. */
  *authenticate(block: number, key: Bytes = FACTORY_KEY, keyName: KeyName = "A"): Task {
    yield this.authenticateWithAny(block, [key], keyName);
  }

  /** Like `authenticate`, but tries `keys` in turn, and returns the one that works. Each miss takes about 10 ms. */
  authenticateWithAny(block: number, keys: readonly Bytes[], keyName: KeyName = "A"): Task<Bytes> {
    if (keys.length === 0) throw new RangeError("There is no key to try");
    return this.#link.authenticate(keyName === "A" ? AUTHENTICATE_A : AUTHENTICATE_B, this.#checkExists(block), keys);
  }

  /** Reads the sixteen bytes of a block in the open sector. */
  readBlock(block: number): Task<Uint8Array> {
    return this.readBlocks([block]);
  }

  /** Reads several blocks of the open sector, and joins their bytes. It is quicker than a `readBlock` for each. */
  readBlocks(blocks: readonly number[]): Task<Uint8Array> {
    for (let i = 0; i < blocks.length; i++) this.#checkExists(blocks[i] as number);
    return this.#link.readEach(blocks, READ_MS);
  }

  /** Writes sixteen bytes and reads them back. */
  *writeBlock(block: number, data: Bytes): Task {
    this.#checkWritable(block);
    if (data.length !== 16) throw new RangeError("A block has sixteen bytes");
    const link = this.#link;
    yield* link.retrying(function* (): Task {
      yield* link.command([WRITE, block], 1);
      yield* link.command(data, 6);
      if (!sameBytes(yield* link.read(block, READ_MS), data)) throw new CardError("unverified");
    });
  }

  /**
   * The key that the open sector's access bits allow to write all of these blocks, if there is one. There is none for a
   * sector that is marked as a read-only NDEF sector, whatever its access bits say.
   */
  *keyToWrite(first: number, ...more: number[]): Task<KeyName | undefined> {
    const trailer = yield* this.readBlock(trailerOf(first));
    if (isReadOnlyNdefSector(trailer)) return undefined;
    const codes = [first, ...more].map((block) =>
      accessCode(trailer, block < 128 ? block & 3 : Math.floor((block & 15) / 5)),
    );
    if (codes.every((code) => code === 0b000)) return "A";
    // Where key B can be read, as it can on a factory card, it authenticates but has no rights.
    const keyBHasRights = accessCode(trailer, 3) > 0b010;
    return keyBHasRights && codes.every((code) => [0b000, 0b011, 0b100, 0b110].includes(code)) ? "B" : undefined;
  }

  /** Reads a value block. With `backup`, one that was torn in the middle of `changeValue` reads as it was before. */
  *readValue(block: number, backup?: number): Task<ValueBlock> {
    let decoded = decodeValueBlock(yield* this.readBlock(block));
    if (!decoded && backup !== undefined) decoded = decodeValueBlock(yield* this.readBlock(backup));
    if (!decoded) throw new CardError("value");
    return decoded;
  }

  /** Formats a block as a value block that holds `value`. */
  *writeValue(block: number, value: number, address: number = block): Task {
    yield* this.writeBlock(block, encodeValueBlock({ value, address }));
  }

  /**
   * Changes a value with the card's own arithmetic. A missing acknowledgement leaves the outcome unknown, so the
   * caller names both ends: repeating the call, even on a later tap, never applies the change twice.
   */
  *changeValue({ block, backup, from, to }: ValueChange): Task {
    this.#checkWritable(block);
    this.#checkWritable(backup);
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

    // Back the value up first. If the block is torn, the backup already holds it, and is the source instead.
    if (current !== undefined) yield* this.calculate(RESTORE, block, 0, backup, from);
    yield* this.calculate(to > from ? INCREMENT : DECREMENT, current === undefined ? backup : block, amount, block, to);
  }

  /** Runs a value command on `source`, transfers the result to `target`, and checks it. */
  private *calculate(command: number, source: number, operand: number, target: number, expected: number): Task {
    yield* this.#link.command([command, source], 1);
    yield* this.#link.sendOperand(int32Bytes(operand));
    yield* this.#link.command([TRANSFER, target], 5);
    if ((yield* this.valueOf(target)) !== expected) throw new CardError("unverified");
  }

  private *valueOf(block: number): Task<number | undefined> {
    return decodeValueBlock(yield* this.#link.read(block, READ_MS))?.value;
  }

  #checkExists(block: number): number {
    // Every tap comes through here, so a good number is passed without a call.
    if ((block & 0xff) === block && block < this.blockCount) return block;
    return inRange("A block number", block, 0, this.blockCount - 1);
  }

  #checkWritable(block: number): void {
    if (this.#checkExists(block) === 0 || block === trailerOf(block)) throw new CardError("protected");
  }
}

freezeTasks(ClassicMemory);

import { concatBytes, type Bytes } from "../../modules/io/bytes.js";
import { FACTORY_KEY, NDEF_KEY, type ClassicMemory } from "../../modules/rfid/classic-memory.js";
import { isRefusal } from "../../modules/rfid/errors.js";
import type { PageMemory } from "../../modules/rfid/page-memory.js";
import type { SelectedCard } from "../../modules/rfid/selected-card.js";
import { freezeTasks, type Task } from "../../modules/rfid/task.js";

/** Where a card keeps its 32 bytes: blocks 4 and 5, or pages 4 to 11. */
export interface LabelArea {
  /** How many bytes the card writes at a time: a block or a page. */
  readonly unitBytes: number;
  read(): Task<Uint8Array>;
  /** Returns whether the card will take all of the write, so that a refusal never leaves it half done. */
  openForWriting(): Task<boolean>;
  /** Writes whole units, in order, from byte `offset` of the area on. */
  write(data: Uint8Array, offset: number): Task;
}

const LABEL_BLOCKS = Object.freeze([4, 5]);
const FACTORY_KEY_FIRST = Object.freeze([FACTORY_KEY, NDEF_KEY]);
const NDEF_KEY_FIRST = Object.freeze([NDEF_KEY, FACTORY_KEY]);

/** The public keys of Classic cards. The one that worked last comes first, since a deck is usually of one kind. */
export class KeyRing {
  keys: readonly Bytes[] = FACTORY_KEY_FIRST;

  prefer(key: Bytes): void {
    this.keys = key === NDEF_KEY ? NDEF_KEY_FIRST : FACTORY_KEY_FIRST;
  }
}

export function labelArea(card: SelectedCard, keyRing: KeyRing): LabelArea {
  return card.identity.type === "ultralight" ? new PageArea(card.pages) : new BlockArea(card.classic, keyRing);
}

/**
 * Undoes a write, by putting back what the area held `before`. It goes from last to first, so that if it is interrupted
 * the card looks as it does after an interrupted write.
 */
export function* putBack(area: LabelArea, before: Uint8Array): Task {
  for (let offset = before.length - area.unitBytes; offset >= 0; offset -= area.unitBytes) {
    try {
      yield area.write(before.subarray(offset, offset + area.unitBytes), offset);
    } catch (error) {
      // A unit that will not take a write has not been changed.
      if (!isRefusal(error)) throw error;
    }
  }
}

class BlockArea implements LabelArea {
  readonly unitBytes = 16;
  readonly #memory: ClassicMemory;
  readonly #keyRing: KeyRing;

  constructor(memory: ClassicMemory, keyRing: KeyRing) {
    this.#memory = memory;
    this.#keyRing = keyRing;
  }

  *read(): Task<Uint8Array> {
    const key = (yield this.#memory.authenticateWithAny(4, this.#keyRing.keys)) as Bytes;
    if (key !== this.#keyRing.keys[0]) this.#keyRing.prefer(key);
    return (yield this.#memory.readBlocks(LABEL_BLOCKS)) as Uint8Array;
  }

  *openForWriting(): Task<boolean> {
    const keyName = yield* this.#memory.keyToWrite(4, 5);
    // Cards made by the Arduino original keep writing for key B, and so do some that are formatted for NDEF.
    if (keyName === "B") yield this.#memory.authenticateWithAny(4, FACTORY_KEY_FIRST, "B");
    return keyName !== undefined;
  }

  *write(data: Uint8Array, offset: number): Task {
    for (let at = 0; at < data.length; at += 16) {
      yield this.#memory.writeBlock(4 + (offset + at) / 16, data.subarray(at, at + 16));
    }
  }
}

class PageArea implements LabelArea {
  readonly unitBytes = 4;
  readonly #memory: PageMemory;

  constructor(memory: PageMemory) {
    this.#memory = memory;
  }

  *read(): Task<Uint8Array> {
    const start = (yield this.#memory.readPages(4)) as Uint8Array;
    const end = (yield this.#memory.readPages(8)) as Uint8Array;
    return concatBytes(start, end);
  }

  openForWriting(): Task<boolean> {
    return this.#memory.canWrite(4, 11);
  }

  write(data: Uint8Array, offset: number): Task {
    return this.#memory.writePages(4 + offset / 4, data);
  }
}

freezeTasks(putBack, BlockArea, PageArea);

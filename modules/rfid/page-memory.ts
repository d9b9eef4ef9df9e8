import { sameBytes, type Bytes } from "../io/bytes.js";
import { inRange } from "../io/range.js";
import type { CardLink } from "./card-link.js";
import { CardError } from "./errors.js";
import { LAST_COMMON_PAGE, READ_MS, readIfAllowed, readLayout, type Layout } from "./page-layout.js";
import { freezeTasks, subtask, type Task } from "./task.js";

// NTAG213/215/216 datasheet: the command WRITE, and "Memory organization".
const WRITE = 0xa2;
const WRITE_MS = 5;
const FIRST_USER_PAGE = 4;
/** The longest mirror, of the UID and the counter, has 21 bytes. */
const MAX_MIRROR_PAGES = 6;

/** The four-byte pages of an NTAG or Ultralight. Nothing here can write a lock or configuration page. */
export class PageMemory {
  readonly #link: CardLink;

  /** @internal */
  constructor(link: CardLink) {
    this.#link = link;
  }

  /** Reads four pages, which are sixteen bytes, from `page` on. */
  readPages(page: number): Task<Uint8Array> {
    return this.#link.readEach([inRange("A page number", page, 0, 255)], READ_MS);
  }

  /**
   * Writes whole pages of user memory, from `page` on, and reads them back. A protected page ends it with an error,
   * after the pages before it have been written, so ask `canWrite` first.
   */
  *writePages(page: number, data: Bytes): Task {
    inRange("A page number", page, 0, 255);
    if (data.length === 0 || data.length % 4) throw new RangeError("Pages have four bytes each");
    const last = page + data.length / 4 - 1;
    if (page < FIRST_USER_PAGE) throw new CardError("protected");
    if (last > LAST_COMMON_PAGE && last > (yield* this.lastUserPage())) throw new CardError("protected");
    for (let offset = 0; offset < data.length; offset += 16) {
      yield this.#link.retrying(() => this.writeAndCompare(page + offset / 4, data.slice(offset, offset + 16)));
    }
  }

  /**
   * Whether every page from `first` to `last` is user memory that will take a write, and show it. It writes nothing. It
   * looks at the static and dynamic locks, the capability container, a password or 3DES key, and an NTAG's mirror.
   */
  *canWrite(first: number, last: number): Task<boolean> {
    inRange("A page number", first, 0, inRange("A page number", last, 0, 255));
    if (first < FIRST_USER_PAGE) return false;
    const header = yield* subtask(this.readPages(0));
    if (hasStaticLock(header, first, last) || isMarkedReadOnly(header)) return false;

    const layout = yield* subtask(readLayout(this.#link, header));
    const { lastUserPage, firstProtectedPage, mirrorPage } = layout;
    if (last > lastUserPage) return false;
    if (mirrorPage !== undefined && mirrorPage <= last && first < mirrorPage + MAX_MIRROR_PAGES) return false;
    if (firstProtectedPage === undefined) {
      // A chip that hides its AUTH0 protects reading as well as writing, and both from the same page on.
      if (!(yield* readIfAllowed(this.#link, last))) return false;
    } else if (last >= firstProtectedPage) {
      return false;
    }
    if (last <= LAST_COMMON_PAGE) return true;
    const locks = yield* readIfAllowed(this.#link, lastUserPage + 1);
    return locks !== undefined && !hasDynamicLock(locks, layout, first, last);
  }

  /** Whether any page from `first` to `last`, within 4 to 15, has its static lock bit set. See also `canWrite`. */
  *anyLocked(first: number, last: number): Task<boolean> {
    inRange("A page number", first, FIRST_USER_PAGE, inRange("A page number", last, first, LAST_COMMON_PAGE));
    return hasStaticLock(yield* this.readPages(0), first, last);
  }

  /** Finds the tag's size, and returns the last page that `writePages` may write. */
  *lastUserPage(): Task<number> {
    const header = yield* subtask(this.readPages(0));
    return (yield* subtask(readLayout(this.#link, header))).lastUserPage;
  }

  private *writeAndCompare(page: number, data: Bytes): Task {
    const frame = new Uint8Array(6);
    frame[0] = WRITE;
    for (let offset = 0; offset < data.length; offset += 4) {
      frame[1] = page + offset / 4;
      frame.set(data.slice(offset, offset + 4), 2);
      yield* this.#link.command(frame, WRITE_MS);
    }
    const stored = yield* this.#link.read(page, READ_MS);
    if (!sameBytes(stored.subarray(0, data.length), data)) throw new CardError("unverified");
  }
}

/** Whether any bit from `first` to `last` is set, in the two bytes at `offset`. */
function anyBitSet(bytes: Uint8Array, offset: number, first: number, last: number): boolean {
  const bits = (bytes[offset] ?? 0) | ((bytes[offset + 1] ?? 0) << 8);
  return (bits & ((2 << last) - 1)) >> first !== 0;
}

/** The static lock bytes end page 2. They have a bit for each page up to 15 (NTAG213, section 8.5.2). */
function hasStaticLock(header: Uint8Array, first: number, last: number): boolean {
  return first <= LAST_COMMON_PAGE && anyBitSet(header, 10, first, Math.min(last, LAST_COMMON_PAGE));
}

/** The dynamic lock bytes have a bit for each group of pages from 16 on (section 8.5.3). */
function hasDynamicLock(locks: Uint8Array, { pagesPerLockBit }: Layout, first: number, last: number): boolean {
  for (let page = Math.max(first, LAST_COMMON_PAGE + 1); page <= last; page++) {
    const group = Math.floor((page - LAST_COMMON_PAGE - 1) / pagesPerLockBit);
    // In the Ultralight C and NTAG203, whose groups have four pages, bits 0 and 4 lock the other lock bits.
    const bit = pagesPerLockBit === 4 ? 1 + group + Math.floor(group / 3) : group;
    if (anyBitSet(locks, 0, bit, bit)) return true;
  }
  return false;
}

/**
 * Whether page 3 is an NFC Forum capability container that denies reading or writing. The chip does not enforce it,
 * but it is how a tag's owner says that the tag is not to be changed.
 */
function isMarkedReadOnly(header: Uint8Array): boolean {
  const NDEF_MAGIC_NUMBER = 0xe1;
  return header[12] === NDEF_MAGIC_NUMBER && header[15] !== 0;
}

freezeTasks(PageMemory);

import { acknowledge, dataReply, type Reply } from "./air.js";
import { blockCheck, Card } from "./card.js";
import { Eeprom } from "./eeprom.js";
import { STICKER_CHIPS, type StickerChip, type StickerKind } from "./sticker-chips.js";

export type { StickerKind } from "./sticker-chips.js";

// NTAG213/215/216 datasheet: the commands of these names.
const GET_VERSION = 0x60;
const READ = 0x30;
const WRITE = 0xa2;
const COMPATIBILITY_WRITE = 0xa0;

const NAK_BAD_ARGUMENT = 0x0;
const NAK_GARBLED = 0x1;
const WRITE_US = 4100;
/** Holds the static lock bytes (section 8.5.2), a bit for each of pages 3 to 15. */
const LOCK_PAGE = 2;
/** The capability container. As in the lock bytes, a bit that has been set stays set. */
const ONE_TIME_PAGE = 3;
const FIRST_DYNAMIC_PAGE = 16;
/** Where an Ultralight C keeps these. Its key follows, and no READ reaches that (MF0ICU2, sections 7.5.8 and 9.2). */
const AUTH0_PAGE = 42;
const AUTH1_PAGE = 43;
/** In the ACCESS byte: reading needs the password too. */
const PROT = 0x80;

/** The pages that need a password or a key, which no reader here ever gives. */
interface Guarded {
  readonly fromPage: number;
  readonly readsToo: boolean;
}

/** A chip of the Ultralight and NTAG family, which has not been given its password or key. */
export class Sticker extends Card {
  readonly #chip: StickerChip;
  /** The page of a COMPATIBILITY_WRITE that waits for its data. */
  #pendingPage: number | undefined;

  constructor(uid: readonly number[], kind: StickerKind | StickerChip = "ntag213") {
    const chip = typeof kind === "string" ? STICKER_CHIPS[kind] : kind;
    super(uid, 0x00, new Eeprom(chip.pages, 4));
    this.#chip = chip;
    const serial = [...uid, 0, 0, 0].slice(0, 7);
    const head = serial.slice(0, 3);
    const tail = serial.slice(3);
    // Pages 0 to 2: the UID with its two BCCs, an internal byte, and the lock bytes.
    this.#presetFrom(0, [...head, blockCheck([0x88, ...head]), ...tail, blockCheck(tail), 0x48, 0, 0]);
    for (const [page, bytes] of Object.entries(chip.factory)) this.#presetFrom(Number(page), bytes);
  }

  protected override get awaitingOperand(): boolean {
    return this.#pendingPage !== undefined;
  }

  protected override fallBack(): undefined {
    this.#pendingPage = undefined;
    return super.fallBack();
  }

  protected override garbled(): Reply {
    return this.refuse(NAK_GARBLED);
  }

  protected override command(payload: readonly number[], nowUs: number): Reply | undefined {
    const pendingPage = this.#pendingPage;
    this.#pendingPage = undefined;
    if (pendingPage !== undefined) {
      return payload.length === 16 ? this.#write(pendingPage, payload.slice(0, 4), nowUs) : this.fallBack();
    }

    const { pages, version } = this.#chip;
    const [command, page = 0, ...data] = payload;
    if (command === GET_VERSION && payload.length === 1 && version) {
      const [type, subtype, storageSize] = version;
      return dataReply([0, 4, type, subtype, 1, 0, storageSize, 3]);
    }
    if (command === WRITE && payload.length === 6) return this.#write(page, data, nowUs);
    if (command === READ && payload.length === 2) return this.#read(page);
    if (command !== COMPATIBILITY_WRITE || payload.length !== 2) return this.fallBack();
    if (page >= pages) return this.refuse(NAK_BAD_ARGUMENT);
    this.#pendingPage = page;
    return acknowledge();
  }

  #presetFrom(firstPage: number, bytes: readonly number[]): void {
    const padded = [...bytes, 0, 0, 0];
    for (let i = 0; i < bytes.length; i += 4) this.memory.preset(firstPage + i / 4, padded.slice(i, i + 4));
  }

  #byte(page: number, index: number): number {
    return this.memory.get(page)[index] ?? 0;
  }

  get #guarded(): Guarded {
    const { guard, pages } = this.#chip;
    if (guard === "3des") return { fromPage: this.#byte(AUTH0_PAGE, 0), readsToo: !(this.#byte(AUTH1_PAGE, 0) & 1) };
    if (guard) return { fromPage: this.#byte(pages - 4, 3), readsToo: (this.#byte(pages - 3, 0) & PROT) !== 0 };
    return { fromPage: pages, readsToo: false };
  }

  /** Answers with four pages. They roll over to page 0 where the memory that may be read ends. */
  #read(page: number): Reply {
    const { fromPage, readsToo } = this.#guarded;
    const addressable = this.#chip.guard === "3des" ? AUTH1_PAGE + 1 : this.#chip.pages;
    const end = readsToo ? Math.min(fromPage, addressable) : addressable;
    if (page >= end) return this.refuse(NAK_BAD_ARGUMENT);
    return dataReply([0, 1, 2, 3].flatMap((offset) => this.#asRead((page + offset) % end)));
  }

  #asRead(page: number): number[] {
    const isPassword = this.#chip.guard === "password" && page >= this.#chip.pages - 2;
    if (isPassword) return [0, 0, 0, 0];
    const { start, text } = this.#mirror;
    return this.memory.get(page).map((byte, i) => text[4 * page + i - start]?.charCodeAt(0) ?? byte);
  }

  /** The text that is read in place of memory, and the byte where it starts (section 8.7). The counter stays at 0. */
  get #mirror(): { start: number; text: string } {
    const { mirror, pages } = this.#chip;
    const [settings = 0, , page = 0] = this.memory.get(pages - 4);
    if (!mirror || page <= ONE_TIME_PAGE) return { start: 0, text: "" };
    const uid = this.uid.map((byte) => byte.toString(16).padStart(2, "0").toUpperCase()).join("");
    const byMirrorConf = ["", uid, "000000", `${uid}x000000`];
    return {
      start: 4 * page + ((settings >> 4) & 3),
      text: mirror === "uid" ? uid : (byMirrorConf[settings >> 6] ?? ""),
    };
  }

  #isLocked(page: number): boolean {
    const { pages, dynamicLocks } = this.#chip;
    if (page < LOCK_PAGE || page >= pages || page >= this.#guarded.fromPage) return true;
    if (page < FIRST_DYNAMIC_PAGE) return page >= ONE_TIME_PAGE && this.#isSet(LOCK_PAGE, 16 + page);
    if (!dynamicLocks || page >= dynamicLocks.page) return false;
    const group = Math.floor((page - FIRST_DYNAMIC_PAGE) / dynamicLocks.pagesPerBit);
    return this.#isSet(dynamicLocks.page, dynamicLocks.bits?.[group] ?? group);
  }

  #isSet(page: number, bit: number): boolean {
    return ((this.#byte(page, bit >> 3) >> (bit & 7)) & 1) === 1;
  }

  #write(page: number, data: readonly number[], nowUs: number): Reply {
    if (this.#isLocked(page)) return this.refuse(NAK_BAD_ARGUMENT);
    const bitsStaySet = page <= ONE_TIME_PAGE || page === this.#chip.dynamicLocks?.page;
    const stored = this.memory.get(page).map((old, i) => {
      if (page === LOCK_PAGE && i < 2) return old;
      return (data[i] ?? 0) | (bitsStaySet ? old : 0);
    });
    this.memory.program(page, stored, nowUs, WRITE_US);
    return acknowledge(WRITE_US);
  }
}

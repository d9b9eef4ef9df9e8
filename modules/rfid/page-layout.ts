/**
 * Finds out which chip a sticker has, and how it is protected. All of the Ultralight and NTAG family look alike when
 * they are selected, but each keeps its settings in another page.
 */

import { sameBytes } from "../io/bytes.js";
import type { CardLink } from "./card-link.js";
import { Timeout } from "./chip.js";
import { CardError, isRefusal } from "./errors.js";
import { freezeTasks, type Task } from "./task.js";

/** Every chip of the family has user memory up to here, and static lock bits for it. */
export const LAST_COMMON_PAGE = 15;
/** A READ takes just over two ticks. A sticker needs so many that the driver looks early, and again if need be. */
export const READ_MS = 2;

export interface Layout {
  /** If there are more than the common pages, the dynamic lock bytes follow this one. */
  readonly lastUserPage: number;
  /** How many pages each dynamic lock bit covers. */
  readonly pagesPerLockBit: number;
  /** AUTH0: writing needs a password or a key from this page on. It is `undefined` if the chip will not say. */
  readonly firstProtectedPage: number | undefined;
  /** Where an NTAG21x shows its UID or its counter, in place of what is stored. */
  readonly mirrorPage?: number | undefined;
}

const GET_VERSION = Object.freeze([0x60]);
const VERSION_BYTES = 8;
const VERSION_MS = 1;
const STORAGE_SIZE_BYTE = 6;

interface Chip extends Pick<Layout, "lastUserPage" | "pagesPerLockBit"> {
  /** CFG0: the mirror's settings, and AUTH0. */
  readonly configurationPage: number;
}

function chip(lastUserPage: number, pagesPerLockBit: number, configurationPage: number): Chip {
  return Object.freeze({ lastUserPage, pagesPerLockBit, configurationPage });
}

/** By the storage size byte of GET_VERSION's answer. Each datasheet has them under "Memory organization". */
const CHIPS_BY_SIZE: Readonly<Partial<Record<number, Chip>>> = Object.freeze({
  // NTAG210, and the smaller Ultralight EV1.
  0x0b: chip(15, 0, 16),
  // NTAG212, and the larger Ultralight EV1.
  0x0e: chip(35, 2, 37),
  // NTAG213, 215 and 216.
  0x0f: chip(39, 2, 41),
  0x11: chip(129, 16, 131),
  0x13: chip(225, 16, 227),
});

const UNPROTECTED = 256;
const ULTRALIGHT: Layout = Object.freeze({ lastUserPage: 15, pagesPerLockBit: 0, firstProtectedPage: UNPROTECTED });
const NTAG203: Layout = Object.freeze({ lastUserPage: 39, pagesPerLockBit: 4, firstProtectedPage: UNPROTECTED });
const UNKNOWN: Layout = Object.freeze({ ...ULTRALIGHT, firstProtectedPage: undefined });
/** An NTAG203's last page. An Ultralight C has two more that can be read, and the first of them holds its AUTH0. */
const COUNTER_PAGE = 41;

/** In pages 0 to 3: the capability container's size of the data area, in units of eight bytes. */
const DATA_SIZE_BYTE = 14;
const COMMON_DATA_SIZE = 6;

/**
 * `header` is pages 0 to 3. The older chips do not know GET_VERSION, but silence may also be noise, and so proves
 * nothing. They are told by where their memory ends: there, a READ rolls over to page 0.
 */
export function* readLayout(link: CardLink, header: Uint8Array): Task<Layout> {
  // Only to save time: a chip that claims more memory is most likely no first Ultralight.
  const seemsSmall = (header[DATA_SIZE_BYTE] ?? 0) <= COMMON_DATA_SIZE;
  if (seemsSmall && (yield* endsAtCommonPages(link, header))) return ULTRALIGHT;

  let version = yield* link.trying(() => link.query(GET_VERSION, VERSION_BYTES, VERSION_MS, Timeout.selection));
  if (!version) {
    const tail = yield* readIfAllowed(link, COUNTER_PAGE);
    if (tail && rollsOver(tail, 1, header)) return NTAG203;
    if (tail && rollsOver(tail, 3, header)) return { ...NTAG203, firstProtectedPage: tail[4] };
    if (!seemsSmall && (yield* endsAtCommonPages(link, header))) return ULTRALIGHT;
    version = yield* insistOnVersion(link);
  }

  const found = version && CHIPS_BY_SIZE[version[STORAGE_SIZE_BYTE] ?? 0];
  if (!found) return UNKNOWN;
  const { lastUserPage, pagesPerLockBit } = found;
  const settings = yield* readIfAllowed(link, found.configurationPage);
  const mirrorPage = settings && mirrorPageOf(found, settings);
  return { lastUserPage, pagesPerLockBit, firstProtectedPage: settings?.[3], mirrorPage };
}

/** Reads four pages. Returns `undefined` if there is no such page, or reading it needs a password or a key. */
export function* readIfAllowed(link: CardLink, page: number): Task<Uint8Array | undefined> {
  try {
    return (yield link.readEach([page], READ_MS)) as Uint8Array;
  } catch (error) {
    if (isRefusal(error)) return undefined;
    throw error;
  }
}

function* endsAtCommonPages(link: CardLink, header: Uint8Array): Task<boolean> {
  const tail = yield* readIfAllowed(link, LAST_COMMON_PAGE);
  return tail !== undefined && rollsOver(tail, 1, header);
}

/** Whether the four pages of a READ go on with page 0, after `count` others. */
function rollsOver(pages: Uint8Array, count: number, header: Uint8Array): boolean {
  return sameBytes(pages.subarray(4 * count), header.subarray(0, -4 * count));
}

/** GET_VERSION, with every retry. Returns `undefined` if the chip is still there, and will not answer it. */
function* insistOnVersion(link: CardLink): Task<Uint8Array | undefined> {
  try {
    return yield* link.retrying(() => link.query(GET_VERSION, VERSION_BYTES, VERSION_MS));
  } catch (error) {
    if (!(error instanceof CardError)) throw error;
    yield link.readEach([0], READ_MS);
    return undefined;
  }
}

/** A MIRROR_PAGE above 3 turns the mirror on. From the NTAG213 up, MIRROR_CONF must be set as well. */
function mirrorPageOf({ lastUserPage }: Chip, [mirror = 0, , page = 0]: Uint8Array): number | undefined {
  const hasMirrorConf = lastUserPage >= 39;
  return page > 3 && (!hasMirrorConf || mirror >> 6 !== 0) ? page : undefined;
}

freezeTasks(readLayout, readIfAllowed, endsAtCommonPages, insistOnVersion);

/** A Classic 1K as shops sell it for phones, after NXP's application notes AN1304 and AN10787. */

import type { ClassicCard } from "./classic.js";

const SECTORS = 16;
const KEY_B = [0xff, 0xff, 0xff, 0xff, 0xff, 0xff];
/** Sector 0 is read with its public key A, and written only with key B. */
const DIRECTORY_TRAILER = [0xa0, 0xa1, 0xa2, 0xa3, 0xa4, 0xa5, 0x78, 0x77, 0x88, 0xc1, ...KEY_B];
/** The other sectors are read and written with the public NDEF key. */
const NDEF_TRAILER = [0xd3, 0xf7, 0xd3, 0xf7, 0xd3, 0xf7, 0x7f, 0x07, 0x88, 0x40, ...KEY_B];
/** The application directory: its CRC, an info byte, and NDEF's application ID for each other sector. */
const DIRECTORY = [0x14, 0x01, ...Array.from({ length: SECTORS - 1 }, () => [0x03, 0xe1]).flat()];
const EMPTY_MESSAGE = [0x03, 0x00, 0xfe, ...new Array<number>(13).fill(0)];

/** Gives a new card its directory, its keys and an empty message. Returns the same card. */
export function formatForNdef(card: ClassicCard): ClassicCard {
  card.memory.preset(1, DIRECTORY.slice(0, 16));
  card.memory.preset(2, DIRECTORY.slice(16));
  card.memory.preset(3, DIRECTORY_TRAILER);
  card.memory.preset(4, EMPTY_MESSAGE);
  for (let sector = 1; sector < SECTORS; sector++) card.memory.preset(4 * sector + 3, NDEF_TRAILER);
  return card;
}

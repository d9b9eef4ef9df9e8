/** The RFID cards that a simulator offers. A card's name says which sort it is. */

import type { SeededRandom } from "../../../../hardware/virtual/random.js";
import { textBytes, toHex } from "../../../../modules/io/bytes.js";

export const CARD_SORTS = Object.freeze(["deck", "blank", "sticker", "hotel"] as const);

export type CardSort = (typeof CARD_SORTS)[number];

export function sortOf(name: string): CardSort {
  return CARD_SORTS.find((sort) => name.startsWith(sort)) ?? "blank";
}

/** The scenario line that declares a new card. */
export function cardLine(sort: CardSort, name: string, random: SeededRandom): string {
  // 88 is the cascade tag, which no UID may start a level with.
  const serial = (length: number): string => toHex(Array.from({ length }, () => random.below(0x88)));
  if (sort === "sticker") return `card ${name} ntag uid=04${serial(6)}`;
  const contents = sort === "hotel" ? ` block4=${toHex(textBytes("ROOM 214 3NIGHTS"))}` : "";
  // A short UID that starts with 08 is a random one, and would not be enrolled.
  const uid = serial(4).replace(/^08/, "09");
  return `card ${name} classic uid=${uid}${contents}`;
}

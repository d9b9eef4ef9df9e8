import { Card } from "../../../../hardware/virtual/cards/card.js";
import { ClassicCard } from "../../../../hardware/virtual/cards/classic.js";
import { formatForNdef } from "../../../../hardware/virtual/cards/ndef-format.js";
import { Sticker } from "../../../../hardware/virtual/cards/sticker.js";

type Uid = readonly number[];

/** Factory-fresh cards, by the name that scenarios use. */
export const CARD_KINDS = Object.freeze({
  classic: (uid: Uid): Card => new ClassicCard(uid, "1k"),
  "classic-mini": (uid: Uid): Card => new ClassicCard(uid, "mini"),
  "classic-4k": (uid: Uid): Card => new ClassicCard(uid, "4k"),
  "classic-ndef": (uid: Uid): Card => formatForNdef(new ClassicCard(uid, "1k")),
  ntag: (uid: Uid): Card => new Sticker(uid, "ntag213"),
  ntag203: (uid: Uid): Card => new Sticker(uid, "ntag203"),
  ntag210: (uid: Uid): Card => new Sticker(uid, "ntag210"),
  ntag212: (uid: Uid): Card => new Sticker(uid, "ntag212"),
  ntag215: (uid: Uid): Card => new Sticker(uid, "ntag215"),
  ntag216: (uid: Uid): Card => new Sticker(uid, "ntag216"),
  ultralight: (uid: Uid): Card => new Sticker(uid, "ultralight"),
  "ultralight-c": (uid: Uid): Card => new Sticker(uid, "ultralight-c"),
  "ultralight-ev1": (uid: Uid): Card => new Sticker(uid, "ultralight-ev1"),
  "ultralight-ev1-128": (uid: Uid): Card => new Sticker(uid, "ultralight-ev1-128"),
  bank: (uid: Uid): Card => new Card(uid, 0x20),
});

export type CardKind = keyof typeof CARD_KINDS;

export interface CardSpecification {
  readonly kind: CardKind;
  readonly uid: Uid;
  /** Bytes by the number of the block or page where they start. */
  readonly presets?: ReadonlyMap<number, readonly number[]>;
}

/** Throws a `RangeError` for a UID or a preset that such a card cannot have. */
export function makeCard({ kind, uid, presets }: CardSpecification): Card {
  const card = CARD_KINDS[kind](uid);
  for (const [index, bytes] of presets ?? []) {
    const pageCount = card instanceof Sticker && bytes.length % 4 === 0 ? bytes.length / 4 : 1;
    const size = bytes.length / pageCount;
    try {
      for (let i = 0; i < pageCount; i++) card.memory.preset(index + i, bytes.slice(i * size, (i + 1) * size));
    } catch (error) {
      const unit = card instanceof Sticker ? "page" : "block";
      throw error instanceof RangeError ? new RangeError(`${unit}${index}: ${error.message}`) : error;
    }
  }
  return card;
}

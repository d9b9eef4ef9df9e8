/** A game's own cards on the bench: a sticker for each, which the machine knows from the start. */

import { SeededRandom } from "../../../../hardware/virtual/random.js";
import { keyOf, keysOf } from "../../../../modules/cards/card.js";
import { EnrolledCards } from "../../../../modules/cards/enrolled-cards.js";
import type { KeyValueStore } from "../../../../modules/io/classes.js";
import { tryToStore } from "../../../../modules/storage/record.js";
import { Records } from "../../../../modules/storage/records.js";
import type { Bench } from "../../bench.js";
import { hueOfRow } from "../../card-hue.js";
import type { Build } from "../../extension/build.js";
import type { BenchExtension } from "../../extension/extension.js";
import { silently } from "../../lines/verb.js";
import { rfidCards } from "./extension.js";

/** What a simulator draws on one of a game's own cards. */
export interface NamedFace {
  readonly name: string;
  readonly caption: string;
  readonly art: string | undefined;
  readonly hue: number;
}

/** By each card's name. */
export function namedFaces({ game, cardArt = {} }: Build): Map<string, NamedFace> {
  const art = new Map(Object.entries(cardArt));
  const faces = game.cards?.map((card, row): NamedFace => {
    const { name, caption = "" } = card as { name: string; caption?: string | number | boolean };
    return { name, caption: String(caption), art: art.get(name), hue: hueOfRow(row) };
  });
  return new Map(faces?.map((face) => [face.name, face]));
}

const NXP = 0x04;
/** No level of a UID may start with it. */
const CASCADE_TAG = 0x88;

/** It depends on the name alone, so a saved table still knows the card when the rows have changed. */
function uidFor(name: string): number[] {
  const random = new SeededRandom(keyOf(name));
  return [NXP, ...Array.from({ length: 6 }, () => random.below(CASCADE_TAG))];
}

/** The flash, written from outside the firmware as `stored` does it. */
function storeOf({ board: { flash } }: Bench): KeyValueStore {
  return {
    read: (key) => flash.contents.get(key)?.slice().buffer,
    write: (key, value) => flash.contents.set(key, value),
    delete: (key) => flash.contents.delete(key),
  };
}

/** Gives each row that has no card its own sticker, unless that stands for another row by now. */
function storeCards(bench: Bench): void {
  const cards = bench.game.cards ?? [];
  const enrolled = new EnrolledCards(new Records(storeOf(bench)), keysOf(cards));
  if (enrolled.firstMissing === undefined) return;
  cards.forEach(({ name }, row) => {
    const uid = uidFor(name);
    if (!enrolled.has(row) && enrolled.rowOf(uid) === undefined) enrolled.set(row, uid);
  });
  // A record from newer firmware is left alone, and the firmware says so.
  tryToStore(() => enrolled.save());
}

export const namedCardsExtension: BenchExtension = {
  attach(bench): object {
    for (const { name } of bench.game.cards ?? []) {
      rfidCards(bench).add(name, { kind: "ntag", uid: uidFor(name) }, { isSaved: false });
    }
    storeCards(bench);
    return {};
  },
  verbs: { "stored-cards": { usage: "", read: () => silently(storeCards) } },
  // The spreadsheet may have gained rows since the table was saved.
  openingLines: () => ["stored-cards"],
};

/** What a saved table keeps of Grid Wars, besides the station's files: the cards of the match, and the set-up's stickers. */

import { PLAYERS, SLOTS } from "../../../../games/grid-wars/rules/board.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { Bench } from "../../../bench/bench.js";
import type { SavedLines } from "../../../bench/extension/extension.js";
import { Options } from "../../../bench/lines/options.js";
import { silently, type Action, type Verbs } from "../../../bench/lines/verb.js";
import { asWord, readChoice, readHex, readNumber } from "../../../bench/lines/words.js";
import { boxOf } from "../../../bench/parts/grid/extension.js";
import { cardLine, readCard } from "./card-line.js";
import { uidFor, type PaperCard } from "./copies.js";
import type { StationRig } from "./station-rig.js";
import { addSticker } from "./stickers.js";

type RigOf = (bench: Bench) => StationRig;

/** Reads a whole card, written as in a `creature` or `spell` line. */
function readWholeCard([type = "", name = "", ...words]: readonly string[]): Card {
  return readCard(readChoice("type of card", type, ["creature", "spell"]), name, new Options(words));
}

/** The lines that put the cards back where they were. */
export function boxVerbs(rigOf: RigOf): Verbs {
  return {
    "deck-card": {
      usage: "PLAYER NAME creature|spell CARD [key=value ...]",
      read([player = "", name = "", ...words], { cardNames }): Action {
        const seat = readNumber("PLAYER", player, 1, PLAYERS.length) - 1;
        const card = readWholeCard(words);
        // The set may have lost this card since the match was dealt.
        const needsSticker = !cardNames.has(name);
        if (needsSticker) cardNames.declare(name);
        return silently((bench) => {
          const rig = rigOf(bench);
          if (needsSticker) addSticker(bench, rig, name, readHex("UID", uidFor(name)), card.name);
          const inSet = rig.cardCalled(card.name);
          if (!inSet || cardLine(inSet) !== cardLine(card)) rig.boxCards.wasSetChanged = true;
          rig.addMatchCard(card);
          rig.boxCards.addToDeck(seat, { name, card });
        });
      },
    },
    "box-card": {
      usage: "SLOT straight|turned NAME [creature|spell CARD key=value ...]",
      read([slotWord = "", lieWord = "", name = "", ...words]): Action {
        const slot = readChoice("slot", slotWord, SLOTS);
        const lie = readChoice("way to lie", lieWord, ["straight", "turned"]);
        const card = words.length > 0 ? readWholeCard(words) : undefined;
        return silently((bench) => {
          rigOf(bench).boxCards.lay(slot, { name, card });
          boxOf(bench).move(slot, lie);
        });
      },
    },
    enrol: {
      usage: "UID [CARD]",
      read([word = "", cardName]): Action {
        const uid = toHex(readHex("UID", word));
        return silently((bench) => {
          const { station } = rigOf(bench);
          if (cardName === undefined) station?.forget(uid);
          else station?.enrol(uid, cardName);
        });
      },
    },
  };
}

export function savedBox(rigOf: RigOf): SavedLines {
  return {
    verbs: Object.keys(boxVerbs(rigOf)),
    lines: (bench) => [...cardLines(bench, rigOf(bench)), ...enrolmentLines(rigOf(bench))],
    // The link's revision already counts each write of the stickers.
    revision: (bench) => rigOf(bench).boxCards.revision,
  };
}

/** Each card is written out whole, so that changing the set does not change the match. */
function cardLines(bench: Bench, { boxCards: { decks = [], laid } }: StationRig): string[] {
  const words = ({ name, card }: PaperCard): string => (card ? `${asWord(name)} ${cardLine(card)}` : asWord(name));
  return [
    ...decks.flatMap((deck, seat) => deck.map((copy) => `deck-card ${seat + 1} ${words(copy)}`)),
    ...[...laid].map(([slot, paper]) => `box-card ${slot} ${boxOf(bench).lie(slot)} ${words(paper)}`),
  ];
}

/** Only what the set-up has changed, so that a card that is added to the set still comes enrolled. */
function enrolmentLines(rig: StationRig): string[] {
  const { firstEnrolled } = rig.boxCards;
  const stickers = rig.storedStickers();
  const forgotten = [...firstEnrolled.keys()].filter((uid) => !stickers.has(uid));
  const changed = [...stickers].filter(([uid, cardName]) => cardName !== firstEnrolled.get(uid));
  return [
    ...forgotten.map((uid) => `enrol ${uid}`),
    ...changed.map(([uid, cardName]) => `enrol ${uid} ${asWord(cardName)}`),
  ];
}

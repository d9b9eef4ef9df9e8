/** The scenario lines that give a table its cards. */

import type { Card } from "../../../../games/grid-wars/rules/card.js";
import type { CardSet } from "../../../../games/grid-wars/station/card-library.js";
import { asWord } from "../../../bench/lines/words.js";
import { cardLine } from "./card-line.js";
import { copiesOf, spareNames, uidFor } from "./copies.js";

/** The lines that declare a set, enrol a sticker for every copy of each card, and add some spares. */
export function cardSetLines(cards: readonly Card[]): string[] {
  return [...declarationLines(cards), ...spareLines(cards)];
}

/** The same for several sets, of which the players choose one on the screen. No two may have a card of one name. */
export function choiceOfSetsLines(sets: readonly CardSet[]): string[] {
  const linesOf = ({ name, title, summary, cards }: CardSet): string[] => [
    ...declarationLines(cards),
    `card-set ${asWord(name)} ${asWord(title)} ${asWord(summary)}`,
  ];
  return [...sets.flatMap(linesOf), ...spareLines(sets.flatMap(({ cards }) => cards))];
}

function declarationLines(cards: readonly Card[]): string[] {
  const everyCopy = copiesOf(cards).flat();
  return cards.flatMap((card) => {
    const others = everyCopy.filter((copy) => copy.card.name === card.name && copy.name !== card.name);
    return [
      `${cardLine(card)} uid=${uidFor(card.name)}`,
      ...others.map(({ name }) => `copy ${asWord(name)} ${asWord(card.name)} uid=${uidFor(name)}`),
    ];
  });
}

function spareLines(cards: readonly Card[]): string[] {
  return spareNames(cards).map((name) => `spare ${asWord(name)} uid=${uidFor(name)}`);
}

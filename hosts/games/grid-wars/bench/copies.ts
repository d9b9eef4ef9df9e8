import { decksOf, shuffled } from "../../../../games/grid-wars/bot/decks.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";

/** A larger deck is cut to this many copies, drawn from all of it. Each needs a sticker, and no match draws them all. */
const MAX_DECK_COPIES = 1000;

/** One physical card. `name` is its sticker's, in scenario lines. */
export interface Copy {
  readonly name: string;
  readonly card: Card;
}

/** Each player's cards. No two share a sticker, even if both hold the same deck, or a card is called "Wolf 2". */
export function copiesOf(cards: readonly Card[]): Copy[][] {
  const cardNames = new Set(cards.map(({ name }) => name));
  const lastNumbers = new Map<string, number>();
  const nextCopy = (card: Card): Copy => {
    let number = (lastNumbers.get(card.name) ?? 0) + 1;
    while (number > 1 && cardNames.has(`${card.name} ${number}`)) number++;
    lastNumbers.set(card.name, number);
    return { name: number > 1 ? `${card.name} ${number}` : card.name, card };
  };
  return decksOf(cards).map((deck) => cutToSize(deck).map(nextCopy));
}

function cutToSize(deck: Card[]): Card[] {
  return deck.length > MAX_DECK_COPIES ? shuffled(deck, deck.length).slice(0, MAX_DECK_COPIES) : deck;
}

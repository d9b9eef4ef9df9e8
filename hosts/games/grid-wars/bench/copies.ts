import { decksOf, shuffled } from "../../../../games/grid-wars/bot/decks.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { toHex } from "../../../../modules/io/bytes.js";

/** A larger deck is cut to this many copies, drawn from all of it. Each needs a sticker, and no match draws them all. */
const MAX_DECK_COPIES = 1000;

/** One physical card. `name` is its sticker's, in scenario lines. */
export interface PaperCard {
  readonly name: string;
  /** What it shows. A blank one shows nothing. */
  readonly card?: Card;
}

/** A physical card that is not blank. */
export interface Copy extends PaperCard {
  readonly card: Card;
}

const SPARES = 4;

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

/** The names of the blank cards that come with a set. None is the name of one of its own. */
export function spareNames(cards: readonly Card[]): string[] {
  const taken = new Set([...cards, ...copiesOf(cards).flat()].map(({ name }) => name));
  const names: string[] = [];
  for (let number = 1; names.length < SPARES; number++) {
    if (!taken.has(`Spare ${number}`)) names.push(`Spare ${number}`);
  }
  return names;
}

/** A sticker's UID, in hex. It depends on the name alone, so a saved match knows its cards after the set has changed. */
export function uidFor(name: string): string {
  // Two FNV-1a hashes, with different primes, give 40 bits.
  const [high = 0, low = 0] = [0x01000193, 0x5bd1e995].map((prime) =>
    name.split("").reduce((hash, unit) => Math.imul(hash ^ unit.charCodeAt(0), prime), 0x811c9dc5),
  );
  // The fourth byte starts a cascade level, where one value is forbidden.
  return toHex([0x04, high >> 24, high >> 16, 0x00, low >> 24, low >> 16, low >> 8].map((byte) => byte & 0xff));
}

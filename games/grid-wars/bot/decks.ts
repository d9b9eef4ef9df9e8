/** The two decks that bots play with, and their shuffling. */

import type { Card } from "../rules/card.js";

/** One entry per copy: the first two named decks or, in a set with fewer than two, the whole set for both. */
export function decksOf(cards: readonly Card[]): [Card[], Card[]] {
  const [first, second] = deckNames(cards);
  if (second === undefined) return [copiesOf(cards), copiesOf(cards)];
  return [copiesOf(cards.filter(({ deck }) => deck === first)), copiesOf(cards.filter(({ deck }) => deck === second))];
}

/** In the order in which the set first names them. A card with a count of 0 is in no deck. */
export function deckNames(cards: readonly Card[]): string[] {
  return [...new Set(cards.filter(({ count }) => count > 0).flatMap(({ deck }) => deck ?? []))];
}

function copiesOf(cards: readonly Card[]): Card[] {
  return cards.flatMap((card) => Array.from({ length: card.count }, () => card));
}

/** The same seed gives the same order on every engine. */
export function shuffled<Item>(items: readonly Item[], seed: number): Item[] {
  const result = items.slice();
  const random = seededRandom(seed);
  for (let last = result.length - 1; last > 0; last--) {
    const other = Math.floor(random() * (last + 1));
    const item = result[other] as Item;
    result[other] = result[last] as Item;
    result[last] = item;
  }
  return result;
}

/** Numbers in [0, 1), by SplitMix32, whose neighbouring seeds give unrelated streams. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 0x100000000;
  };
}

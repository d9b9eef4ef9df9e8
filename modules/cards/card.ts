/** One of a game's own cards. It has a name, and whatever other columns its spreadsheet has. */
export interface NamedCard {
  /** No two cards have the same name, even in another letter case. */
  readonly name: string;
}

/** What `defineCardGame` adds to a game's definition. */
export interface CardGameOptions {
  /** The game's own cards. Scenarios and the simulators start with one of each, already enrolled. */
  readonly cards?: readonly NamedCard[];
}

/** The most cards that a game can have. */
export const MAX_CARDS = 250;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * The number that a card is stored under: the 32-bit FNV-1a hash of its name in small letters, by UTF-16 code unit.
 *
 * @internal
 */
export function keyOf(name: string): number {
  const folded = name.toLowerCase();
  let hash = FNV_OFFSET;
  for (let i = 0; i < folded.length; i++) hash = Math.imul(hash ^ folded.charCodeAt(i), FNV_PRIME);
  return hash;
}

/**
 * Each card's key. Throws a `RangeError` for cards that a machine could not tell apart, or could not hold.
 *
 * @internal
 */
export function keysOf(cards: readonly NamedCard[]): readonly number[] {
  if (cards.length === 0 || cards.length > MAX_CARDS) {
    throw new RangeError(`A game needs from 1 to ${MAX_CARDS} cards, and this one has ${cards.length}`);
  }
  const keys = cards.map(({ name }) => keyOf(name));
  keys.forEach((key, row) => {
    const first = keys.indexOf(key);
    if (first === row) return;
    throw new RangeError(
      `The cards "${cards[first]?.name}" and "${cards[row]?.name}" cannot be told apart: rename one`,
    );
  });
  return Object.freeze(keys);
}

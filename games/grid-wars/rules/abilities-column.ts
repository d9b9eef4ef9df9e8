/**
 * Tells whether a column headed `abilities` is in the card language, or holds a designer's own notes.
 * The first release ignored that column, and every set that it opened must still open.
 */

import { type Card, type Effect, hasTrigger } from "./card.js";
import type { Speller } from "./language/mistakes.js";
import { hasOnlyOurWords, itemsOf, looksLikeAbilities } from "./language/parse-abilities.js";

export interface AbilitiesColumn {
  readonly cells: readonly string[];
  /** The sheet's cards, as far as they could be read. */
  readonly cards: readonly Card[];
  /** Whether the sheet has mistakes in other columns, so that it would not open even without this one. */
  readonly hasOtherMistakes: boolean;
}

const FIRST_VERBS: readonly Effect["verb"][] = Object.freeze(["damage", "heal", "attack", "health", "ready"]);
const FIRST_TARGETS: readonly Effect["target"][] = Object.freeze([
  "self",
  "opponent",
  "own-all",
  "enemy-all",
  "own-creature",
  "enemy-creature",
  "own-camp",
  "enemy-camp",
]);

/** If not, a mistake in the column leaves it out with a warning, and does not refuse the set. */
export function isInCardLanguage({ cells, cards, hasOtherMistakes }: AbilitiesColumn, speller?: Speller): boolean {
  const mayBeFromFirstRelease = !hasOtherMistakes && cards.every(({ effects }) => effects.every(wasInFirstRelease));
  // There, "Taunt" or "Flying, trample" was a note.
  if (mayBeFromFirstRelease) return cells.every((cell) => hasOnlyOurWords(cell, speller));
  if (cards.some(hasTrigger)) return true;

  const filled = cells.filter((cell) => itemsOf(cell).length > 0);
  return filled.filter((cell) => looksLikeAbilities(cell, speller)).length > filled.length / 2;
}

function wasInFirstRelease({ verb, target, trigger, sentence, thisTurn }: Effect): boolean {
  if (trigger || sentence || thisTurn) return false;
  return FIRST_VERBS.includes(verb) && FIRST_TARGETS.includes(target);
}

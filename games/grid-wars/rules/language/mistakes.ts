/** The wording of mistakes in a card, and the guesses at what was meant. */

import { ABILITIES, abilityOf } from "./abilities.js";
import { targetOf, TARGETS } from "./targets.js";
import { triggerOf, TRIGGERS } from "./triggers.js";
import { verbOf, VERBS } from "./verbs.js";

/** Finds the known word that `word` is a misspelling of, within `maxEdits` edits. */
export type Speller = (word: string, known: readonly string[], maxEdits?: number) => string | undefined;

const MAX_TEXT_LENGTH = 2000;
const MAX_MISTAKES = 10;
const MAX_QUOTE_LENGTH = 60;

/** The mistakes in a card's effect or abilities. */
export class EffectError extends Error {
  readonly mistakes: readonly string[];

  constructor(mistakes: readonly string[]) {
    super(mistakes.join("\n"));
    this.mistakes = mistakes;
  }
}

/** Each kind of word in the language: those that are known, and the other words that point to each. */
const VOCABULARY = Object.freeze({
  ability: ABILITIES.map((word) => ({ word, others: abilityOf(word).otherWords })),
  trigger: TRIGGERS.map((word) => ({ word, others: triggerOf(word).otherWords })),
  verb: VERBS.map((word) => ({ word, others: verbOf(word).otherWords })),
  target: TARGETS.map((word) => ({ word, others: [...targetOf(word).phrases, ...targetOf(word).otherWords] })),
});

type Kind = keyof typeof VOCABULARY;

/** What other games do and this one cannot, with the reason. */
const IMPOSSIBLE: readonly { readonly words: readonly string[]; readonly reason: string }[] = Object.freeze([
  {
    words: ["summon", "create", "spawn", "token", "copy", "clone", "resurrect", "revive", "reborn", "transform"],
    reason: "nothing summons a creature: each is a real card that a player scans and lays",
  },
  {
    words: ["move", "swap", "switch", "push", "pull", "return", "bounce", "steal", "teleport"],
    reason: "nothing moves a creature: each is a real card, known by the slot that it was laid in",
  },
  {
    words: ["discard", "mill", "search", "scry", "discover", "reveal", "shuffle", "tutor"],
    reason: "the machine cannot see hands or decks, so 'draw' is the only verb for them",
  },
  { words: ["random", "randomly"], reason: "the rules have no chance in them; let a player choose, or name a camp" },
  { words: ["if", "unless", "for", "or"], reason: "an effect has no conditions, counts or alternatives" },
  { words: ["trample", "overwhelm", "piercing"], reason: "every blow already goes on to the next creature; remove it" },
  { words: ["vigilance"], reason: "turned creatures already defend; remove it" },
  { words: ["first strike", "quick attack"], reason: "defenders never strike back; remove it" },
]);

/** Shows a user's words in a message: short, and with no control characters. */
export function quoted(text: string): string {
  const start = text.slice(0, MAX_QUOTE_LENGTH).replace(/[^ -~\u00a0-\uffff]/g, "?");
  return `'${start}${text.length > MAX_QUOTE_LENGTH ? "..." : ""}'`;
}

export function unknownWord(kind: string, word: string, known: readonly string[], speller?: Speller): string {
  const meant = speller?.(word, known);
  return `unknown ${kind} ${quoted(word)}; ${meant ? `did you mean '${meant}'?` : `use one of ${known.join(", ")}`}`;
}

/** Our word for one of another game's. */
export function ourWordFor(kind: Kind, word: string): string | undefined {
  const spaced = word.replace(/-/g, " ");
  const entries: readonly { word: string; others: readonly string[] }[] = VOCABULARY[kind];
  return entries.find((entry) => entry.others.includes(spaced) || entry.word.replace(/-/g, " ") === spaced)?.word;
}

/** Why the game has nothing like this word, if that is known. */
export function impossibility(word: string): string | undefined {
  const reason = IMPOSSIBLE.find(({ words }) => words.some((each) => word === each || word === `${each}s`))?.reason;
  return reason && `${quoted(word)} is not in this game, because ${reason}`;
}

/** The mistake of using a word that the language lacks, with the best help that there is. */
export function unknownTerm(kind: Kind, word: string, speller?: Speller): string {
  const ours = ourWordFor(kind, word);
  if (ours) return `unknown ${kind} ${quoted(word)}; did you mean '${ours}'?`;
  const known = VOCABULARY[kind].map((entry) => entry.word);
  return impossibility(word) ?? unknownWord(kind, word, known, speller);
}

export function checkLength(text: string): void {
  if (text.length > MAX_TEXT_LENGTH) throw new EffectError([`it is longer than ${MAX_TEXT_LENGTH} characters`]);
}

/** The text in small letters. Throws an `EffectError` if it is too long. */
export function plainText(text: string): string {
  checkLength(text);
  // Autocorrect turns hyphens into dashes and minus signs.
  return text.replace(/[\u2010-\u2014\u2212]/g, "-").toLowerCase();
}

/** Throws an `EffectError` with the first few mistakes, if there are any. */
export function refuseMistakes(mistakes: ReadonlySet<string>): void {
  if (mistakes.size === 0) return;
  const more = mistakes.size > MAX_MISTAKES ? [`and ${mistakes.size - MAX_MISTAKES} more`] : [];
  throw new EffectError([...[...mistakes].slice(0, MAX_MISTAKES), ...more]);
}

/** What is wrong with the word that stands for the amount of `name`, if anything. */
export function amountMistake(name: string, word: string, mayBeNegative: boolean): string | undefined {
  if (!/^[+-]?\d+$/.test(word)) return `'${name}' needs a whole number as its amount, not ${quoted(word)}`;
  if (!Number.isSafeInteger(Number(word))) return `the amount of '${name}' is too large`;
  if (Number(word) < 0 && !mayBeNegative) return `the amount of '${name}' cannot be negative; remove the minus`;
  return undefined;
}

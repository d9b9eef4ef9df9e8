/** Turns a clause that is written as cards print it, such as "deal 2 damage to your opponent", into the short form. */

import { isChosen, type Target, targetOf, TARGETS } from "./targets.js";
import { type Verb, verbOf, VERBS } from "./verbs.js";

const NUMBER_WORDS: readonly string[] = Object.freeze(
  "zero one two three four five six seven eight nine ten".split(" "),
);
const TARGET_PHRASES = TARGETS.flatMap((target) => [target, ...targetOf(target).phrases]);

/** What each capital word in a verb's `phrasings` stands for. */
const BLANKS: Readonly<Record<string, string>> = Object.freeze({
  AMOUNT: `(?<amount>[+-]?\\d+|a|${NUMBER_WORDS.join("|")})`,
  ABILITY: "(?<ability>[a-z]+(?: \\d+)?)",
  TARGET: `(?<target>that creature|that camp|${TARGET_PHRASES.join("|")})`,
});
const DURATION = "(?<brief> this turn| until (?:the )?end of (?:the )?turn)?";

const PHRASINGS: readonly { readonly verb: Verb; readonly pattern: RegExp }[] = VERBS.flatMap((verb) =>
  verbOf(verb).phrasings.map((phrasing) => ({ verb, pattern: patternOf(phrasing) })),
);

/** Attack and health together, as in "+1/+2". */
const FIGURES = "(?<attack>[+-]\\d+)/(?<health>[+-]\\d+)";
const FIGURE_PATTERNS: readonly RegExp[] = [
  `give TARGET ${FIGURES}`,
  `TARGET gets? ${FIGURES}`,
  `${FIGURES} TARGET`,
].map(patternOf);

/**
 * The clause in the short form, which for "+1/+1" is two clauses. Any other clause comes back as it is.
 * `earlier` is the card's targets so far, which "that creature" and "that camp" go back to.
 */
export function shortForms(clause: string, earlier: readonly Target[]): string[] {
  for (const pattern of FIGURE_PATTERNS) {
    const { attack, health, target, brief } = pattern.exec(clause)?.groups ?? {};
    if (!attack || !health || !target) continue;
    const ending = endingOf(target, brief, earlier);
    const forms = [`attack ${attack} ${ending}`, `health ${health} ${ending}`];
    return Number(health) === 0 ? forms.slice(0, 1) : forms.slice(Number(attack) === 0 ? 1 : 0);
  }
  for (const { verb, pattern } of PHRASINGS) {
    const blanks = pattern.exec(clause)?.groups;
    if (!blanks) continue;
    const { amount, ability, target = "self", brief } = blanks;
    const words = [verb, ability, amount && digitsOf(amount), endingOf(target, brief, earlier)];
    return [words.filter(Boolean).join(" ")];
  }
  return [clause];
}

function patternOf(phrasing: string): RegExp {
  return new RegExp(`^${phrasing.replace(/[A-Z]{2,}/g, (blank) => BLANKS[blank] ?? blank)}${DURATION}$`);
}

function digitsOf(amount: string): string {
  const index = NUMBER_WORDS.indexOf(amount === "a" ? "one" : amount);
  return index < 0 ? amount : String(index);
}

function endingOf(phrase: string, brief: string | undefined, earlier: readonly Target[]): string {
  const named = TARGETS.find((target) => targetOf(target).phrases.includes(phrase));
  const chosen = earlier.filter((target) => isChosen(target) && phrase === `that ${targetOf(target).reach}`).at(-1);
  return `${named ?? chosen ?? phrase}${brief ? " this turn" : ""}`;
}

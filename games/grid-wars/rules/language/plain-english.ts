/** Turns a clause that is written as cards print it, such as "deal 2 damage to your opponent", into the short form. */

import { ABILITIES } from "./abilities.js";
import { isChosen, type Target, targetOf, TARGETS } from "./targets.js";
import { type Verb, verbOf, VERBS } from "./verbs.js";

const NUMBER_WORDS: readonly string[] = Object.freeze(
  "zero one two three four five six seven eight nine ten".split(" "),
);
/** The longest first, so that "all creatures" is not read as `all`. */
const TARGET_PHRASES = TARGETS.flatMap((target) => [target, ...targetOf(target).phrases]).sort(
  (one, other) => other.length - one.length,
);

/** What each capital word in a verb's `phrasings` stands for. */
type Blanks = Readonly<Record<string, string>>;
const BLANKS: Blanks = Object.freeze({
  AMOUNT: `(?<amount>[+-]?\\d+|a|${NUMBER_WORDS.join("|")})`,
  ABILITY: "(?<ability>[a-z]+(?: \\d+)?)",
  TARGET: `(?<target>that creature|that camp|${TARGET_PHRASES.join("|")})`,
  FIGURES: "(?<attack>[+-]\\d+)/(?<health>[+-]\\d+)",
});
/** For a clause whose target is unknown or missing. Its ability must be known, or a short form could match. */
const LOOSE_BLANKS: Blanks = Object.freeze({
  ...BLANKS,
  ABILITY: `(?<ability>(?:${ABILITIES.join("|")})(?: \\d+)?)`,
  TARGET: "(?<target>[a-z' -]*?)",
});
const DURATION = "(?<brief> this turn| until (?:the )?end of (?:the )?turn)?";

/** One with no verb changes attack and health together, as in "+1/+2". */
const PHRASINGS: readonly { readonly verb?: Verb; readonly text: string }[] = [
  ...["give TARGET FIGURES", "TARGET (?:gets?|has|have) FIGURES", "FIGURES TARGET"].map((text) => ({ text })),
  ...VERBS.flatMap((verb) => verbOf(verb).phrasings.map((text) => ({ verb, text }))),
];

/** Each phrasing with any words after it, and then each with any target. */
const PATTERNS: readonly { readonly verb?: Verb; readonly pattern: RegExp }[] = [
  ...PHRASINGS.map(({ verb, text }) => ({ verb, pattern: patternOf(text, BLANKS, "(?<rest>[ ,].*)?") })),
  ...PHRASINGS.map(({ verb, text }) => ({
    verb,
    pattern: patternOf(text.replace(" to TARGET", "(?: to |$)TARGET"), LOOSE_BLANKS),
  })),
];

/**
 * The clause in the short form, which for "+1/+1" is two clauses. Any other clause comes back as it is. An unknown
 * target and words that are left over are kept, so that the mistake names them and not the words that were understood.
 * `earlier` is the card's targets so far, which "that creature" and "that camp" go back to.
 */
export function shortForms(clause: string, earlier: readonly Target[]): string[] {
  for (const { verb, pattern } of PATTERNS) {
    const blanks = pattern.exec(clause)?.groups;
    if (!blanks) continue;
    const { amount, ability, attack = "", health = "", target = "self", brief, rest } = blanks;
    const ending = [targetNamed(target, earlier), rest ?? (brief && "this turn")];
    const starts = verb ? [[verb, ability, amount && digitsOf(amount)]] : figureChanges(attack, health);
    return starts.map((start) => [...start, ...ending].filter(Boolean).join(" "));
  }
  return [clause];
}

function patternOf(phrasing: string, blanks: Blanks, tail = ""): RegExp {
  return new RegExp(`^${phrasing.replace(/[A-Z]{2,}/g, (blank) => blanks[blank] ?? blank)}${DURATION}${tail}$`);
}

/** The verbs and amounts of "+1/+2". One that changes nothing is left out. */
function figureChanges(attack: string, health: string): string[][] {
  if (Number(health) === 0) return [["attack", attack]];
  return [...(Number(attack) === 0 ? [] : [["attack", attack]]), ["health", health]];
}

function digitsOf(amount: string): string {
  const index = NUMBER_WORDS.indexOf(amount === "a" ? "one" : amount);
  return index < 0 ? amount : String(index);
}

function targetNamed(phrase: string, earlier: readonly Target[]): string {
  const named = TARGETS.find((target) => targetOf(target).phrases.includes(phrase));
  const chosen = earlier.filter((target) => isChosen(target) && phrase === `that ${targetOf(target).reach}`).at(-1);
  return named ?? chosen ?? phrase;
}

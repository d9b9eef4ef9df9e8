/** Reads one clause of an effect: `VERB AMOUNT TARGET`, and perhaps `this turn`. */

import { amountMistake, impossibility, ourWordFor, quoted, type Speller, unknownTerm } from "./mistakes.js";
import { parseAbility } from "./parse-abilities.js";
import { isPlayerTarget, type Target, targetOf, TARGETS } from "./targets.js";
import { type Trigger, triggerOf, TRIGGERS } from "./triggers.js";
import { type Action, type Verb, verbOf, VERBS } from "./verbs.js";

export interface Clause extends Action {
  readonly target: Target;
}

/** The words that are left to read. Each step takes its own from the front. */
type Words = string[];

/** No more of an unknown target is quoted, because the list of the known ones follows it. */
const MAX_TARGET_LENGTH = 30;
const BRIEF = /(?:^| )(this turn|for this turn|until (?:the )?end of (?:the )?turn)$/;

/** Returns `undefined` if too little could be read. Whatever is wrong is added to `mistakes`. */
export function parseClause(text: string, mistakes: Set<string>, speller?: Speller): Clause | undefined {
  const clause = text.split(" ").filter((word) => word !== "");
  const [verbWord, ...others] = clause;
  if (verbWord === undefined) {
    mistakes.add("'then' needs an effect on each side, and a trigger needs one after it");
    return undefined;
  }
  const verb = VERBS.find((known) => known === verbWord);
  const hopeless = hopelessness(clause);
  if (hopeless) {
    mistakes.add(hopeless);
    return undefined;
  }
  if (!verb) mistakes.add(unknownTerm("verb", verbWord, speller));

  const duration = BRIEF.exec(others.join(" "))?.[1];
  const words = duration ? others.slice(0, -duration.split(" ").length) : others;
  if (duration && verb && !verbOf(verb).mayBeBrief) {
    const brief = VERBS.filter((each) => verbOf(each).mayBeBrief).join("' and '");
    mistakes.add(`only '${brief}' can end in 'this turn'; remove it from '${verb}'`);
  }

  const argument =
    verb && verbOf(verb).takes === "ability"
      ? takeAbility(words, mistakes, speller)
      : takeAmount(verb, words, mistakes);
  if (!argument && words.length === 0) return undefined;
  const target = takeTarget(verb, words, mistakes, speller);
  return verb && target && argument && { verb, ...argument, target, ...(duration ? { thisTurn: true } : {}) };
}

/** Why a clause that is right in itself cannot stand under this trigger, or on this type of card. */
export function misplacement(clause: Clause, trigger: Trigger, type: "creature" | "spell"): string | undefined {
  const { verb, target, thisTurn } = clause;
  const { pickedBy, side } = targetOf(target);
  if (type === "spell" && trigger !== "on play")
    return `a spell happens once, so it cannot have '${trigger}'; remove it`;
  if (type === "spell" && pickedBy === "slot") {
    return `a spell has no slot, so it cannot use '${target}'; did you mean '${chosenLike(target)}'?`;
  }
  if (trigger !== "on play" && pickedBy === "touch") {
    const unchosen = TARGETS.filter((each) => {
      const other = targetOf(each);
      return other.side === side && other.pickedBy !== "touch" && other.reach !== "player";
    });
    return `only 'on play' can wait for a touch to choose '${target}'; with '${trigger}', use ${unchosen.join(" or ")}`;
  }
  if (!triggerOf(trigger).isAura) return undefined;
  if (verb !== "attack") return `'${trigger}' works only with 'attack', not '${verb}'; did you mean 'each turn'?`;
  return thisTurn ? `'${trigger}' lasts until the creature dies; remove 'this turn'` : undefined;
}

/** The one mistake of a clause that cannot be mended word by word. */
function hopelessness(clause: readonly string[]): string | undefined {
  const [first = ""] = clause;
  const ability = ourWordFor("ability", first);
  if (ability && !VERBS.some((verb) => verb === first)) {
    return `${quoted(first)} is an ability; put '${ability}' in the abilities, or write 'give ${ability} own-creature'`;
  }
  for (const word of clause.join(" ").replace("for this turn", "").split(" ")) {
    const mistake = impossibility(word);
    if (mistake) return mistake;
  }
  return undefined;
}

function takeAmount(verb: Verb | undefined, words: Words, mistakes: Set<string>): Pick<Action, "amount"> {
  // A word such as "two" stands for the amount if a target follows it.
  const hasAmount = /^[+-]?\d/.test(words[0] ?? "") || (!asTarget(words[0]) && asTarget(words[1]) !== undefined);
  const word = hasAmount ? words.shift() : undefined;
  const mistake = verb && wrongAmount(verb, word);
  if (mistake) mistakes.add(mistake);
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  return { amount: Number(word ?? 0) + 0 };
}

function wrongAmount(verb: Verb, word: string | undefined): string | undefined {
  const { takes, onCreature } = verbOf(verb);
  if (takes === "nothing") return word && `'${verb}' takes no amount; remove ${quoted(word)}`;
  if (word !== undefined) return amountMistake(verb, word, takes === "signed amount");
  return `'${verb}' needs a whole number before its target, as in '${verb} 2 ${onCreature ? "own-all" : "self"}'`;
}

function takeAbility(
  words: Words,
  mistakes: Set<string>,
  speller?: Speller,
): Pick<Action, "amount" | "ability"> | undefined {
  const targetAt = words.findIndex(asTarget);
  const endsInAmount = /^[+-]?\d/.test(words[1] ?? "");
  const usualLength = endsInAmount ? 2 : 1;
  const item = words.splice(0, targetAt < 0 ? usualLength : targetAt).join(" ");
  if (item === "" || /^[+-]?\d/.test(item)) {
    mistakes.add(
      "'give' needs an ability and then a target, as in 'give haste own-creature'; for figures, use 'attack' or 'health'",
    );
    words.length = 0;
    return undefined;
  }
  const ability = parseAbility(item, mistakes, speller);
  return ability && { ability: ability.name, amount: ability.amount };
}

function takeTarget(
  verb: Verb | undefined,
  words: Words,
  mistakes: Set<string>,
  speller?: Speller,
): Target | undefined {
  const [word, extra] = words;
  const target = asTarget(word);
  // "enemy creature" is one target without its hyphen, and "all enemies" is not `all`.
  const phrase = words.slice(0, 2).join(" ");
  if (word === undefined) {
    if (verb) mistakes.add(missingTarget(verb));
  } else if (!target || (extra && ourWordFor("target", phrase))) {
    mistakes.add(unknownTerm("target", phrase.slice(0, MAX_TARGET_LENGTH), speller));
  } else {
    if (verb && !suits(verb, target)) mistakes.add(unsuitable(verb, target));
    if (extra) mistakes.add(unexpected(words.slice(1), target));
  }
  return target;
}

/** The mistake of words that follow a clause's target. */
function unexpected(words: Words, target: Target): string {
  const trigger = TRIGGERS.find((known) => known === words.join(" "));
  if (trigger) return `'${trigger}' must start its sentence; move it to the front, with a colon`;
  return `${quoted(words[0] ?? "")} is unexpected after '${target}'; join effects with 'then'`;
}

function missingTarget(verb: Verb): string {
  const suitable = TARGETS.filter((target) => suits(verb, target));
  return `'${verb}' needs a target; add ${suitable.length > 1 ? "one of " : ""}${suitable.join(", ")}`;
}

/** Whether a verb works on a target. */
export function suits(verb: Verb, target: Target): boolean {
  const { onCreature, onPlayer } = verbOf(verb);
  if (!isPlayerTarget(target)) return onCreature !== undefined;
  return onPlayer !== undefined && (target === "self" || !onPlayer.isOnlyForSelf);
}

function unsuitable(verb: Verb, target: Target): string {
  const { onPlayer } = verbOf(verb);
  if (onPlayer?.isOnlyForSelf) return `'${verb}' works only on 'self', not on '${target}'`;
  if (onPlayer) return `'${verb}' works only on players, and '${target}' is not one; did you mean 'self'?`;
  const creature = target === "self" ? "'own-creature', or 'itself'" : "'enemy-creature'";
  return `'${verb}' works only on creatures, and '${target}' is a player; did you mean ${creature}?`;
}

/** The target that is chosen by touch, with the same side and reach. */
function chosenLike(target: Target): Target {
  const { side, reach } = targetOf(target);
  const isLike = (other: Target): boolean => targetOf(other).side === side && targetOf(other).reach === reach;
  return TARGETS.find((other) => targetOf(other).pickedBy === "touch" && isLike(other)) ?? target;
}

function asTarget(word: string | undefined): Target | undefined {
  return TARGETS.find((known) => known === word);
}

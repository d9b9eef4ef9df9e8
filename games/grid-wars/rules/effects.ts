/** Reads and writes a card's effect: sentences such as `on death: damage 1 opponent then draw 1 self`. */

import { type Card, type Effect, sentencesOf } from "./card.js";
import { writeAbility } from "./language/abilities.js";
import { checkLength, plainText, refuseMistakes, type Speller, unknownTerm } from "./language/mistakes.js";
import { type Clause, misplacement, parseClause } from "./language/parse-clause.js";
import { shortForms } from "./language/plain-english.js";
import { TARGETS } from "./language/targets.js";
import { type Trigger, TRIGGERS } from "./language/triggers.js";
import { givenBy, verbOf } from "./language/verbs.js";

/** The effect of a creature, unless `type` says otherwise. Throws an `EffectError` with the mistakes in the text. */
export function parseEffects(text: string, speller?: Speller, type: Card["type"] = "creature"): Effect[] {
  if (text.trim() === "") return [];
  let reading = readEffects(text, type, speller);
  if (reading.mistakes.size > 0 && /[\r\n]/.test(text)) {
    // Its line breaks may be there only to wrap a long sentence.
    const unwrapped = readEffects(text.replace(/\s+/g, " "), type);
    if (unwrapped.mistakes.size === 0) reading = unwrapped;
  }
  refuseMistakes(reading.mistakes);
  // A table declares its cards as `writeEffects` writes them, which may be longer than they were typed.
  checkLength(writeEffects(reading.effects));
  return reading.effects;
}

function readEffects(
  text: string,
  type: Card["type"],
  speller?: Speller,
): { effects: Effect[]; mistakes: Set<string> } {
  const mistakes = new Set<string>();
  const effects: Effect[] = [];
  const readClause = (written: string): Clause[] => {
    const targetsSoFar = effects.map(({ target }) => target);
    return shortForms(written, targetsSoFar).flatMap((form) => parseClause(form, mistakes, speller) ?? []);
  };
  splitSentences(plainText(text)).forEach((sentenceText, sentence) => {
    const { trigger, rest } = takeTrigger(sentenceText, mistakes, speller);
    const place = { ...(trigger === "on play" ? {} : { trigger }), ...(sentence === 0 ? {} : { sentence }) };
    for (const written of splitClauses(rest)) {
      for (const clause of readClause(written)) {
        const mistake = trigger && misplacement(clause, trigger, type);
        if (mistake) mistakes.add(mistake);
        effects.push({ ...clause, ...place });
      }
    }
  });
  if (effects.length === 0 && mistakes.size === 0) mistakes.add("it has no words; write one such as 'heal 2 self'");
  return { effects, mistakes };
}

/** The reverse of `parseEffects`. */
export function writeEffects(effects: readonly Effect[]): string {
  const sentences = sentencesOf(effects).map((sentence) => {
    const clauses = sentence.effects.map(writeClause).join(" then ");
    return sentence.trigger === "on play" ? clauses : `${sentence.trigger}: ${clauses}`;
  });
  return sentences.join(". ");
}

function writeClause(effect: Effect): string {
  const { takes } = verbOf(effect.verb);
  const words: string[] = [effect.verb];
  if (takes === "ability") words.push(writeAbility(givenBy(effect)));
  else if (takes !== "nothing") words.push(String(effect.amount));
  words.push(effect.target);
  if (effect.thisTurn) words.push("this turn");
  return words.join(" ");
}

/** The full stop in a number such as 1.5 ends nothing. */
function splitSentences(text: string): string[] {
  return text.split(/;|\.(?!\d)/).flatMap((part) => {
    const sentences: string[] = [];
    for (const line of part.split(/[\r\n]/).map((each) => each.trim())) {
      const before = sentences.at(-1);
      if (line === "") continue;
      if (before === undefined || beginsSentence(before, line)) sentences.push(line);
      else sentences[sentences.length - 1] = `${before} ${line}`;
    }
    return sentences;
  });
}

/** A line break in the middle of a sentence is only a space. */
function beginsSentence(before: string, line: string): boolean {
  const lastWord = before.split(/\s/).at(-1) ?? "";
  const [firstWord = "", secondWord = "then"] = line.split(/\s+/);
  if (/^(then|give|to|a|an|the)$|[:,]$/.test(lastWord) || /^(then\b|this turn)/.test(line)) return false;
  // An amount is the rest of a clause. So is a target, unless it goes on as in "all enemy creatures take 1 damage".
  const isBareTarget = TARGETS.some((target) => target === firstWord) && /^(then|this)$/.test(secondWord);
  return !/^[+-]?\d+$/.test(firstWord) && !isBareTarget;
}

/** Parts a sentence into its trigger and the rest. The trigger is `undefined` if it is a mistake. */
function takeTrigger(
  sentence: string,
  mistakes: Set<string>,
  speller?: Speller,
): { trigger: Trigger | undefined; rest: string } {
  const spaced = sentence.replace(/\s+/g, " ");
  // A comma, a dash or nothing will do for the colon after a known trigger.
  const opening = /^(\w+)[ -](\w+)\b ?[:,-]?/.exec(spaced);
  const trigger = opening && TRIGGERS.find((known) => known === `${opening[1] ?? ""} ${opening[2] ?? ""}`);
  const unknown = /^([^:]*):/.exec(spaced) ?? /^((?:when|whenever|at|on|after|while) [^,]*),/.exec(spaced);

  if (trigger) return { trigger, rest: spaced.slice(opening[0].length) };
  if (!unknown) return { trigger: "on play", rest: spaced };
  const words = (unknown[1] ?? "").trim();
  const buried = TRIGGERS.find((known) => words.endsWith(` ${known}`));
  mistakes.add(
    buried
      ? `'${buried}' must start a sentence; put a full stop before it`
      : unknownTerm("trigger", withoutFiller(words), speller),
  );
  return { trigger: undefined, rest: spaced.slice(unknown[0].length) };
}

/** "Whenever this creature attacks" is looked up as "attacks". */
function withoutFiller(trigger: string): string {
  return trigger.replace(/^(at the|when(ever)? (this creature|this|it)( is)?) /, "").replace(/^beginning /, "start ");
}

/** A comma or an "and" may stand before `then`. */
function splitClauses(sentence: string): string[] {
  return ` ${sentence} `.split(/(?:,|,? and)? then(?= )/).map((clause) => clause.trim());
}

/** Reads a creature's abilities: a list with commas, such as `guard, armour 1`. */

import { ABILITIES, type Ability, abilityOf } from "./abilities.js";
import { amountMistake, ourWordFor, plainText, quoted, refuseMistakes, type Speller, unknownTerm } from "./mistakes.js";

/** Throws an `EffectError` with the mistakes in the text. */
export function parseAbilities(text: string, speller?: Speller): Ability[] {
  const mistakes = new Set<string>();
  const abilities: Ability[] = [];
  for (const item of itemsOf(plainText(text))) {
    const ability = parseAbility(item, mistakes, speller);
    if (!ability) continue;
    if (abilities.some(({ name }) => name === ability.name))
      mistakes.add(`'${ability.name}' is there twice; remove one`);
    abilities.push(ability);
  }
  refuseMistakes(mistakes);
  return abilities;
}

/** Reads one ability, such as `armour 1`. Returns `undefined` if it adds to `mistakes`. */
export function parseAbility(item: string, mistakes: Set<string>, speller?: Speller): Ability | undefined {
  const { nameWords, amountWord } = partsOf(item);
  const name = ABILITIES.find((known) => known === nameWords);
  const mistake = name ? wrongAmount(name, amountWord) : unknownAbility(nameWords || item, speller);
  if (mistake) mistakes.add(mistake);
  return name && !mistake ? { name, amount: Number(amountWord ?? 0) } : undefined;
}

/** Whether a cell seems to be meant as abilities of this game, mistakes and all, and not as a note. */
export function looksLikeAbilities(text: string, speller?: Speller): boolean {
  return itemsOf(text.toLowerCase()).some((item) => {
    const { nameWords } = partsOf(item);
    return Boolean(ourWordFor("ability", nameWords) ?? speller?.(nameWords, ABILITIES, 1)) || isRunTogether(nameWords);
  });
}

/** Whether every word in a cell is one of our abilities, or one letter from it. Another game's word is not. */
export function hasOnlyOurWords(text: string, speller?: Speller): boolean {
  const isOurs = (word: string): boolean => {
    const ours = ourWordFor("ability", word);
    return ours === undefined ? speller?.(word, ABILITIES, 1) !== undefined : ours === word;
  };
  return itemsOf(text.toLowerCase()).every((item) => wordsOf(partsOf(item).nameWords).every(isOurs));
}

/** A dash or "none" stands for an empty list. */
export function itemsOf(text: string): string[] {
  return text
    .split(/[,;&\r\n]|\.(?!\d)|\band\b/i)
    .map((item) => item.trim().replace(/\s+/g, " "))
    .filter((item) => !/^([-\u2013\u2014]|none|n\/a|)$/i.test(item));
}

/** An amount may also be written as in "armour: 1" or "armour (1)". */
function partsOf(written: string): { nameWords: string; amountWord: string | undefined } {
  const item = written.replace(/[:(] ?(\d+) ?\)?$/, " $1");
  const amountAt = item.search(/[+-]?\d/);
  if (amountAt < 0) return { nameWords: item, amountWord: undefined };
  return { nameWords: item.slice(0, amountAt).trim(), amountWord: item.slice(amountAt) };
}

function wrongAmount(name: Ability["name"], word: string | undefined): string | undefined {
  if (!abilityOf(name).takesAmount) return word && `'${name}' takes no amount; remove ${quoted(word)}`;
  if (word === undefined) return `'${name}' needs an amount, as in '${name} 1'`;
  if (word.includes(" ")) return `${quoted(`${name} ${word}`)} is more than one ability; put commas between them`;
  if (Number(word) === 0) return `'${name} 0' does nothing; remove it, or write 1 or more`;
  return amountMistake(name, word, false);
}

function unknownAbility(words: string, speller?: Speller): string {
  if (words.includes(":")) return `${quoted(words)} has a trigger, so it belongs in the effect`;
  if (isRunTogether(words)) return `${quoted(words)} is more than one ability; put commas between them`;
  return unknownTerm("ability", words, speller);
}

/** Such as "haste flying" or "haste/flying". */
function isRunTogether(text: string): boolean {
  const words = wordsOf(text);
  return words.length > 1 && words.every((word) => ourWordFor("ability", word));
}

function wordsOf(text: string): string[] {
  return text.split(/[ /+|]+/);
}

/** Reads and writes the scenario lines `creature` and `spell`. */

import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { readColour } from "../../../../games/grid-wars/rules/colours.js";
import { parseEffects, writeEffects } from "../../../../games/grid-wars/rules/effects.js";
import { writeAbility } from "../../../../games/grid-wars/rules/language/abilities.js";
import { EffectError } from "../../../../games/grid-wars/rules/language/mistakes.js";
import { parseAbilities } from "../../../../games/grid-wars/rules/language/parse-abilities.js";
import type { Options } from "../../../bench/lines/options.js";
import { asWord, LineError, quoted, readNumber, shown } from "../../../bench/lines/words.js";

/** Whatever a card set may hold must fit, because a table declares its set with these lines. */
const MAX_NUMBER = Number.MAX_SAFE_INTEGER;
const MAX_COUNT = 5000;
const MAX_MESSAGE_LENGTH = 500;

export function cardLine(card: Card): string {
  const { name, type, cost, attack, health, count, art, deck, flavour, rarity, colour } = card;
  const abilities = card.abilities?.map(writeAbility).join(", ");
  const effect = writeEffects(card.effects);
  const texts = Object.entries({ abilities, effect, art, deck, flavour, rarity, colour }).flatMap(([key, text]) =>
    text ? [`${key}=${asWord(text)}`] : [],
  );
  const numbers = type === "creature" ? `cost=${cost} attack=${attack} health=${health}` : `cost=${cost}`;
  return [type, asWord(name), numbers, `count=${count}`, ...texts].join(" ");
}

/** It reads the last of a line's options, and refuses any that are left. */
export function readCard(type: Card["type"], name: string, options: Options): Card {
  const required = (key: string, min: number): number => readNumber(key, options.required(key), min, MAX_NUMBER);
  const isCreature = type === "creature";

  const cost = required("cost", 0);
  const attack = isCreature ? required("attack", 0) : 0;
  const health = isCreature ? required("health", 1) : 0;
  const abilities = isCreature ? parsed("abilities", () => parseAbilities(options.text("abilities") ?? "")) : [];
  const effect = isCreature ? (options.text("effect") ?? "") : options.required("effect");
  const effects = parsed("effect", () => parseEffects(effect, undefined, type));
  if (!isCreature && effects.length === 0) throw new LineError("a spell needs an effect");
  const count = options.number("count", 1, 0, MAX_COUNT);
  const art = options.text("art");
  const deck = options.text("deck");
  const flavour = options.text("flavour") ?? options.text("flavor");
  const rarity = options.text("rarity");
  const colour = colourOf(options.text("colour") ?? options.text("color"));
  options.finish();

  if (!name.trim()) throw new LineError("a card needs a name");
  const card: Card = { name, type, cost, attack, health, effects, count, art, deck, flavour, rarity, colour };
  return abilities.length > 0 ? { ...card, abilities } : card;
}

function colourOf(word: string | undefined): string | undefined {
  if (word === undefined) return undefined;
  const colour = readColour(word);
  if (!colour)
    throw new LineError(`colour must be a name such as teal, or a code such as "#b87333", not ${quoted(word)}`);
  return colour;
}

function parsed<Item>(key: string, parse: () => Item[]): Item[] {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof EffectError)) throw error;
    throw new LineError(`${key}: ${shown(error.mistakes.join(". "), MAX_MESSAGE_LENGTH)}`);
  }
}

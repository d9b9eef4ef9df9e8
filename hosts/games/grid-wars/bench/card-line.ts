/** Reads and writes the scenario lines `creature` and `spell`. */

import type { Card, Effect } from "../../../../games/grid-wars/rules/card.js";
import { EffectError, parseEffects } from "../../../../games/grid-wars/rules/effects.js";
import type { Options } from "../../../bench/lines/options.js";
import { asWord, LineError, readNumber, shown } from "../../../bench/lines/words.js";

/** Whatever a card set may hold must fit, because a table declares its set with these lines. */
const MAX_NUMBER = Number.MAX_SAFE_INTEGER;
const MAX_COUNT = 5000;
const MAX_MESSAGE_LENGTH = 500;

export function cardLine({ name, type, cost, attack, health, effects, count, art, deck }: Card): string {
  const clauses = effects.map(({ verb, amount, target }) =>
    verb === "ready" ? `${verb} ${target}` : `${verb} ${amount} ${target}`,
  );
  const texts = Object.entries({ effect: clauses.join(" then "), art, deck }).flatMap(([key, text]) =>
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
  const effects = readEffects(isCreature ? (options.text("effect") ?? "") : options.required("effect"));
  if (!isCreature && effects.length === 0) throw new LineError("a spell needs an effect");
  const count = options.number("count", 1, 0, MAX_COUNT);
  const art = options.text("art");
  const deck = options.text("deck");
  options.finish();

  if (!name.trim()) throw new LineError("a card needs a name");
  return { name, type, cost, attack, health, effects, count, art, deck };
}

function readEffects(text: string): Effect[] {
  try {
    return parseEffects(text);
  } catch (error) {
    if (!(error instanceof EffectError)) throw error;
    throw new LineError(`effect: ${shown(error.mistakes.join(". "), MAX_MESSAGE_LENGTH)}`);
  }
}

/** The effect language: `VERB AMOUNT TARGET`, with several joined by `then`. */

import { type Effect, isPlayerTarget, TARGETS, VERBS } from "./card.js";

export class EffectError extends Error {}

export function parseEffects(text: string): Effect[] {
  if (text.trim() === "") return [];
  const clauses: string[][] = [[]];
  for (const word of text.trim().toLowerCase().split(/\s+/)) {
    if (word === "then") clauses.push([]);
    else clauses.at(-1)?.push(word);
  }
  return clauses.map(parseClause);
}

function parseClause([verbWord, ...words]: string[]): Effect {
  if (verbWord === undefined) throw new EffectError(`"then" needs an effect on each side`);
  const verb = VERBS.find((known) => known === verbWord);
  if (!verb) throw new EffectError(`"${verbWord}" is not a verb: use ${VERBS.join(", ")}`);

  const hasAmount = /^[+-]?\d+$/.test(words[0] ?? "");
  if (verb === "ready" && hasAmount) throw new EffectError(`"ready" takes no amount`);
  if (verb !== "ready" && !hasAmount) {
    throw new EffectError(`"${verb}" needs a whole number as its amount${words[0] ? `, not "${words[0]}"` : ""}`);
  }
  // Adding 0 turns -0, which JSON cannot carry, into 0.
  const amount = hasAmount ? Number(words.shift()) + 0 : 0;
  if (!Number.isSafeInteger(amount)) throw new EffectError(`the amount of "${verb}" is too large`);
  if (amount < 0 && verb !== "attack") throw new EffectError(`the amount of "${verb}" cannot be negative`);

  const [targetWord, extra] = words;
  if (targetWord === undefined) throw new EffectError(`"${verb}" needs a target`);
  const target = TARGETS.find((known) => known === targetWord);
  if (!target) throw new EffectError(`"${targetWord}" is not a target: use ${TARGETS.join(", ")}`);
  if (isPlayerTarget(target) && verb !== "damage" && verb !== "heal") {
    throw new EffectError(`"${verb}" works only on creatures, and "${target}" is a player`);
  }
  if (extra !== undefined)
    throw new EffectError(`"${extra}" is unexpected after "${target}": join effects with "then"`);
  return { verb, amount, target };
}

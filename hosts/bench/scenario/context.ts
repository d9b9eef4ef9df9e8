import type { Bench } from "../bench.js";
import { CardNames } from "../lines/card-names.js";
import type { Context } from "../lines/verb.js";

/** Fields that a machine shows only at times. */
const OCCASIONAL_FIELDS = ["console", "power", "stopped"];

/** What a scenario's first lines are checked against. */
export function contextFor(bench: Bench): Context {
  return {
    fields: [...Object.keys(bench.snapshot()), ...OCCASIONAL_FIELDS],
    cardNames: new CardNames(bench.game.cards?.map(({ name }) => name)),
    named: bench.game.named ?? {},
  };
}

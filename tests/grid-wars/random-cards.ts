import { seededRandom } from "../../games/grid-wars/bot/decks.js";
import type { Card, Effect } from "../../games/grid-wars/rules/card.js";
import { ABILITIES, abilityOf } from "../../games/grid-wars/rules/language/abilities.js";
import { misplacement, suits } from "../../games/grid-wars/rules/language/parse-clause.js";
import { TARGETS } from "../../games/grid-wars/rules/language/targets.js";
import { type Trigger, TRIGGERS } from "../../games/grid-wars/rules/language/triggers.js";
import { verbOf, VERBS } from "../../games/grid-wars/rules/language/verbs.js";

/** Cheap cards drawn from the whole language, so that a word which is added to it is tried too. */
export function randomCards(count: number, seed: number): Card[] {
  const random = seededRandom(seed);
  const below = (limit: number) => Math.floor(random() * limit);
  const pick = <Item>(items: readonly Item[]) => items[below(items.length)];
  const ability = (name = pick(ABILITIES)) => ({ name, amount: abilityOf(name).takesAmount ? 1 + below(2) : 0 });

  const clause = (trigger: Trigger, type: Card["type"]): Effect => {
    for (;;) {
      // Damage is made common, so that deaths set each other off.
      const verb = below(4) === 0 ? "damage" : pick(VERBS);
      const { takes, mayBeBrief } = verbOf(verb);
      const given = ability();
      const amount = { nothing: 0, amount: below(4), "signed amount": below(6) - 2, ability: given.amount }[takes];
      const effect: Effect = {
        verb,
        amount,
        target: pick(TARGETS),
        ...(takes === "ability" ? { ability: given.name } : {}),
        ...(mayBeBrief && below(2) ? { thisTurn: true } : {}),
      };
      if (suits(verb, effect.target) && !misplacement(effect, trigger, type)) return effect;
    }
  };
  const sentence = (index: number, type: Card["type"]): Effect[] => {
    const trigger = type === "spell" ? "on play" : pick(TRIGGERS);
    return Array.from({ length: 1 + below(2) }, () => ({
      ...clause(trigger, type),
      ...(trigger === "on play" ? {} : { trigger }),
      ...(index === 0 ? {} : { sentence: index }),
    }));
  };

  return Array.from({ length: count }, (_, index): Card => {
    const type = below(4) ? "creature" : "spell";
    const effects = Array.from({ length: 1 + below(2) }, (_, each) => sentence(each, type)).flat();
    const card: Card = { name: `Card ${index}`, type, cost: below(3), attack: 0, health: 0, effects, count: 1 };
    if (type === "spell") return card;
    const abilities = ABILITIES.filter(() => below(5) === 0).map((name) => ability(name));
    return { ...card, attack: below(4), health: 1 + below(6), ...(abilities.length > 0 ? { abilities } : {}) };
  });
}

import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { ABILITIES } from "../../../../../games/grid-wars/rules/language/abilities.js";
import { TRIGGERS } from "../../../../../games/grid-wars/rules/language/triggers.js";
import { verbOf, VERBS } from "../../../../../games/grid-wars/rules/language/verbs.js";
import { capitalised, cardView } from "../../../../../games/grid-wars/station/card-view.js";
import type { Rule, Rulebook } from "../../../../print/rulebook.js";
import { RULEBOOK } from "../../rulebook.js";

/** The rules, with each ability, trigger and verb that these cards use and that needs explaining. */
export function rulebookFor(cards: readonly Card[]): Rulebook {
  const views = cards.map(cardView);
  // An ability that comes in several amounts is explained by its smallest.
  const abilities = views
    .flatMap(({ abilities = [], gives = [] }) => [...abilities, ...gives])
    .sort((one, other) => one.amount - other.amount);
  const triggers = views.flatMap((view) => view.triggers ?? []);
  const verbs = new Set(cards.flatMap(({ effects }) => effects.map(({ verb }) => verb)));

  const keywords = [
    ...ABILITIES.flatMap((name) => abilities.find((ability) => ability.name === name) ?? []),
    ...TRIGGERS.flatMap((name) => triggers.find((trigger) => trigger.name === name) ?? []),
    ...VERBS.filter((verb) => verbs.has(verb)).map((verb) => ({ ...verbOf(verb), label: capitalised(verb) })),
  ];
  const words = keywords.flatMap(({ label, reminder }): Rule[] => (reminder ? [[label, reminder]] : []));
  if (words.length === 0) return RULEBOOK;
  return { ...RULEBOOK, sections: { ...RULEBOOK.sections, "Words on the cards": words } };
}

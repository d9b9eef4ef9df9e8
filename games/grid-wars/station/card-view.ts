/** A card and a creature in the words that players read. */

import { type Card, type Effect, sentencesOf } from "../rules/card.js";
import { type Ability, abilityOf, writeAbility } from "../rules/language/abilities.js";
import { isChosen, targetOf } from "../rules/language/targets.js";
import { type Trigger, triggerOf } from "../rules/language/triggers.js";
import { givenBy, verbOf } from "../rules/language/verbs.js";
import type { Creature } from "../rules/match.js";
import type { AbilityView, CardView, CreatureView, Keyword } from "./view.js";

export function cardView(card: Card): CardView {
  const { name, type, cost, attack, health, effects, art, deck, flavour, rarity, colour } = card;
  const effectText = describeEffects(effects);
  const abilityText = card.abilities ? `${capitalised(card.abilities.map(writeAbility).join(", "))}.` : "";
  const text = `${abilityText} ${effectText}`.trim();
  const abilities = card.abilities?.map(abilityView);
  const given = effects.filter(({ ability }) => ability).map((effect) => abilityView(givenBy(effect)));
  const gives = distinct(given);
  const triggers = distinct(effects.flatMap(({ trigger }) => (trigger ? triggerView(trigger) : [])));
  const looks = { art, deck, flavour, rarity, colour };
  return { name, type, cost, attack, health, text, effectText, abilities, gives, triggers, ...looks };
}

export function creatureView(creature: Creature): CreatureView {
  const { attack, health, maxHealth, sick, attackParts, lastingAbilities } = creature;
  const abilities = creature.abilities?.map((ability) => {
    const lasts = lastingAbilities?.some((each) => writeAbility(each) === writeAbility(ability)) ?? true;
    return lasts ? abilityView(ability) : { ...abilityView(ability), thisTurn: true };
  });
  return {
    card: cardView(creature.card),
    attack,
    health,
    maxHealth,
    sick,
    frozen: creature.willFreeze ?? (sick ? creature.frozen : undefined),
    abilities,
    attackThisTurn: attackParts?.thisTurn,
    attackFromAuras: attackParts?.auras,
  };
}

export function abilityView({ name, amount }: Ability): AbilityView {
  return {
    name,
    amount,
    label: capitalised(writeAbility({ name, amount })),
    reminder: abilityOf(name).reminder(amount),
  };
}

export function triggerView(name: Trigger): Keyword<Trigger> {
  return { name, label: capitalised(name), reminder: triggerOf(name).reminder };
}

export function capitalised(text: string): string {
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}`;
}

function describeEffects(effects: readonly Effect[]): string {
  const describe = (effect: Effect): string => {
    const { target, thisTurn } = effect;
    const { phrases, reach } = targetOf(target);
    const chosenBefore = isChosen(target) && effects.find((other) => other.target === target) !== effect;
    const clause = verbOf(effect.verb).wording(effect, chosenBefore ? `that ${reach}` : phrases[0]);
    return thisTurn ? `${clause} this turn` : clause;
  };
  const sentences = sentencesOf(effects);
  const texts = sentences.map((sentence, index) => {
    // After a trigger, a bare sentence would seem to belong to it.
    const isBare = sentences.slice(0, index + 1).every(({ trigger }) => trigger === "on play");
    const clauses = sentence.effects.map(describe).join(", then ");
    return `${capitalised(isBare ? clauses : `${sentence.trigger}: ${clauses}`)}.`;
  });
  return texts.join(" ");
}

/** The keywords without repeats, or `undefined` if there are none. */
function distinct<Item extends Keyword<string>>(keywords: readonly Item[]): Item[] | undefined {
  if (keywords.length === 0) return undefined;
  return [...new Map(keywords.map((keyword) => [keyword.label, keyword])).values()];
}

import type { Card, Effect, Target } from "../rules/card.js";
import type { CardView } from "./view.js";

export const TARGET_WORDS: Readonly<Record<Target, string>> = Object.freeze({
  self: "yourself",
  opponent: "your opponent",
  "own-all": "all your creatures",
  "enemy-all": "all enemy creatures",
  "own-creature": "one of your creatures",
  "enemy-creature": "an enemy creature",
  "own-camp": "one of your camps",
  "enemy-camp": "an enemy camp",
});

export function cardView({ name, type, cost, attack, health, effects, art, deck }: Card): CardView {
  return { name, type, cost, attack, health, text: describeEffects(effects), art, deck };
}

function describeEffects(effects: readonly Effect[]): string {
  const clauses = effects.map((effect, index) => {
    const chosenBefore = effects.slice(0, index).some(({ target }) => target === effect.target);
    const kind = /-(creature|camp)$/.exec(effect.target)?.[1];
    return describe(effect, chosenBefore && kind ? `that ${kind}` : TARGET_WORDS[effect.target]);
  });
  const text = clauses.join(", then ");
  return text && `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

function describe({ verb, amount }: Effect, whom: string): string {
  switch (verb) {
    case "damage":
      return `deal ${amount} damage to ${whom}`;
    case "heal":
      return `heal ${whom} by ${amount}`;
    case "attack":
    case "health":
      return `give ${whom} ${amount < 0 ? "" : "+"}${amount} ${verb}`;
    case "ready":
      return `make ${whom} ready to attack`;
  }
}

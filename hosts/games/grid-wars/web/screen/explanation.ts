/** What the screen says of a creature, or of the scanned card, when it is touched. */

import { html, nothing, type TemplateResult } from "lit";
import type { Player } from "../../../../../games/grid-wars/rules/board.js";
import type { CardView, CreatureView } from "../../../../../games/grid-wars/station/view.js";
import { tintOf } from "./card-view.js";
import { labelOf, type Mark, marksOfCreature, remindersView, withoutRepeats, wordsOnCard } from "./marks.js";

export interface Explanation {
  readonly card: CardView;
  /** Its numbers, and how they came to be so. */
  readonly figures: string;
  readonly marks: readonly Mark[];
}

export function explainCard(card: CardView): Explanation {
  const numbers = card.type === "spell" ? "Spell." : `Attack ${card.attack}. Health ${card.health}.`;
  return { card, figures: `${numbers} Cost ${card.cost}.`, marks: wordsOnCard(card) };
}

export function explainCreature(creature: CreatureView): Explanation {
  const { card, health, maxHealth } = creature;
  return {
    card,
    figures: `${describeAttack(creature)} Health ${health} of ${maxHealth}.`,
    marks: withoutRepeats([...marksOfCreature(creature), ...(card.gives ?? [])]),
  };
}

function describeAttack({ card, attack, attackThisTurn = 0, attackFromAuras = 0 }: CreatureView): string {
  // An attack that has stopped at 0 does not show how large its lasting change is.
  const lasting = attack - card.attack - attackThisTurn - attackFromAuras;
  const isKnown = attack > 0 || lasting < 0;
  const parts = [
    [isKnown ? lasting : 0, "from effects"],
    [attackFromAuras, "from a While alive"],
    [attackThisTurn, "this turn"],
  ] as const;
  const changes = parts.flatMap(([by, why]) => (by === 0 ? [] : `${by > 0 ? "+" : "−"}${Math.abs(by)} ${why}`));
  return changes.length > 0 ? `Attack ${attack}: ${card.attack} printed, ${changes.join(", ")}.` : `Attack ${attack}.`;
}

export function spokenExplanation({ card, figures, marks }: Explanation): string {
  const reminders = marks.map((mark) => `${labelOf(mark)}. ${mark.reminder}`);
  return [`${card.name}.`, figures, card.effectText ?? "", ...reminders].join(" ");
}

/** It takes the focus so that keys can scroll it. `isIncidental` is as in `Explainer`. */
export function explanationView(explanation: Explanation, facing: Player, isIncidental: boolean): TemplateResult {
  const { card, figures, marks } = explanation;
  return html`<section
    class="explanation seat-${facing}"
    style=${tintOf(card)}
    aria-label="About ${card.name}"
    tabindex="0"
    ?data-incidental=${isIncidental}
  >
    <h2 dir="auto">${card.name}</h2>
    <p class="figures">${figures}</p>
    ${card.effectText ? html`<p class="effect">${card.effectText}</p>` : nothing}${remindersView(marks)}
    ${card.flavour ? html`<p class="flavour" dir="auto">${card.flavour}</p>` : nothing}
  </section>`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { cardView } from "../../../../../games/grid-wars/station/card-view.js";
import { art } from "../screen/art.js";
import { tintOf } from "../screen/card-view.js";
import { marksOfCard, marksView, remindersView, withoutRepeats, wordsOnCard } from "../screen/marks.js";
import "./paper.css";

/** A card as it would be printed, or a blank one. */
export function paperCard(card: Card | undefined): TemplateResult {
  if (!card) return html`<span class="print blank"></span>`;
  const view = cardView(card);
  return html`<span class="print" style=${tintOf(view)}>
    <span class="art">
      ${art(card.art, card.type === "spell" ? "spark" : "beast")}${marksView(marksOfCard(view))}
      <i class="cost" title="Cost">${card.cost}</i>
      ${
        card.type === "creature"
          ? html`<i class="attack" title="Attack">${card.attack}</i><i class="health" title="Health">${card.health}</i>`
          : nothing
      }
    </span>
    <b dir="auto">${card.name}</b>
    <small>${view.text}</small>
  </span>`;
}

/** What the abilities and triggers on these cards mean. */
export function glossaryView(cards: readonly (Card | undefined)[]): TemplateResult | typeof nothing {
  const words = withoutRepeats(cards.flatMap((card) => (card ? wordsOnCard(cardView(card)) : [])));
  return words.length > 0 ? html`<div class="glossary">${remindersView(words)}</div>` : nothing;
}

/** A card, for a screen reader. */
export function describeCard(card: Card | undefined): string {
  if (!card) return "a blank card";
  const numbers = card.type === "creature" ? `attack ${card.attack}, health ${card.health}` : "spell";
  return `${card.name}, cost ${card.cost}, ${numbers}. ${cardView(card).text}`.trim();
}

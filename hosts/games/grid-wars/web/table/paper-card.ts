import { html, nothing, type TemplateResult } from "lit";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { cardView } from "../../../../../games/grid-wars/station/card-view.js";
import { hueOf } from "../../../../../games/grid-wars/station/hue.js";
import { art } from "../screen/art.js";
import "./paper.css";

/** A card as it would be printed, or a blank one. */
export function paperCard(card: Card | undefined): TemplateResult {
  if (!card) return html`<span class="print blank"></span>`;
  const view = cardView(card);
  return html`<span class="print" style="--hue: ${hueOf(view)}">
    <span class="art">${art(card.art, card.type === "spell" ? "spark" : "beast")}</span>
    <b>${card.name}</b>
    <small>${view.text}</small>
    <i class="cost" title="Cost">${card.cost}</i>
    ${
      card.type === "creature"
        ? html`<i class="attack" title="Attack">${card.attack}</i><i class="health" title="Health">${card.health}</i>`
        : nothing
    }
  </span>`;
}

/** The same, for a screen reader. */
export function describeCard(card: Card | undefined): string {
  if (!card) return "a blank card";
  const numbers = card.type === "creature" ? `attack ${card.attack}, health ${card.health}` : "spell";
  return `${card.name}, cost ${card.cost}, ${numbers}. ${cardView(card).text}`.trim();
}

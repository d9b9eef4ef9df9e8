import { html, nothing, type TemplateResult } from "lit";
import type { CardView } from "../../../../../games/grid-wars/station/view.js";
import { hueOf } from "../../../../../games/grid-wars/station/hue.js";
import { art } from "./art.js";
import { fitText } from "./fit-text.js";
import { marksOfCard, marksView } from "./marks.js";

/** A style that sets `--tint` to the card's own colour, or else to a shade of its deck's. */
export function tintOf(card: CardView): string {
  return `--tint: ${card.colour ?? `hsl(${hueOf(card)} 80% 58%)`}`;
}

function picture(card: CardView): TemplateResult {
  return html`<span class="picture" style=${tintOf(card)}>
    ${art(card.art, card.type === "spell" ? "spark" : "beast")}
  </span>`;
}

function nameplate({ name }: CardView): TemplateResult {
  return html`<span class="name" style=${fitText(name, 18)}><span dir="auto">${name}</span></span>`;
}

export function stat(kind: "cost" | "attack" | "health", value: number, change = ""): TemplateResult {
  return html`<span
    class="stat ${kind} ${change}"
    style=${fitText(String(value), 1.5)}
    role="img"
    aria-label="${kind} ${value}"
    ><b>${value}</b></span
  >`;
}

/** A card as it stands on the board: only its picture and its name. */
export function tokenView(card: CardView): TemplateResult {
  return html`<span class="token">${picture(card)}${nameplate(card)}</span>`;
}

export function cardView(card: CardView): TemplateResult {
  const kind = card.type === "spell" ? "Spell" : "Creature";
  return html`<article class="card ${card.type}" style=${tintOf(card)} ?data-coloured=${card.colour !== undefined}>
    ${picture(card)}${nameplate(card)}
    <span class="kind">${card.deck ? `${kind} · ${card.deck}` : kind}</span>
    <p class="rules" style=${fitText(card.text, 56)}>${card.text}</p>
    ${marksView(marksOfCard(card))}${stat("cost", card.cost)}
    ${card.type === "creature" ? [stat("attack", card.attack), stat("health", card.health)] : nothing}
  </article>`;
}

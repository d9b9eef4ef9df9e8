import { html, nothing, type TemplateResult } from "lit";
import type { TableCard } from "../../../bench/parts/reader/card-table.js";
import type { NamedFace } from "../../../bench/parts/reader/named-cards.js";
import "./named-face.css";

function isIcon(art: string | undefined): boolean {
  return art?.startsWith("data:image/svg") ?? false;
}

/** The icons' licence asks for it. */
export function iconCredit(cards: readonly TableCard[]): TemplateResult | typeof nothing {
  if (!cards.some(({ face }) => isIcon(face?.art))) return nothing;
  return html`<p class="hint"><small>Icons by the artists of game-icons.net (CC BY 3.0)</small></p>`;
}

/** One of a game's own cards, which lies face up. */
export function namedFace({ name, art, hue }: NamedFace): TemplateResult {
  const longestWord = Math.max(...name.split(" ").map(({ length }) => length));
  return html`<span class="side named-face" style="--hue: ${hue}; --letters: ${longestWord}">
    <span class="name" dir="auto">${name}</span>
    ${art ? html`<img class=${isIcon(art) ? "icon" : "image"} src=${art} alt="" draggable="false" />` : nothing}
  </span>`;
}

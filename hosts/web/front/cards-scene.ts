import { html, type TemplateResult } from "lit";
import type { Build } from "../../bench/extension/build.js";
import { namedFaces } from "../../bench/parts/reader/named-cards.js";

/** A tile's picture of a game that has cards of its own: the first three that have art, in a fan. */
export function cardsScene(build: Build): TemplateResult | undefined {
  const faces = [...namedFaces(build).values()].filter(({ art }) => art !== undefined).slice(0, 3);
  if (faces.length === 0) return undefined;
  const middle = (faces.length - 1) / 2;
  return html`<div class="scene cards-scene">
    ${faces.map(({ art, hue }, i) => html`<img src=${art ?? ""} alt="" style="--hue: ${hue}; --place: ${i - middle}" />`)}
  </div>`;
}

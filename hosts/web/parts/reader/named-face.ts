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

const RULER_PX = 100;
let ruler: CanvasRenderingContext2D | null | undefined;

/** How many times the font's size the widest word of a name is. Counting letters would not do: an m is three i's wide. */
function widestWord(name: string): number {
  if (ruler === undefined) {
    ruler = document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `700 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;
  }
  return Math.max(...name.split(" ").map((word) => ruler?.measureText(word).width ?? RULER_PX)) / RULER_PX;
}

/** One of a game's own cards, which lies face up. */
export function namedFace({ name, caption, art, hue }: NamedFace): TemplateResult {
  return html`<span class="side named-face" style="--hue: ${hue}; --widest: ${widestWord(name)}">
    <span class="name" dir="auto">${name}</span>
    ${art ? html`<img class=${isIcon(art) ? "icon" : "image"} src=${art} alt="" draggable="false" />` : nothing}
    ${caption ? html`<span class="caption" dir="auto" title=${caption}>${caption}</span>` : nothing}
  </span>`;
}

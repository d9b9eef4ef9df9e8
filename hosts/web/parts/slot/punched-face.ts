import { html, type TemplateResult } from "lit";
import type { PunchedCard } from "../../../../modules/machine/definition.js";
import { mirrorOf } from "../../../../modules/punched-card/codes.js";
import { dots } from "../../dots.js";
import "./punched-face.css";

/** A punched card as it would be printed. */
export function punchedFace({ code, name, text, picture }: PunchedCard, flipped = false): TemplateResult {
  const holes = flipped ? mirrorOf(code) : code;
  return html`<span class="punched" style="--hue: ${(code * 47 + 190) % 360}">
    <span class="holes">${[4, 3, 2, 1, 0].map((bit) => html`<i class=${holes & (1 << bit) ? "open" : ""}></i>`)}</span>
    ${dots(picture)}<b>${name}</b> <small>${text}</small>
  </span>`;
}

import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import type { Picture } from "../../modules/matrix/picture.js";

const ALL_DOTS: Picture = [255, 255, 255, 255, 255, 255, 255, 255];

function dotPath(picture: Picture, className: string): SVGTemplateResult {
  const circles = picture.flatMap((bits, y) =>
    [0, 1, 2, 3, 4, 5, 6, 7].filter((x) => bits & (0x80 >> x)).map((x) => `M${x + 0.5} ${y + 0.5}h0`),
  );
  return svg`<path class=${className} d=${circles.join("")} />`;
}

/** An 8x8 picture as round dots, lit over unlit. */
export function dots(picture: Picture): TemplateResult {
  return html`<svg class="dots" viewBox="0 0 8 8" aria-hidden="true">
    ${dotPath(ALL_DOTS, "unlit")}${dotPath(picture, "lit")}${dotPath(picture, "core")}
  </svg>`;
}

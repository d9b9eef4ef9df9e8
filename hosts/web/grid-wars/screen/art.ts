import { html, type TemplateResult } from "lit";
import { unsafeSVG } from "lit/directives/unsafe-svg.js";
import { OWN_IMAGES } from "../../extras.js";
import { glyph, type Glyph } from "./glyphs.js";

/** A map, because a card set may name its art "constructor". */
const drawings = new Map<string, string>();
const images = new Map(OWN_IMAGES);
let loading: Promise<void> | undefined;

/** The icons weigh 6 MB, so they come in a chunk of their own and the screen works without them. */
export function loadArt(): Promise<void> {
  loading ??= import("@iconify-json/game-icons").then(
    ({ icons: { icons, aliases = {} } }) => {
      for (const [name, { body }] of Object.entries(icons)) drawings.set(name, body);
      for (const [name, { parent }] of Object.entries(aliases)) drawings.set(name, drawings.get(parent) ?? "");
    },
    (error: unknown) => console.warn("The card art did not load.", error),
  );
  return loading;
}

export function art(name: string | undefined, fallback: Glyph): TemplateResult {
  const image = images.get(name ?? "");
  if (image) {
    return html`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true">
      <image href=${image} width="512" height="512" />
    </svg>`;
  }
  const drawing = drawings.get(name ?? "");
  // The name only chooses a drawing: the markup is always the icon package's own.
  return drawing
    ? html`<svg class="icon" viewBox="0 0 512 512" aria-hidden="true">${unsafeSVG(drawing)}</svg>`
    : glyph(fallback);
}

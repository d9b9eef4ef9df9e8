import { html, nothing, type TemplateResult } from "lit";
import type { GalleryCard, GalleryIndex } from "../../node/gallery-index.js";

export interface GalleryView {
  /** `undefined` until the cards have been drawn. */
  readonly index: GalleryIndex | undefined;
  readonly isLarge: boolean;
  readonly onResize: () => void;
}

export function galleryView({ index, isLarge, onResize }: GalleryView): TemplateResult {
  return html`<header class="top">
      <div>
        <a class="home" href="../index.html"><span aria-hidden="true">‹</span> The table</a>
        <h1>Gallery</h1>
      </div>
      <nav aria-label="This gallery"><button @click=${onResize}>${isLarge ? "Smaller" : "Larger"} cards</button></nav>
    </header>
    <main class="gallery" ?data-large=${isLarge}>${index ? cardsView(index) : html`<p>Drawing the cards…</p>`}</main>`;
}

function cardsView({ title, credit, aspectRatio, cards }: GalleryIndex): TemplateResult {
  const copies = cards.reduce((sum, card) => sum + card.copies, 0);
  return html`<p>${title}, as it will print: ${cards.length} different, ${copies} in all.</p>
    <ul style="--aspect-ratio: ${aspectRatio}">
      ${cards.map(cardView)}
    </ul>
    <p>${credit}</p>`;
}

function cardView({ name, text, copies, warnings }: GalleryCard, index: number): TemplateResult {
  return html`<li>
    <canvas role="img" aria-label="${name}. ${text}" data-page=${index + 1} width="0" height="0"></canvas>
    <p><bdi>${name}</bdi> <span>× ${copies}</span></p>
    ${warnings.length > 0 ? html`<p class="warning">${warnings.join(" ")}</p>` : nothing}
  </li>`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { TableView } from "../../modules/machine/definition.js";

const CONFETTI = Array.from(
  { length: 48 },
  // The golden ratio scatters the pieces evenly.
  (_, i) => html`<i style="--across: ${(i * 0.618) % 1}; --delay: ${(i * 0.37) % 1.4}s; --hue: ${i * 67}"></i>`,
);

/** Text that only a screen reader gets, which reads it out whenever it changes. It must stay on the page. */
export function announcement(text: string): TemplateResult {
  return html`<p class="unseen" aria-live="polite" aria-atomic="true">${text}</p>`;
}

/** What to do next, and how far the game has come. */
export function bannerView(view: TableView | undefined): TemplateResult {
  const { done = 0, total = 0, unit = "" } = view?.progress ?? {};
  return html`<div class="banner">
      <p class="prompt" role="status">${view?.prompt ?? "The machine is switched off."}</p>
      <p class="progress">
        ${Array.from({ length: total }, (_, i) => html`<i class=${i < done ? "done" : ""}></i>`)}
        ${view?.progress ? `${done} of ${total} ${unit}` : nothing}
      </p>
    </div>
    ${view?.finished ? html`<div class="confetti" aria-hidden="true">${CONFETTI}</div>` : nothing}`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { Button } from "../../../../../games/grid-wars/station/view.js";
import { fitText } from "./fit-text.js";

export function buttonView({ label, touch, selected, primary }: Button): TemplateResult {
  return html`<button
    class="button ${primary ? "primary" : ""}"
    data-touch=${touch}
    aria-pressed=${selected ?? nothing}
  >
    <span dir="auto" style=${fitText(label, 18)}>${label}</span>
  </button>`;
}

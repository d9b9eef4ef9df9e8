import { html, type TemplateResult } from "lit";

export function checkbox(label: string, checked: boolean, onToggle: () => unknown): TemplateResult {
  return html`<label><input type="checkbox" .checked=${checked} @change=${onToggle} />${label}</label>`;
}

/** The panel at the top of a page that says what came of the last save. */

import { html, nothing, render, type TemplateResult } from "lit";
import type { LiveState } from "../../node/live-state.js";

/** The terminal has them all. */
const MAX_LINES = 100;
const STATUS_MS = 6000;

export interface PanelContents {
  /** `undefined` once the command has stopped. */
  readonly state: LiveState | undefined;
  /** What the user's own code has thrown in this page. */
  readonly pageError?: string;
  /** Given while a new version waits for the user's leave. */
  readonly onReload?: () => void;
}

export class SavePanel {
  readonly #problems = document.createElement("aside");
  readonly #status = document.createElement("p");
  #statusTimer: number | undefined;

  constructor() {
    Object.assign(this.#problems, { className: "saves", ariaLabel: "Your files", ariaLive: "polite" });
    Object.assign(this.#status, { className: "save-status", role: "status" });
    document.body.prepend(this.#problems, this.#status);
  }

  show(contents: PanelContents): void {
    render(problemsView(contents), this.#problems);
  }

  /** Shows a few words for a few seconds. */
  say(text: string): void {
    clearTimeout(this.#statusTimer);
    this.#status.textContent = text;
    this.#statusTimer = window.setTimeout(() => this.#status.replaceChildren(), STATUS_MS);
  }
}

function problemsView({ state, pageError, onReload }: PanelContents): TemplateResult {
  if (!state) return html`<p class="doubt">The command has stopped, so this page no longer follows your files.</p>`;
  const { version, mistakes, typeErrors, warnings } = state;
  const meanwhile = version ? "This is still the last version that worked." : "Mend it and save.";
  const warningCount = `${warnings.length} ${warnings.length === 1 ? "warning" : "warnings"}`;
  return html`${onReload ? heldView(onReload) : nothing}
  ${problemView("mistake", `There is a mistake. ${meanwhile}`, mistakes)}
  ${problemView("mistake", "There is a mistake in this page's code.", pageError)}
  ${problemView("mistake", "There is a type error. The game runs, but its tests will fail.", typeErrors)}
  ${problemView("doubt", warningCount, warnings.join("\n"))}`;
}

function heldView(onReload: () => void): TemplateResult {
  return html`<p class="doubt">
    Your change is ready. Read the notice below first. <button class="quiet" @click=${onReload}>Reload now</button>
  </p>`;
}

function problemView(kind: "mistake" | "doubt", heading: string, text = ""): TemplateResult | typeof nothing {
  if (text === "") return nothing;
  const lines = text.split("\n");
  const more = lines.length > MAX_LINES ? [`and ${lines.length - MAX_LINES} more, which the terminal has`] : [];
  return html`<details class=${kind} open>
    <summary>${heading}</summary>
    <div tabindex="0">${[...lines.slice(0, MAX_LINES), ...more].map((line) => html`<p>${line}</p>`)}</div>
  </details>`;
}

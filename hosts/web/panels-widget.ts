import { html, nothing, type TemplateResult } from "lit";
import type { BenchExtension } from "../bench/extension/extension.js";
import type { Control, Panel } from "../bench/extension/panel.js";
import { Finger } from "../bench/session/finger.js";
import type { Session } from "../bench/session/session.js";
import { arrowGroup } from "./arrow-keys.js";
import { holdable } from "./holdable.js";
import type { Widget } from "./widget.js";

/** Draws the `panel` of each extension that has no widget of its own. */
export class PanelsWidget implements Widget {
  readonly #session: Session;
  readonly #extensions: readonly BenchExtension[];
  readonly #finger: Finger;

  constructor(session: Session, extensions: readonly BenchExtension[]) {
    this.#session = session;
    this.#extensions = extensions;
    this.#finger = new Finger(session);
  }

  update(): void {
    this.#finger.update();
  }

  onTable(): TemplateResult {
    const panels = this.#extensions.flatMap((extension) => extension.panel?.(this.#session.bench) ?? []);
    return html`${panels.map((panel) => this.#panelView(panel))}`;
  }

  #panelView({ title, status, level, controls = [], columns }: Panel): TemplateResult {
    const isGrid = columns !== undefined && controls.length > columns;
    return html`<section class="panel ${isGrid ? "large" : ""}" aria-label=${title}>
      <div class="panel-state">
        <h2>${title}</h2>
        <p>${status}</p>
        ${level === undefined ? nothing : html`<meter value=${level} aria-label=${title}></meter>`}
      </div>
      <div class="panel-controls" style="--columns: ${columns ?? 1}" ${arrowGroup()}>
        ${controls.map((control) => this.#controlView(control))}
      </div>
    </section>`;
  }

  #controlView(control: Control): TemplateResult {
    const { label, pressed, releaseLine } = control;
    const down = (): void => this.#finger.press(control);
    const up = (): void => this.#finger.lift();
    return releaseLine === undefined
      ? html`<button aria-pressed=${pressed ?? nothing} @click=${down}>${label}</button>`
      : html`<button aria-pressed=${pressed ?? nothing} ${holdable({ down, up })}>${label}</button>`;
  }
}

import { html, type TemplateResult } from "lit";
import type { BenchExtension } from "../bench/extension/extension.js";
import type { Script } from "../bench/session/self-play.js";
import type { Session } from "../bench/session/session.js";
import { bannerView } from "./banner-view.js";
import { PanelsWidget } from "./panels-widget.js";
import { WIDGETS } from "./parts/index.js";
import type { PlayArea } from "./play-area.js";
import { powerSwitch } from "./power-switch.js";
import type { Mode, Widget } from "./widget.js";

export interface DefaultTableOptions {
  /** By the name of a part, a widget to use in place of its usual one. */
  readonly widgets?: Readonly<Record<string, Widget>>;
  readonly script?: () => Script;
}

/** The table of a game that has none of its own: the machine, the game's prompt, and a widget for each part. */
export class DefaultTable implements PlayArea {
  readonly script: DefaultTableOptions["script"];
  readonly #session: Session;
  readonly #widgets: readonly Widget[];

  constructor(session: Session, options: DefaultTableOptions = {}) {
    this.#session = session;
    this.script = options.script;
    const replacements = new Map(Object.entries(options.widgets ?? {}));
    const { parts, used } = session.build;
    const widgets: Widget[] = [];
    const withPanels: BenchExtension[] = [];
    for (const extension of used) {
      const name = parts.find((part) => part === extension)?.name ?? "";
      const widget = replacements.get(name) ?? WIDGETS.get(name)?.(session);
      if (widget) widgets.push(widget);
      else withPanels.push(extension);
    }
    this.#widgets = [new PanelsWidget(session, withPanels), ...widgets];
  }

  update(mode: Mode): void {
    for (const widget of this.#widgets) widget.update?.(mode);
  }

  reset(): void {
    for (const widget of this.#widgets) widget.reset?.();
  }

  cancel(): boolean {
    return this.#widgets.some((widget) => widget.cancel?.());
  }

  view(mode: Mode): TemplateResult {
    const widgets = this.#widgets;
    const hasDisplay = widgets.some((widget) => widget.display !== undefined);
    return html`<main class="default-table">
      <div class="pinned">
        <section class="machine ${hasDisplay ? "" : "no-display"}" aria-label="The machine">
          ${widgets.map((widget) => widget.display?.())}
          <div class="indicators">${widgets.map((widget) => widget.indicator?.())}${powerSwitch(this.#session)}</div>
          <div class="fronts">${widgets.map((widget) => widget.front?.())}</div>
        </section>
        ${bannerView(this.#session.bench.tableView())}
      </div>
      <div class="felt">${widgets.map((widget) => widget.onTable?.(mode))}</div>
    </main>`;
  }
}

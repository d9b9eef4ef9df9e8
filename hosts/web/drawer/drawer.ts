import { html, nothing, type TemplateResult } from "lit";
import { FaultList } from "../../bench/session/fault-list.js";
import type { Session } from "../../bench/session/session.js";
import { TrafficLog } from "../../bench/session/traffic-log.js";
import { arrowGroup } from "../arrow-keys.js";
import { focusNext } from "../keep-focus.js";
import { ConsolePanel } from "./console-panel.js";
import { FaultsPanel } from "./faults-panel.js";
import { scenarioView } from "./scenario-view.js";
import { TrafficPanel } from "./traffic-panel.js";

const TABS = ["Traffic", "Faults", "Console", "Scenario"] as const;

/** The workbench: the builder's view of the machine, closed until it is asked for. */
export class Drawer {
  readonly #traffic: TrafficLog;
  readonly #faults: FaultList;
  readonly #console: ConsolePanel;
  readonly #panels: Readonly<Record<(typeof TABS)[number], () => TemplateResult>>;
  #tab: (typeof TABS)[number] = "Traffic";
  #open = false;

  constructor(session: Session, startAfresh?: () => void) {
    this.#traffic = new TrafficLog(session);
    this.#faults = new FaultList(session);
    this.#console = new ConsolePanel(session);
    const traffic = new TrafficPanel(this.#traffic);
    const faults = new FaultsPanel(this.#faults);
    this.#panels = {
      Traffic: (): TemplateResult => traffic.view(),
      Faults: (): TemplateResult => faults.view(),
      Console: (): TemplateResult => this.#console.view(),
      Scenario: (): TemplateResult => scenarioView(session, startAfresh),
    };
  }

  get open(): boolean {
    return this.#open;
  }

  get faultsInForce(): number {
    return this.#faults.listed.filter(({ isInForce }) => isInForce).length;
  }

  get hasFocus(): boolean {
    return document.querySelector("#drawer:focus-within") !== null;
  }

  toggle(): void {
    const hadFocus = this.hasFocus;
    this.#open = !this.#open;
    this.#traffic.listening = this.#open;
    // The drawer comes after all the cards, so a keyboard would have far to go.
    if (this.#open) focusNext("#drawer [aria-pressed=true]");
    else if (hadFocus) focusNext("[aria-controls=drawer]");
  }

  update(): void {
    this.#traffic.update();
    this.#console.update();
  }

  view(): TemplateResult | typeof nothing {
    if (!this.#open) return nothing;
    return html`<aside id="drawer" aria-label="Workbench">
      <header ${arrowGroup("[aria-pressed=true]")}>
        ${TABS.map(
          (tab) =>
            html`<button aria-pressed=${tab === this.#tab} @click=${(): string => (this.#tab = tab)}>${tab}</button>`,
        )}
        <button class="close" aria-label="Close the workbench" @click=${(): void => this.toggle()}>×</button>
      </header>
      ${this.#panels[this.#tab]()}
    </aside>`;
  }
}

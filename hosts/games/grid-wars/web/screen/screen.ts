import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { botsIn, personAt } from "../../../../../games/grid-wars/station/seats.js";
import { type Cue, OPEN_SETUP, type StationView, WAKE } from "../../../../../games/grid-wars/station/view.js";
import { arrowGroup } from "../../../../web/arrow-keys.js";
import { Preference } from "../../../../web/preference.js";
import { loadArt } from "./art.js";
import { CueQueue } from "./cues/cue-queue.js";
import { cueView } from "./cues/cue-view.js";
import { locateIn } from "./cues/places.js";
import { soundOf } from "./cues/sounds.js";
import { Speaker } from "./cues/speaker.js";
import { connectingView } from "./curtain-view.js";
import { dialogView } from "./dialog-view.js";
import { Explainer } from "./explainer.js";
import { explanationView, spokenExplanation } from "./explanation.js";
import { glyph, type Glyph } from "./glyphs.js";
import { watchLongPress } from "./long-press.js";
import { spokenCause, spokenPrompt } from "./spoken.js";
import { boardStyles } from "./styles/board.js";
import { cardStyles } from "./styles/cards.js";
import { causeStyles } from "./styles/causes.js";
import { clashStyles } from "./styles/clash.js";
import { compactStyles } from "./styles/compact.js";
import { controlStyles } from "./styles/controls.js";
import { cueStyles } from "./styles/cues.js";
import { curtainStyles } from "./styles/curtain.js";
import { dialogStyles } from "./styles/dialog.js";
import { frameStyles } from "./styles/frame.js";
import { markStyles } from "./styles/marks.js";
import { sideStyles } from "./styles/sides.js";
import { slotStyles } from "./styles/slots.js";
import { verbStyles } from "./styles/verbs.js";
import { alertsView, demonstrationView, intervalView, matchView } from "./table-view.js";

type Seating = "facing" | "upright";

const LESS_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** Grid Wars' touchscreen. It draws a `StationView`, and reports each touch as a "touch" event. */
export class GridWarsScreen extends LitElement {
  static override properties = {
    view: { attribute: false },
    seating: { reflect: true },
    muted: { type: Boolean },
  };
  static override styles = [
    frameStyles,
    controlStyles,
    cardStyles,
    boardStyles,
    slotStyles,
    markStyles,
    sideStyles,
    curtainStyles,
    dialogStyles,
    cueStyles,
    verbStyles,
    clashStyles,
    causeStyles,
    compactStyles,
  ];

  declare view: StationView | undefined;
  declare seating: Seating;
  declare muted: boolean;

  readonly #mute = new Preference("grid-wars.muted", () => false);
  readonly #calm = new Preference("grid-wars.reduced-motion", () => LESS_MOTION.matches);
  readonly #speaker = new Speaker();
  readonly #cues = new CueQueue(
    (cue, pace) => this.#speaker.play(soundOf(cue), pace),
    () => this.requestUpdate(),
  );
  readonly #explainer = new Explainer(() => this.requestUpdate());
  /** The cues of the last view that was not a demonstration. */
  #realCues: readonly Cue[] | undefined;

  constructor() {
    super();
    this.seating = "upright";
    this.muted = false;
    this.addController(this.#speaker);
    watchLongPress(this, () => this.#send(OPEN_SETUP));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    void loadArt().then(() => this.requestUpdate());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#cues.reset();
  }

  /** Closes the dialog, or withdraws the scanned card. */
  cancel(): void {
    this.#send("cancel");
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    this.#speaker.setSilent(this.muted || this.#mute.on || this.view?.demonstration === true);
    if (changed.has("view")) this.#explainer.viewChanged(this.view, changed.get("view"));
    if (!this.view) this.#cues.reset();
    else if (changed.has("view")) this.#receiveCues(this.view, changed.get("view"));
  }

  protected override render(): TemplateResult {
    const { view } = this;
    const { showing } = this.#cues;
    const alerts = view?.alerts ?? [];
    const bots = view ? botsIn(view) : [];
    const explanation = this.#explainer.explanationIn(view);
    const scene = (): unknown => showing && keyed(showing, cueView(showing, locateIn(this.renderRoot), bots));
    return html`<div
      class="frame"
      ?data-calm=${this.#calm.on}
      ?data-solo=${bots.length === 1}
      @click=${(event: Event): void => this.#clicked(event)}
      @focusin=${(event: Event): void => this.#focused(event)}
      @focusout=${(event: FocusEvent): void => this.#blurred(event)}
      @keydown=${(event: KeyboardEvent): void => this.#keyPressed(event)}
    >
      ${alertsView(alerts, "far")}${view?.demonstration ? demonstrationView("far") : nothing}
      <div class="room">
        <div class="stage">
          ${this.#tableView()}${guard([showing], scene)}
          <div class="tools" ?inert=${view?.dialog !== undefined} ${arrowGroup()}>
            <button class="toggle for-keyboard" aria-label="Set-up" title="Set-up" data-touch=${OPEN_SETUP}>
              ${glyph("sliders")}
            </button>
            ${this.#toggleView("Mute", this.#mute, this.muted || this.#mute.on ? "silence" : "sound")}
            ${this.#toggleView("Reduce motion", this.#calm, this.#calm.on ? "stillness" : "motion")}
          </div>
          ${view?.dialog ? dialogView(view.dialog) : nothing}
        </div>
      </div>
      ${view?.demonstration ? demonstrationView("near") : nothing}${alertsView(alerts, "near")}
      <p class="spoken" role="status">${spokenPrompt(view)}</p>
      <p class="spoken" aria-live="polite">${spokenCause(showing?.cue, view)}</p>
      <p class="spoken" aria-live="polite">
        ${explanation && !this.#explainer.isIncidental ? spokenExplanation(explanation) : ""}
      </p>
    </div>`;
  }

  protected override updated(changed: PropertyValues<this>): void {
    // The button that opened a dialog is now inert, which would leave the keyboard nowhere.
    if (changed.has("view") && this.view?.dialog && this.view.dialog.title !== changed.get("view")?.dialog?.title)
      this.renderRoot.querySelector<HTMLElement>(".dialog")?.focus({ preventScroll: true });
  }

  #receiveCues({ cues, demonstration }: StationView, before: StationView | undefined): void {
    if (before && before.demonstration !== demonstration) {
      // A demonstration's cues end with it, and the real ones go on from where they were.
      this.#cues.reset();
      this.#cues.receive(demonstration ? [] : (this.#realCues ?? cues));
    }
    if (!demonstration) this.#realCues = cues;
    this.#cues.receive(cues);
  }

  #tableView(): TemplateResult {
    const { view } = this;
    if (!view) return connectingView();
    const betweenMatches = view.phase === "idle" || (view.phase === "over" && !this.#cues.beforeVictory);
    if (betweenMatches) return intervalView(view, this.seating === "facing");
    const explanation = this.#explainer.explanationIn(view);
    const reader = personAt(view.player, botsIn(view));
    return matchView(view, explanation && explanationView(explanation, reader, this.#explainer.isIncidental));
  }

  #toggleView(label: string, preference: Preference, symbol: Glyph): TemplateResult {
    const toggle = (): void => {
      preference.toggle();
      this.requestUpdate();
    };
    return html`<button
      class="toggle"
      aria-label=${label}
      title=${label}
      aria-pressed=${preference.on}
      @click=${toggle}
    >
      ${glyph(symbol)}
    </button>`;
  }

  #clicked({ target }: Event): void {
    if (!(target instanceof Element)) return;
    if (this.view?.demonstration) return this.#send(target.closest("button")?.dataset.touch ?? WAKE);
    if (this.view && this.#explainer.touched(target, this.view)) return;
    // A camp that can be chosen takes the touches on its slots.
    const touched = target.closest<HTMLElement>("[data-targetable]") ?? target.closest("button");
    const touch = touched?.dataset.targetable ?? touched?.dataset.slot ?? touched?.dataset.touch;
    if (touch !== undefined) this.#send(touch);
  }

  #focused({ target }: Event): void {
    // A pointer gives the focus too, but its click decides.
    if (target instanceof Element && target.matches(":focus-visible")) this.#explainer.focused(target);
  }

  #blurred({ relatedTarget }: FocusEvent): void {
    if (relatedTarget instanceof Element && !this.renderRoot.contains(relatedTarget))
      this.#explainer.focused(undefined);
  }

  #keyPressed(event: KeyboardEvent): void {
    // Otherwise the page would take the same Escape to withdraw the scanned card.
    if (event.key === "Escape" && this.#explainer.close()) event.stopPropagation();
  }

  #send(touch: string): void {
    this.dispatchEvent(new CustomEvent("touch", { detail: touch, bubbles: true, composed: true }));
  }
}

customElements.define("grid-wars-screen", GridWarsScreen);

declare global {
  interface HTMLElementTagNameMap {
    "grid-wars-screen": GridWarsScreen;
  }
}

import { html, type TemplateResult } from "lit";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { chooseSetTouch } from "../../../../../games/grid-wars/station/next-match.js";
import { BoxTable } from "../../bench/box-table.js";
import { rigOf } from "../../bench/index.js";
import { playGridWars } from "../../bench/self-play.js";
import type { Script } from "../../../../bench/session/self-play.js";
import type { Session } from "../../../../bench/session/session.js";
import { announcement } from "../../../../web/banner-view.js";
import type { PlayArea } from "../../../../web/play-area.js";
import type { Mode } from "../../../../web/widget.js";
import "../screen/screen.js";
import { boxView } from "./box-view.js";
import { FocusGuide } from "./focus-guide.js";
import { handView } from "./hand-view.js";
import { LastSet } from "./last-set.js";
import "./layout.css";

/** The whole Grid Wars table: the screen, the hand of the player whose turn it is, and the box. */
export class BoxArea implements PlayArea {
  readonly #session: Session;
  readonly #table: BoxTable;
  readonly #focusGuide: FocusGuide;
  readonly #lastSet = new LastSet();

  constructor(session: Session, cards: readonly Card[]) {
    this.#session = session;
    this.#table = new BoxTable(session, cards);
    this.#focusGuide = new FocusGuide(this.#table);
  }

  update({ watching }: Mode): void {
    this.#table.update();
    if (watching) return;
    this.#focusGuide.update();
    this.#lastSet.remember(this.#table.setName);
  }

  reset(): void {
    const table = this.#table;
    this.#session.perform("power-cycle");
    table.concede();
    table.clearBoard();
  }

  get openingNotice(): string | undefined {
    if (!rigOf(this.#session.bench).boxCards.wasSetChanged) return undefined;
    return "This match keeps the cards that it was dealt. New game has your changes.";
  }

  /** Closes the screen's dialog, or withdraws the scanned card. */
  cancel(): boolean {
    const { view, waitingCard, onReader } = this.#table;
    if (!view?.dialog && !waitingCard && !onReader) return false;
    this.#table.touch("cancel");
    return true;
  }

  readonly script = (): Script => {
    const { name } = this.#lastSet;
    if (name) this.#table.touch(chooseSetTouch(name));
    return playGridWars(this.#session, this.#table);
  };

  view({ muted, watching }: Mode): TemplateResult {
    const table = this.#table;
    const { powered } = this.#session.bench;
    return html`<main
      class="box-area"
      @keydown=${(): void => this.#focusGuide.start()}
      @pointerdown=${(): void => this.#focusGuide.stop()}
    >
      <div class="bezel">
        <grid-wars-screen
          seating="upright"
          ?inert=${!powered}
          .view=${table.view}
          .muted=${muted}
          @touch=${({ detail }: CustomEvent<string>): void => (watching ? undefined : table.touch(detail))}
        ></grid-wars-screen>
      </div>
      ${handView(table, watching)}${boxView(table, this.#session)}
      ${announcement(powered ? "" : "The machine is switched off.")}
    </main>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { LANES, type Player, type Position, type Slot } from "../../../../../games/grid-wars/rules/board.js";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { buttonHardware } from "../../../../../hardware/parts/button/hardware.js";
import { BoxTable } from "../../bench/box-table.js";
import { playGridWars } from "../../bench/self-play.js";
import type { Script } from "../../../../bench/session/self-play.js";
import type { Session } from "../../../../bench/session/session.js";
import { holdable } from "../../../../web/holdable.js";
import { moveFocusWithArrows } from "../../../../web/arrow-keys.js";
import type { PlayArea } from "../../../../web/play-area.js";
import { powerSwitch } from "../../../../web/power-switch.js";
import type { Mode } from "../../../../web/widget.js";
import "../screen/screen.js";
import { handView } from "./hand-view.js";
import { paperCard } from "./paper-card.js";
import "./box.css";

/** Each player's rows from the top of the page down, and each camp from the left. Player 2 sits opposite. */
const ROWS: Readonly<Record<Player, readonly (readonly Position[])[]>> = {
  2: [
    ["BR", "BL"],
    ["FR", "FL"],
  ],
  1: [
    ["FL", "FR"],
    ["BL", "BR"],
  ],
};

/** The whole Grid Wars box: its screen, the hand of the player whose turn it is, the slots, the reader and the button. */
export class BoxArea implements PlayArea {
  readonly #session: Session;
  readonly #table: BoxTable;

  constructor(session: Session, cards: readonly Card[]) {
    this.#session = session;
    this.#table = new BoxTable(session, cards);
  }

  update(): void {
    this.#table.update();
  }

  reset(): void {
    const table = this.#table;
    this.#session.perform("power-cycle");
    table.concede();
    table.clearBoard();
  }

  readonly script = (): Script => playGridWars(this.#session, this.#table);

  view({ muted, watching }: Mode): TemplateResult {
    const table = this.#table;
    const { powered, board } = this.#session.bench;
    return html`<main class="box-area">
      <div>
        <div class="bezel">
          <grid-wars-screen
            seating="upright"
            ?inert=${!powered}
            .view=${table.view}
            .muted=${muted}
            @touch=${({ detail }: CustomEvent<string>): void => (watching ? undefined : table.touch(detail))}
          ></grid-wars-screen>
        </div>
        ${handView(table, watching)}
      </div>
      <section class="machine box" aria-label="The box" @keydown=${moveFocusWithArrows}>
        ${this.#slotsView(2)}
        <div class="controls">
          <button
            class="big-button"
            aria-label="The big button"
            ?data-down=${board.model(buttonHardware).down}
            ${holdable({ down: () => table.buttonDown(), up: () => table.buttonUp() })}
          ></button>
          ${powerSwitch(this.#session)}${this.#readerView()}
        </div>
        ${this.#slotsView(1)}
      </section>
    </main>`;
  }

  #slotsView(player: Player): TemplateResult {
    const slots = ROWS[player].flatMap((row) =>
      LANES.flatMap((lane) => row.map((position): Slot => `${player}${lane}-${position}`)),
    );
    return html`<div class="slots" role="group" aria-label="Player ${player}'s slots">
      ${slots.map((slot) => this.#slotView(slot))}
    </div>`;
  }

  #slotView(slot: Slot): TemplateResult {
    const table = this.#table;
    const lying = table.cardIn(slot);
    const { invitation, problem } = table.view?.slots[slot] ?? {};
    const use = (event: MouseEvent): void => (event.shiftKey ? table.take(slot) : table.handle(slot));
    return html`<div class="place">
      <button
        class="box-slot"
        data-box-slot=${slot}
        ?data-wanted=${invitation === "lay"}
        ?data-problem=${problem !== undefined}
        aria-label=${[slot, lying?.paper.card?.name ?? "empty", lying?.lie].filter(Boolean).join(", ")}
        @click=${use}
      >
        ${lying ? html`<span class="paper ${lying.lie}">${paperCard(lying.paper.card)}</span>` : slot}
      </button>
    </div>`;
  }

  #readerView(): TemplateResult {
    const { onReader } = this.#table;
    return html`<div class="reader ${onReader ? "lit" : ""}">
      ${onReader ? html`<span class="paper">${paperCard(onReader.card)}</span>` : nothing}
      <span>Reader</span>
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { LANES, type Player, type Position, type Slot } from "../../../../games/grid-wars/rules/board.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { BoxTable } from "../../../bench/grid-wars/box-table.js";
import type { Copy } from "../../../bench/grid-wars/copies.js";
import type { Session } from "../../../bench/session.js";
import { moveFocusWithArrows } from "../../arrow-keys.js";
import { powerSwitch } from "../../machine-view.js";
import type { PlayArea } from "../../play-area.js";
import "../screen/screen.js";
import { paperCard } from "./paper-card.js";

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
    for (const touch of ["concede", "confirm"]) table.touch(touch);
    table.clearBoard();
  }

  view(muted: boolean): TemplateResult {
    const table = this.#table;
    const { view, person } = table;
    const { powered } = this.#session.bench;
    return html`<main class="box-area">
      <div>
        <div class="bezel">
          <grid-wars-screen
            seating="upright"
            ?inert=${!powered}
            .view=${view}
            .muted=${muted}
            @touch=${({ detail }: CustomEvent<string>): void => table.touch(detail)}
          ></grid-wars-screen>
        </div>
        ${person ? this.#handView(person) : this.#betweenMatchesView()}
      </div>
      <section class="machine box" aria-label="The box" @keydown=${moveFocusWithArrows}>
        ${this.#slotsView(2)}
        <div class="controls">${this.#buttonView()}${powerSwitch(this.#session)}${this.#readerView()}</div>
        ${this.#slotsView(1)}
      </section>
    </main>`;
  }

  #betweenMatchesView(): TemplateResult {
    return html`<section class="box-hand">
      <h2>Both decks are enrolled</h2>
      <p>With the board empty, press the big red button to start a match, or touch Play the bot.</p>
      <button @click=${(): void => this.#table.clearBoard()}>Clear the board</button>
    </section>`;
  }

  #handView(player: Player): TemplateResult {
    const table = this.#table;
    const { phase, sides, player: active } = table.view ?? {};
    const affordable = ({ card }: Copy): boolean =>
      phase === "placement" && active === player && card.cost <= (sides?.[player - 1]?.mana ?? 0);
    return html`<section class="box-hand" aria-label="Player ${player}'s hand" @keydown=${moveFocusWithArrows}>
      <h2>Player ${player}'s hand <small>Click a card to scan it</small></h2>
      <div class="fan">
        ${repeat(
          table.handOf(player),
          ({ name }) => name,
          (copy) =>
            html`<div class="place">
              <button
                class="paper"
                data-name=${copy.card.name}
                ?data-wanted=${affordable(copy)}
                ?data-scanned=${copy === table.scanned && table.view?.scanned?.waiting === true}
                @click=${(): void => table.scan(copy)}
              >
                ${paperCard(copy.card)}
              </button>
            </div>`,
        )}
      </div>
    </section>`;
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
        aria-label=${[slot, lying?.copy.card.name ?? "empty", lying?.lie].filter(Boolean).join(", ")}
        @click=${use}
      >
        ${lying ? html`<span class="paper ${lying.lie}">${paperCard(lying.copy.card)}</span>` : slot}
      </button>
    </div>`;
  }

  #buttonView(): TemplateResult {
    const table = this.#table;
    const up = (): void => table.buttonUp();
    const onKey =
      (act: () => void) =>
      (event: KeyboardEvent): void => {
        if (event.key !== " " && event.key !== "Enter") return;
        event.preventDefault();
        act();
      };
    // A screen reader sends a click, and neither a key nor a pointer.
    const onClick = ({ detail }: MouseEvent): void => {
      if (detail !== 0) return;
      table.buttonDown();
      up();
    };
    return html`<button
      class="big-button"
      aria-label="The big button"
      ?data-down=${this.#session.bench.board.button?.down}
      @pointerdown=${(): void => table.buttonDown()}
      @pointerup=${up}
      @pointerleave=${up}
      @blur=${up}
      @keydown=${onKey(() => table.buttonDown())}
      @keyup=${onKey(up)}
      @click=${onClick}
    ></button>`;
  }

  #readerView(): TemplateResult {
    const { scanning, scanned } = this.#table;
    return html`<div class="reader ${scanning ? "lit" : ""}">
      ${scanning && scanned ? html`<span class="paper">${paperCard(scanned.card)}</span>` : nothing}
      <span>Reader</span>
    </div>`;
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { PunchedView } from "../../../modules/machine/definition.js";
import { PunchedTable, UNPUNCHED, type HeldCard } from "../../bench/punched/punched-table.js";
import { playBalloon } from "../../bench/self-play/balloon.js";
import type { Script } from "../../bench/self-play/self-play.js";
import type { Session } from "../../bench/session/session.js";
import { moveFocusWithArrows } from "../arrow-keys.js";
import { AT_HOME, CardDrag, isOverReader } from "../card-drag.js";
import { checkbox } from "../checkbox.js";
import { machineBesideCards, type Mode, type PlayArea } from "../play-area.js";
import { balloonView } from "./balloon-view.js";
import { punchedFace } from "./punched-face.js";
import { slotView } from "./slot-view.js";

/** Hands of punched cards, to be slid into the slot, and the seats around the balloon. */
export class PunchedArea implements PlayArea {
  readonly #session: Session;
  readonly #table: PunchedTable;
  readonly #drag = new CardDrag({ onDrop: (id, event): void => (isOverReader(event) ? this.#slide(id) : undefined) });

  constructor(session: Session) {
    this.#session = session;
    this.#table = new PunchedTable(session);
  }

  update(): void {
    this.#table.update();
  }

  reset(): void {
    this.#table.pull();
  }

  script(): Script {
    return playBalloon(this.#table);
  }

  view({ watching }: Mode): TemplateResult {
    const slot = slotView(this.#session, this.#table.sliding?.card.name, () => this.#table.pull());
    return machineBesideCards(this.#session, slot, this.#tableView(watching));
  }

  #tableView(watching: boolean): TemplateResult {
    const table = this.#table;
    const { view } = table;
    const { balloon } = this.#session.bench.board;
    const seat = table.watchedSeat ?? 0;
    const playing = view !== undefined && view.player > 0;
    return html`<div class="punched-area" @keydown=${moveFocusWithArrows}>
      ${balloon ? balloonView(balloon) : nothing}
      <div>
        <div class="seats">
          ${playing ? Array.from({ length: view.players }, (_, i) => this.#seatView(i + 1, view)) : nothing}
        </div>
        <section class="hand" aria-label=${playing ? `Player ${seat}'s hand` : "How many players"}>
          ${this.#cardsView(playing ? table.handOf(seat) : table.spares.slice(1), view)}
        </section>
      </div>
      ${watching ? nothing : this.#sparesView(playing, view)}
    </div>`;
  }

  #sparesView(playing: boolean, view: PunchedView | undefined): TemplateResult {
    const table = this.#table;
    return html`<section class="spares" aria-label="Other cards">
      <div class="spare-cards">${this.#cardsView(playing ? table.spares : this.#tools, view)}</div>
      <div class="handling">
        ${checkbox("Turn cards over", table.flipped, () => (table.flipped = !table.flipped))}
        ${checkbox("Hold cards in the slot", table.holding, () => (table.holding = !table.holding))}
        <p>
          ${playing ? "Hold a player card for 3 s to end the round." : "Hold the unpunched card for 3 s to calibrate, or The Brink to size a balloon."}
          Click the slot to pull a card out.
        </p>
      </div>
    </section>`;
  }

  /** What a builder needs in the lobby: a card with no holes, and the deck's rarest, which sizes the balloon. */
  get #tools(): HeldCard[] {
    const single = this.#session.bench.game.punchedCards?.filter(({ count }) => count === 1) ?? [];
    return [UNPUNCHED, ...single].map((card, index) => ({ id: 1000 + index, card }));
  }

  #slide(id: string): void {
    const table = this.#table;
    const held = [...table.handOf(table.watchedSeat ?? 0), ...table.spares, ...this.#tools].find(
      (card) => String(card.id) === id,
    );
    if (held && table.personsMove) table.slide(held);
  }

  #seatView(seat: number, { player, loser }: PunchedView): TemplateResult {
    const { people } = this.#table;
    const person = people.has(seat);
    return html`<button
      class="seat"
      aria-current=${seat === player}
      ?data-lost=${seat === loser}
      title="Swap between a person and a bot"
      @click=${(): unknown => people.delete(seat) || people.add(seat)}
    >
      <b>${seat}</b>${person ? (people.size > 1 ? "Person" : "You") : "Bot"}
    </button>`;
  }

  #cardsView(cards: readonly HeldCard[], view: PunchedView | undefined): unknown {
    const table = this.#table;
    return repeat(
      cards,
      ({ id }) => id,
      ({ id, card }) => {
        const dragged = this.#drag.offsetOf(String(id));
        const { x, y } = dragged ?? AT_HOME;
        return html`<div class="place">
          <button
            class="card"
            data-code=${card.code}
            ?data-wanted=${table.personsMove && view?.options.includes(card.code) === true}
            ?data-dragged=${dragged !== undefined}
            aria-disabled=${!table.personsMove}
            style="translate: ${x}px ${y}px"
            @pointerdown=${(event: PointerEvent): void => this.#drag.press(String(id), event, AT_HOME)}
            @click=${(event: MouseEvent): void => (this.#drag.isClick(event) ? this.#slide(String(id)) : undefined)}
          >
            ${punchedFace(card, table.flipped)}
          </button>
        </div>`;
      },
    );
  }
}

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { PunchedView } from "../../../modules/machine/definition.js";
import { mirrorOf } from "../../../modules/punched-card/codes.js";
import { PunchedTable, UNPUNCHED, type HeldCard } from "../../bench/punched-table.js";
import type { Session } from "../../bench/session.js";
import { moveFocusWithArrows } from "../arrow-keys.js";
import { CardDrag, isOverReader } from "../card-drag.js";
import { dots } from "../dots.js";
import { machineBesideCards, type PlayArea } from "../play-area.js";
import { balloonView } from "./balloon-view.js";
import { slotView } from "./slot-view.js";

const AT_HOME = { x: 0, y: 0 };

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

  view(): TemplateResult {
    return machineBesideCards(this.#session, this.#readerView(), this.#tableView());
  }

  #readerView(): TemplateResult {
    return slotView(this.#session, this.#table.sliding?.card.name, () => this.#table.pull());
  }

  #tableView(): TemplateResult {
    const table = this.#table;
    const { view } = table;
    const { balloon } = this.#session.bench.board;
    const seat = table.watchedSeat;
    const playing = view !== undefined && view.player > 0;
    const toggle = (label: string, option: "flipped" | "holding"): TemplateResult =>
      html`<label
        ><input
          type="checkbox"
          .checked=${table[option]}
          @change=${(): boolean => (table[option] = !table[option])}
        />${label}</label
      >`;

    return html`<div class="punched-area" @keydown=${moveFocusWithArrows}>
      ${balloon ? balloonView(balloon) : nothing}
      <div class="players">
        <div class="seats">
          ${playing ? Array.from({ length: view.players }, (_, i) => this.#seatView(i + 1, view)) : nothing}
        </div>
        <section class="hand" aria-label=${playing ? `Player ${seat ?? ""}'s hand` : "How many players"}>
          ${this.#cardsView(playing ? table.handOf(seat ?? 0) : table.spares.slice(1), view)}
        </section>
      </div>
      <section class="spares" aria-label="Other cards">
        <div class="spare-cards">${this.#cardsView(playing ? table.spares : this.#tools, view)}</div>
        <div class="handling">
          ${toggle("Turn cards over", "flipped")}${toggle("Hold cards in the slot", "holding")}
          <p>
            ${playing ? "Hold a player card for 3 s to end the round." : "Hold the unpunched card for 3 s to calibrate, or The Brink to size a balloon."}
            Click the slot to pull a card out.
          </p>
        </div>
      </section>
    </div>`;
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
      ({ id, card: { code, name, text, picture } }) => {
        const holes = table.flipped ? mirrorOf(code) : code;
        const dragged = this.#drag.offsetOf(String(id));
        const { x, y } = dragged ?? AT_HOME;
        return html`<div class="place">
          <button
            class="card punched"
            data-code=${code}
            ?data-wanted=${table.personsMove && view?.options.includes(code) === true}
            ?data-dragged=${dragged !== undefined}
            aria-disabled=${!table.personsMove}
            style="translate: ${x}px ${y}px; --hue: ${(code * 47 + 190) % 360}"
            @pointerdown=${(event: PointerEvent): void => this.#drag.press(String(id), event, AT_HOME)}
            @click=${(event: MouseEvent): void => (this.#drag.isClick(event) ? this.#slide(String(id)) : undefined)}
          >
            <span class="holes"
              >${[4, 3, 2, 1, 0].map((bit) => html`<i class=${holes & (1 << bit) ? "open" : ""}></i>`)}</span
            >
            ${dots(picture)}<b>${name}</b><small>${text}</small>
          </button>
        </div>`;
      },
    );
  }
}

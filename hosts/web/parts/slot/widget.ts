import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { PunchedCard, PunchedView } from "../../../../modules/punched-card/table-view.js";
import { PunchedTable, UNPUNCHED, type HeldCard } from "../../../bench/parts/slot/punched-table.js";
import type { Session } from "../../../bench/session/session.js";
import { arrowGroup } from "../../arrow-keys.js";
import { AT_HOME, CardDrag, isOver } from "../../card-drag.js";
import { checkbox } from "../../checkbox.js";
import { HandCover } from "../../hand-cover.js";
import { focusNext } from "../../keep-focus.js";
import type { Mode, Widget } from "../../widget.js";
import { punchedFace } from "./punched-face.js";
import { seatsView } from "./seats-view.js";
import { slotView } from "./slot-view.js";
import "./punched-area.css";

/** What a game can add to the widget. */
export interface SlotWidgetOptions {
  /** Drawn to the left of the seats and the hand. */
  readonly neighbour?: () => TemplateResult;
  /** The cards that are offered beside the unpunched one while nobody is playing. They all stay in the slot. */
  readonly tools?: readonly PunchedCard[];
  /** A sentence on the other cards. */
  readonly hint?: (playing: boolean) => string;
}

/** Above the ID of any card that is dealt. */
const FIRST_TOOL_ID = 1_000_000;

/** Hands of punched cards, to be slid into the slot, and the players' seats. */
export class SlotWidget implements Widget {
  readonly table: PunchedTable;
  readonly #session: Session;
  readonly #options: SlotWidgetOptions;
  /** What a builder needs while nobody is playing. */
  readonly #tools: readonly HeldCard[];
  readonly #cover = new HandCover();
  readonly #drag = new CardDrag({
    onDrop: (id, event): void => (isOver(".slot", event) ? this.#slide(id) : undefined),
  });
  /** The round and the player that the cover was last closed for. */
  #turn = "";

  constructor(session: Session, options: SlotWidgetOptions = {}) {
    this.#options = options;
    this.#session = session;
    this.#tools = [UNPUNCHED, ...(options.tools ?? [])].map((card, index) => ({ id: FIRST_TOOL_ID + index, card }));
    this.table = new PunchedTable(session);
  }

  update(): void {
    this.table.update();
    const { view } = this.table;
    const turn = `${view?.round} ${view?.player}`;
    if (turn !== this.#turn) this.#cover.close();
    this.#turn = turn;
  }

  reset(): void {
    this.table.pull();
  }

  /** Escape pulls out a card that is being held, or else covers the hand. */
  cancel(): boolean {
    if (!this.table.isHeld) return this.#cover.close();
    this.#pull();
    return true;
  }

  front(): TemplateResult {
    return slotView(this.#session, this.table, () => this.#pull());
  }

  onTable({ watching }: Mode): TemplateResult {
    const table = this.table;
    const { view } = table;
    // A game that does not say whose turn it is has no hands: all its cards lie on the table.
    if (!table.dealsHands) {
      return html`<div class="punched-area">${this.#othersView(table.everyCard, "", view?.options)}</div>`;
    }

    const { neighbour, hint } = this.#options;
    const playing = view !== undefined && view.player > 0;
    const { label, cards } = this.#handView(view);
    const others = playing ? table.spares : this.#tools;
    return html`<div class="punched-area">
      <div class="players ${neighbour ? "with-neighbour" : ""}">
        ${neighbour?.()} ${seatsView(table, view)}
        <section class="hand" aria-label=${label} ${arrowGroup()}>${cards}</section>
      </div>
      ${watching ? nothing : this.#othersView(others, hint?.(playing) ?? "")}
    </div>`;
  }

  /** The cards to choose from now: the player cards, a hand, or the cover over one. */
  #handView(view: PunchedView | undefined): { label: string; cards: unknown } {
    const table = this.table;
    const cardsView = (cards: readonly HeldCard[]): unknown => this.#cardsView(cards, view?.options);
    if (!view?.player) return { label: "How many players", cards: cardsView(table.spares.slice(1)) };

    const { player, wants, options } = view;
    const isPerson = table.people.has(player);
    const choices = table.spares.filter(({ card }) => options.includes(card.code));
    if (isPerson && wants === "choice" && choices.length > 0) return { label: "Choose one", cards: cardsView(choices) };

    const seat = table.watchedSeat ?? player;
    const label = `Player ${seat}'s hand`;
    const hand = (): unknown => cardsView(table.handOf(seat));
    if (!table.isShared) return { label, cards: hand() };
    if (isPerson) return { label, cards: this.#cover.view(seat, hand) };
    return { label: "No hand", cards: html`<p class="no-hand">Player ${player} is a bot.</p>` };
  }

  #othersView(cards: readonly HeldCard[], hint: string, wanted?: readonly number[]): TemplateResult {
    const table = this.table;
    return html`<section class="spares" aria-label="Other cards">
      <div class="spare-cards" ${arrowGroup()}>${this.#cardsView(cards, wanted)}</div>
      <div class="handling">
        ${checkbox("Turn cards over", table.flipped, () => (table.flipped = !table.flipped))}
        ${checkbox("Hold cards in the slot", table.holding, () => (table.holding = !table.holding))}
        <p>${hint}</p>
      </div>
    </section>`;
  }

  #slide(id: string): void {
    const table = this.table;
    const inHand = table.handOf(table.watchedSeat ?? 0);
    const held = [...inHand, ...table.everyCard, ...this.#tools].find((card) => String(card.id) === id);
    if (!held || !table.personsMove) return;
    const isTool = this.#tools.includes(held);
    table.slide(held, { holding: table.holding || isTool });
    // On a phone, what the tool acts on may have been scrolled out of view.
    if (isTool) scrollTo({ top: 0 });
    if (table.isHeld) focusNext(".slot");
  }

  #pull(): void {
    if (this.table.isHeld) focusNext(".punched-area :is(.hand, .spare-cards)");
    this.table.pull();
  }

  #cardsView(cards: readonly HeldCard[], wanted: readonly number[] = []): unknown {
    const { personsMove, flipped } = this.table;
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
            ?data-wanted=${personsMove && wanted.includes(card.code)}
            ?data-dragged=${dragged !== undefined}
            aria-disabled=${!personsMove}
            style="translate: ${x}px ${y}px"
            @pointerdown=${(event: PointerEvent): void => this.#drag.press(String(id), event, AT_HOME)}
            @click=${(event: MouseEvent): void => (this.#drag.isClick(event) ? this.#slide(String(id)) : undefined)}
          >
            ${punchedFace(card, flipped)}
          </button>
        </div>`;
      },
    );
  }
}

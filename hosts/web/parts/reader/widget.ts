import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Picture } from "../../../../modules/matrix/picture.js";
import type { CardSort } from "../../../bench/parts/reader/card-box.js";
import { CardTable, type TableCard } from "../../../bench/parts/reader/card-table.js";
import type { Session } from "../../../bench/session/session.js";
import { arrowGroup } from "../../arrow-keys.js";
import { announcement } from "../../banner-view.js";
import { AT_HOME, CardDrag, isOver, type Offset } from "../../card-drag.js";
import type { Mode, Widget } from "../../widget.js";
import { cardSides } from "./card-sides.js";
import { padsView } from "./pads-view.js";
import { iconCredit, namedFace } from "./named-face.js";
import "./reader.css";

const NAMES: Readonly<Record<CardSort, string>> = {
  deck: "Card",
  blank: "Blank card",
  sticker: "Sticker",
  hotel: "Hotel key",
};
const SPARES: readonly CardSort[] = ["blank", "blank", "blank", "blank", "sticker", "sticker", "hotel"];

const TAPPING_HINT = html`<p class="hint">
  <span class="fingers">Touch a card to tap it. To leave it on the reader, hold it and then drag it there.</span>
  <span class="keys"
    >Click a card to tap it, or drag it onto the reader to leave it there. <kbd>Arrows</kbd> choose,
    <kbd>Enter</kbd> taps, <kbd>Shift</kbd>+<kbd>Enter</kbd> leaves.</span
  >
</p>`;
const LAYING_HINT = html`<p class="hint">
  <span class="fingers">Touch a card to lay it on the marked reader, or to lift it. Touch a reader to mark it.</span>
  <span class="keys"
    >Click a card to lay it on the marked reader, or to lift it. Click a reader to mark it. <kbd>Shift</kbd> only
    taps.</span
  >
</p>`;

/** RFID cards lying on the table, to be clicked or dragged onto the reader. */
export class ReaderWidget implements Widget {
  readonly table: CardTable;
  readonly #nameOf: (picture: Picture) => string;
  readonly #drag = new CardDrag({
    onMove: (name, event): void => this.#dragged(name, event),
    onDrop: (): void => this.table.chooseEmptyReader(),
  });

  /** `nameOf` puts a card's face into words, for a screen reader. */
  constructor(session: Session, nameOf: (picture: Picture) => string = () => "face up") {
    this.#nameOf = nameOf;
    this.table = new CardTable(session);
    // Beside a game's own cards, one stranger is enough.
    const spares = session.bench.game.cards ? SPARES.slice(0, 1) : SPARES;
    if (this.table.cards.every(({ sort }) => sort === "deck")) for (const sort of spares) this.table.add(sort);
  }

  update(): void {
    this.table.update();
  }

  reset(): void {
    for (const { name } of this.table.cards) this.table.lift(name);
    this.table.chosenReader = this.table.readers[0];
    this.table.shuffle();
  }

  /** Picks up the cards that were left on the reader. */
  cancel(): boolean {
    const onReader = this.table.cards.filter((card) => card.onReader);
    for (const { name } of onReader) this.table.lift(name);
    this.table.chosenReader = this.table.readers[0];
    return onReader.length > 0;
  }

  front(): TemplateResult {
    if (this.table.readers.length > 0) return padsView(this.table, titleOf);
    const occupied = this.table.cards.some(({ onReader }) => onReader);
    return html`<div class="reader ${occupied ? "occupied" : ""}">
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <path d="M11 15a8 8 0 0 1 0 10M18 11a15 15 0 0 1 0 18M25 7a22 22 0 0 1 0 26" />
      </svg>
      <span>${this.table.labelReader("Card reader")}</span>
    </div>`;
  }

  onTable({ watching }: Mode): TemplateResult {
    return html`<section class="deck-cards" aria-label="The deck" ${arrowGroup()}>
        ${this.#cardsView((sort) => sort === "deck")}
      </section>
      ${watching ? nothing : this.#sparesView()}${iconCredit(this.table.cards)}${this.#facesAnnouncement()}`;
  }

  /** Tells a screen reader what the matrix has shown. */
  #facesAnnouncement(): TemplateResult {
    const { cards } = this.table;
    const faces = cards.flatMap((card) =>
      card.picture && !card.settled ? [`${titleOf(card, cards)}: ${this.#nameOf(card.picture)}.`] : [],
    );
    return announcement(faces.join(" "));
  }

  #sparesView(): TemplateResult {
    const another = (sort: CardSort): TemplateResult =>
      html`<button class="quiet" @click=${(): string => this.table.add(sort)}>+ ${NAMES[sort]}</button>`;
    return html`<section class="spares" aria-label="Spare cards">
        <header>
          <h2>Spare cards</h2>
          ${another("blank")}${another("sticker")}
        </header>
        <div class="spare-cards" ${arrowGroup()}>${this.#cardsView((sort) => sort !== "deck")}</div>
      </section>
      ${this.table.laysCards ? LAYING_HINT : TAPPING_HINT}`;
  }

  #cardsView(wanted: (sort: CardSort) => boolean): unknown {
    const { cards } = this.table;
    return repeat(
      cards.filter(({ sort }) => wanted(sort)),
      ({ name }) => name,
      (card) => this.#cardView(card, cards),
    );
  }

  #cardView(card: TableCard, cards: readonly TableCard[]): TemplateResult {
    const { name, sort, onReader, reader, picture, settled, label } = card;
    const dragged = this.#drag.offsetOf(name);
    // One of several readers is too small for a card, so the card stays in its place, with the reader's name on it.
    const isAway = onReader && reader === undefined;
    const lyingAt = isAway ? offsetToReader(name, cards.filter((other) => other.onReader).indexOf(card)) : AT_HOME;
    const { x, y } = dragged ?? lyingAt;
    const states = [
      label,
      settled ? "found" : picture && this.#nameOf(picture),
      onReader && `on ${reader ?? "the reader"}`,
    ];
    const back = sort === "deck" ? "" : NAMES[sort];

    return html`<div class="place" data-card=${name}>
      <button
        class="card ${sort}"
        ?data-face-up=${picture !== undefined}
        ?data-labelled=${label !== undefined}
        ?data-settled=${settled}
        ?data-on-reader=${isAway}
        data-on-pad=${reader ?? nothing}
        ?data-dragged=${dragged !== undefined}
        style="translate: ${x}px ${y}px"
        aria-label=${[titleOf(card, cards), card.face?.caption, ...states].filter(Boolean).join(", ")}
        @pointerdown=${(event: PointerEvent): void => this.#drag.press(name, event, lyingAt)}
        @click=${(event: MouseEvent): void => this.#clicked(name, event)}
      >
        ${card.face ? namedFace(card.face) : cardSides(label ?? back, picture)}
      </button>
    </div>`;
  }

  #dragged(name: string, event: PointerEvent): void {
    const { table } = this;
    if (!isOver(".reader", event)) return table.lift(name);
    table.place(
      name,
      table.readers.find((reader) => isOver(`[data-reader="${reader}"]`, event)),
    );
  }

  #clicked(name: string, event: MouseEvent): void {
    if (!this.#drag.isClick(event)) return;
    if (!event.shiftKey) this.table.click(name);
    else if (this.table.laysCards) this.table.tap(name);
    else this.table.place(name);
  }
}

/** A card is known by where it lies among its sort. One with a label is no longer blank. */
function titleOf(card: TableCard, cards: readonly TableCard[]): string {
  if (card.face) return card.face.name;
  const position = cards.filter(({ sort }) => sort === card.sort).indexOf(card) + 1;
  const name = card.sort === "blank" && card.label !== undefined ? "Spare card" : NAMES[card.sort];
  return `${name} ${position}`;
}

/** From a card's place on the table to the reader, where a pile fans out a little. */
function offsetToReader(name: string, heightInPile: number): Offset {
  const place = document.querySelector(`[data-card="${CSS.escape(name)}"]`)?.getBoundingClientRect();
  const reader = document.querySelector(".reader")?.getBoundingClientRect();
  if (!place || !reader) return AT_HOME;
  return {
    x: Math.round(reader.x + (reader.width - place.width) / 2 - place.x + heightInPile * 16),
    y: Math.round(reader.y + (reader.height - place.height) / 2 - place.y),
  };
}

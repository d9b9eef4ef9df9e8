import { plainText, toHex } from "../io/bytes.js";
import type { Machine, Snapshot, TableView } from "../machine/definition.js";
import type { NamedCard } from "./card.js";
import type { EnrolledCards } from "./enrolled-cards.js";
import type { Enrolment } from "./enrolment.js";
import type { RunningDeck } from "./running-deck.js";

/** The game's own machine, with the enrolment in front of it. */
export class CardMachine<Card extends NamedCard> implements Machine {
  readonly #own: Partial<Machine>;
  readonly #deck: RunningDeck<Card>;
  readonly #enrolled: EnrolledCards;
  readonly #enrolment: Enrolment;

  constructor(own: Partial<Machine>, deck: RunningDeck<Card>, enrolled: EnrolledCards, enrolment: Enrolment) {
    this.#own = own;
    this.#deck = deck;
    this.#enrolled = enrolled;
    this.#enrolment = enrolment;
  }

  get ready(): boolean {
    return this.#deck.started && this.#own.ready !== false;
  }

  get busy(): boolean {
    return this.#own.busy ?? false;
  }

  describeCard(card: string | number): string | undefined {
    const row = this.#deck.cards.find((_, index) => toHex(this.#enrolled.uidOf(index)) === card);
    return this.#own.describeCard?.(card) ?? (row && plainText(row.name));
  }

  snapshot(): Snapshot {
    return { ...this.#own.snapshot?.(), enrolling: this.#enrolment.asked?.name ?? "none" };
  }

  tableView(): TableView {
    if (!this.#enrolment.asked) return this.#own.tableView?.() ?? { prompt: "Tap a card.", finished: false };
    const progress = { done: this.#enrolled.count, total: this.#deck.cards.length, unit: "cards enrolled" };
    return { prompt: this.#enrolment.prompt, progress, finished: false };
  }
}

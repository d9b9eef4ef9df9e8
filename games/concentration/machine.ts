import { toHex } from "../../modules/io/bytes.js";
import { Alarm, elapsedSince, type Clock } from "../../modules/io/clock.js";
import type { Machine, Services, Snapshot, TableView } from "../../modules/machine/definition.js";
import type { Parts } from "../../modules/machine/parts.js";
import type { CardReader } from "../../modules/rfid/card-reader.js";
import type { Sample } from "../../modules/rfid/presence.js";
import type { Deck } from "./deck.js";
import { addDeckCommands, describeMember } from "./deck-commands.js";
import { CELEBRATION_MS, Feedback } from "./feedback.js";
import { Registrar } from "./registrar.js";
import { INITIAL_STATE, step, type Input, type Refusal } from "./rules.js";
import { Shelf } from "./shelf.js";
import { tableView } from "./table-view.js";

export type ConcentrationParts = { reader: CardReader } & Pick<Parts, "matrix" | "leds" | "buzzer">;

/** The first card of a move is forgotten this long after it leaves the reader. */
const FIRST_CARD_MEMORY_MS = 60_000;
/** Tries at a card that stays on the reader while noise or a reader fault spoils the exchange. */
const MAX_TRIES = 5;

/** Binds the rules to the reader, the stored decks and the feedback. */
export class Concentration implements Machine {
  readonly #parts: ConcentrationParts;
  readonly #clock: Clock;
  readonly #shelf: Shelf;
  readonly #registrar: Registrar;
  readonly #feedback: Feedback;
  readonly #firstCardMemory: Alarm;
  readonly #celebration: Alarm;
  #state = INITIAL_STATE;
  #refusal: Refusal | undefined;
  #latestUid = "";
  #missedAt = 0;

  constructor(parts: ConcentrationParts, services: Services) {
    this.#parts = parts;
    this.#clock = services.clock;
    this.#shelf = new Shelf(services.records);
    this.#registrar = new Registrar(this.#shelf, services);
    this.#feedback = new Feedback(parts, services.clock);
    this.#firstCardMemory = new Alarm(services.clock, () => this.#apply({ type: "first-card-expired" }));
    this.#celebration = new Alarm(services.clock, () => this.#apply({ type: "celebration-over" }));
    addDeckCommands(services.commands, this.#shelf, {
      currentDeckId: () => this.#state.deck?.id,
      apply: (input) => this.#apply(input),
    });

    parts.reader.onSample = (): void => this.#onSample(parts.reader.sample());
    parts.reader.onHealth = (): void => this.#showState();
    this.#showState();
  }

  snapshot(): Snapshot {
    const { mode, deck, found, last } = this.#state;
    const { arrivals } = this.#parts.reader.statistics;
    return { mode, cards: deck?.size ?? 0, matched: found.length, last, arrivals };
  }

  describeCard(uidHex: string | number): string {
    return describeMember(this.#shelf, String(uidHex));
  }

  tableView(): TableView {
    return tableView({
      state: this.#state,
      shelf: this.#shelf,
      msSinceMiss: elapsedSince(this.#clock, this.#missedAt),
      deck: this.#deck,
      refusal: this.#refusal,
      readerFaulty: this.#readerFaulty,
    });
  }

  get #deck(): Deck | undefined {
    return this.#state.deck ? this.#shelf.find(this.#state.deck.id) : undefined;
  }

  get #readerFaulty(): boolean {
    const { health } = this.#parts.reader;
    return health !== "ok" && health !== "starting";
  }

  #onSample(sample: Sample | undefined): void {
    if (!sample) return;
    if (sample.several) return this.#apply({ type: "refused", reason: "several" });
    if (sample.present) {
      this.#latestUid = sample.uidHex;
      return this.#examine(sample.uidHex, 1);
    }

    const { first } = this.#state;
    const firstUid = first === null ? undefined : this.#deck?.uidOf(first);
    if (firstUid && toHex(firstUid) === sample.uidHex) this.#firstCardMemory.set(FIRST_CARD_MEMORY_MS);
  }

  /** Reads a card that has arrived, and gives the result to the rules. */
  #examine(uidHex: string, tries: number): void {
    this.#parts.reader.withCard(
      uidHex,
      (card) => this.#registrar.examine(card, () => this.#state),
      (result) => {
        if (!result.error) return this.#applyCard(result.value);
        const { transient, code } = result.error;
        if (transient && tries < MAX_TRIES) return this.#examine(uidHex, tries + 1);
        // A card that was snatched away must not wipe out the answer to the card after it.
        if (code === "gone" && uidHex !== this.#latestUid) return;
        this.#apply({ type: "refused", reason: transient || code === "gone" ? "unread" : "foreign" });
      },
    );
  }

  #applyCard(input: Input): void {
    // The console may have forgotten the card's deck since the card was read.
    const forgotten = "deck" in input && !this.#shelf.find(input.deck.id);
    this.#apply(forgotten ? { type: "refused", reason: "unread" } : input);
  }

  #apply(input: Input): void {
    const { state, event } = step(this.#state, input);
    if (this.#state.mode === "enrolling" && state.deck?.id !== this.#state.deck?.id) this.#shelf.dropUnpaired();
    if (event?.type === "mismatch") this.#missedAt = this.#clock.Time.ticks;
    this.#state = state;
    if (this.#firstCardMemory.armed && (event?.type === "first" || state.first === null))
      this.#firstCardMemory.cancel();
    if (event?.type === "won") this.#celebration.set(CELEBRATION_MS);
    if (event?.type === "refused") this.#refusal = event.reason;
    if (event) this.#feedback.showEvent(event);
    this.#showState();
  }

  #showState(): void {
    this.#feedback.showState(this.#state, this.#readerFaulty);
  }
}

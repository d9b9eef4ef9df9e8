import type { Clock } from "../io/clock.js";
import { CardLink } from "./card-link.js";
import type { Exchanger, Setup } from "./chip.js";
import { SelectedCard } from "./selected-card.js";
import {
  halt,
  identify,
  REQA,
  selectKnown,
  startHalt,
  wake,
  type CardIdentity,
  type Identification,
  type SelectResult,
} from "./selection.js";
import { freezeTasks, NEXT_CALLBACK, type Task } from "./task.js";
import { TrackedCard } from "./tracked-card.js";

/** A card that has arrived (`present` is true) or left. */
export type CardSample = CardIdentity & { readonly present: boolean; readonly several: false };
/** Cards came together, and none of them is reported until one is left. */
export interface SeveralCardsSample {
  /** No card is reported as present. */
  readonly present: false;
  /** Tells this from a `CardSample`. */
  readonly several: true;
}
/** One change on the reader. */
export type Sample = CardSample | SeveralCardsSample;

/** The most cards that are tracked at once, since each lengthens the poll. */
const MAX_CARDS = 3;
/** Collisions in a row before several cards are reported, since noise can look like one. */
const COLLISIONS_TO_REPORT = 2;

/** Tracks the cards on the reader. Each is put in the HALT state once it is known, so only a new card answers REQA. */
export class Presence {
  readonly #transceiver: Exchanger;
  readonly #setup: Setup;
  readonly #clock: Clock;
  readonly #report: (sample: Sample) => void;
  readonly #cards: TrackedCard[] = [];
  #collisions = 0;

  constructor(transceiver: Exchanger, setup: Setup, clock: Clock, report: (sample: Sample) => void) {
    this.#transceiver = transceiver;
    this.#setup = setup;
    this.#clock = clock;
    this.#report = report;
  }

  get count(): number {
    return this.#cards.length;
  }

  get identities(): CardIdentity[] {
    return this.#cards.map(({ identity }) => identity);
  }

  get crowded(): boolean {
    return this.#collisions >= COLLISIONS_TO_REPORT;
  }

  /** Whether there is nothing to sort out: the reader is empty, or has one card at rest. */
  get isQuiet(): boolean {
    const cards = this.#cards;
    return this.#collisions === 0 && cards.length <= 1 && (cards[0]?.isResting ?? true);
  }

  find(uidHex: string): TrackedCard | undefined {
    return this.#cards.find((card) => card.identity.uidHex === uidHex);
  }

  /** Records a poll that no new card answered, which ends any crowding. */
  nobodyAnswered(): void {
    this.#collisions = 0;
  }

  /** Clears every card's missed polls after a fault. A reader that was out of order is no evidence that a card left. */
  assumeStillThere(): void {
    for (const card of this.#cards) card.record("answer");
  }

  /** One poll while cards lie on the reader: selects each of them, and then sends REQA to look for a new one. */
  *pollKnownCards(): Task {
    const cards = this.#cards;
    let somethingWoke = false;
    let anyAnswered = false;
    for (let i = 0; i < cards.length; i++) {
      const card = cards[i] as TrackedCard;
      const result = yield* selectKnown(this.#transceiver, card.selectFrames);
      this.#record(card, result);
      somethingWoke ||= result !== "silence";
      anyAnswered ||= result === "answer";
      const job = result === "answer" && card.nextJob();
      if (job) {
        const link = new CardLink(this.#transceiver, card.identity.uid);
        yield job.run(new SelectedCard(link, card.identity));
        if (link.foundNoise) this.#allowForNoise();
        this.#noteInterruption();
      }
      if (result === "answer" || result === "damaged") yield* halt(this.#transceiver);
    }

    yield wake(this.#transceiver, REQA);
    const newCardAnswered = this.#transceiver.outcome !== "silence";
    // A card answered WUPA, but none its SELECT. Most likely it was the latest card, and noise took that answer.
    if (somethingWoke && !anyAnswered && !newCardAnswered) cards.at(-1)?.discountSilence();
    const departed = cards.filter((card) => card.hasLeft);
    const anyLeft = departed.length > 0;
    for (const card of departed) {
      this.#drop(card);
      yield NEXT_CALLBACK;
    }
    if (newCardAnswered) yield this.identifyNewCard();
    else this.nobodyAnswered();

    // A card given up by mistake is still halted, and would never answer REQA.
    if (anyLeft) yield* this.#setup.cycleField();
  }

  /** Follows up a WUPA that the resting card did not answer cleanly. */
  *checkRestingCard(): Task {
    // Left in READY, a card that did wake would take the next WUPA for an error.
    if (this.#transceiver.outcome !== "silence") yield* halt(this.#transceiver);
    else this.#cards[0]?.record("silence");
    yield NEXT_CALLBACK;
    yield this.pollKnownCards();
  }

  /** Identifies the card that has just answered REQA or WUPA, and reports it if it is new. */
  *identifyNewCard(): Task {
    const identity = (yield identify(this.#transceiver)) as Identification;
    // It may be a known card that noise has woken, which then misses the next poll too.
    if (identity === "damaged") return this.#allowForNoise();
    if (identity === "collision") {
      this.#noteCrowd();
      // Sends the cards back to IDLE. Left in READY, they would take the next poll for an error and miss it.
      yield* halt(this.#transceiver);
      return;
    }

    let card = this.find(identity.uidHex);
    if (!card && this.#cards.length === MAX_CARDS) return this.#noteCrowd();
    this.#collisions = 0;
    if (card) {
      this.#record(card, "answer");
    } else {
      card = new TrackedCard(identity, this.#clock);
      this.#cards.push(card);
      const { uid, uidHex, sak, type } = identity;
      this.#report({ uid, uidHex, sak, type, present: true, several: false });
    }
    yield NEXT_CALLBACK;
    const job = card.nextJob();
    if (job) {
      const link = new CardLink(this.#transceiver, identity.uid);
      yield job.run(new SelectedCard(link, card.identity));
      if (link.foundNoise) this.#allowForNoise();
      if (this.#cards.length > 1) this.#noteInterruption();
    }
    yield startHalt(this.#transceiver);
    this.#transceiver.stopEncrypting();
  }

  #record(card: TrackedCard, result: SelectResult): void {
    // A card that was missed, and is there after all, shows that reception is bad for every card.
    if (result === "answer" && card.missed) this.#allowForNoise();
    card.record(result);
  }

  /** No other card is polled during one card's job, so that time is little sign that it has left. */
  #noteInterruption(): void {
    for (const card of this.#cards) card.noteInterruption();
  }

  #allowForNoise(): void {
    for (const card of this.#cards) card.allowForNoise();
  }

  /** Reports and forgets a card that has left. */
  #drop(card: TrackedCard): void {
    this.#cards.splice(this.#cards.indexOf(card), 1);
    card.abandonJobs();
    this.#report({ ...card.identity, present: false, several: false });
  }

  #noteCrowd(): void {
    this.#collisions++;
    if (this.#collisions === COLLISIONS_TO_REPORT) this.#report({ present: false, several: true });
  }
}

freezeTasks(Presence);

import { Alarm, type Clock } from "../io/clock.js";
import type { CardIdentity } from "../rfid/selection.js";
import { isRandomUid } from "../rfid/uid.js";
import { StorageError } from "../storage/record.js";
import type { NamedCard } from "./card.js";
import type { EnrolledCards } from "./enrolled-cards.js";
import type { Message, Signs } from "./signs.js";

/** How long a new card is held to replace a lost one. */
const REPLACE_HOLD_MS = 3000;
/** How long a known card is held to give it another name. It is longer than the refusal takes to read. */
const RENAME_HOLD_MS = 10_000;
/** A replacement is given up after this long with no card. */
const REPLACE_TIMEOUT_MS = 30_000;

const RANDOM_UID: Message = Object.freeze({
  brief: "Its ID changes",
  full: "That card makes up a new ID each time, as phones and passports do, so it could never be recognised. Use another.",
});
const SEVERAL_CARDS: Message = Object.freeze({
  brief: "One at a time",
  full: "Several cards came together. Tap one at a time.",
});

/** Asks for cards by name, and stores the UID of each that is tapped. It writes nothing to a card. */
export class Enrolment {
  /** Called when there is nothing more to ask. */
  onDone: (() => void) | undefined;
  readonly #cards: readonly NamedCard[];
  readonly #enrolled: EnrolledCards;
  readonly #signs: Signs;
  readonly #holdAlarm: Alarm;
  readonly #timeout: Alarm;
  /** The row that is asked for. */
  #row: number | undefined;
  /** Whether the person has yet to show which card is lost. */
  #choosing = false;
  #held: CardIdentity | undefined;

  constructor(cards: readonly NamedCard[], enrolled: EnrolledCards, signs: Signs, clock: Clock) {
    this.#cards = cards;
    this.#enrolled = enrolled;
    this.#signs = signs;
    this.#holdAlarm = new Alarm(clock, () => this.#held && this.#enrol(this.#held));
    this.#timeout = new Alarm(clock, () => this.#giveUp());
  }

  /** The card that is being asked for. */
  get asked(): NamedCard | undefined {
    return this.#row === undefined ? undefined : this.#cards[this.#row];
  }

  get prompt(): string {
    return this.#signs.prompt;
  }

  /** Asks for the first row that has no card. Returns false if there is none. */
  askForMissing(): boolean {
    const row = this.#enrolled.firstMissing;
    if (row !== undefined) this.askFor(row);
    return row !== undefined;
  }

  /** A row that has a card keeps it until another is tapped. */
  askFor(row: number): void {
    const name = this.#moveTo(row, false);
    this.#signs.ask({ brief: `Tap ${name}`, full: `Tap the card for ${name} (${row + 1} of ${this.#cards.length}).` });
  }

  /** Offers to replace this row's card. A tap of any known card moves the offer to the row after it. */
  offerToReplace(row: number): void {
    const name = this.#moveTo(row, true);
    const howToAccept = `Hold the new card on the reader for ${REPLACE_HOLD_MS / 1000} seconds.`;
    const howToChoose = "If another is lost, tap the card that comes before it in the spreadsheet.";
    this.#signs.ask({ brief: `Replace ${name}?`, full: `Replace ${name}? ${howToAccept} ${howToChoose}` });
  }

  onArrival(card: CardIdentity): void {
    this.#holdAlarm.cancel();
    if (this.#timeout.armed) this.#timeout.set(REPLACE_TIMEOUT_MS);
    if (isRandomUid(card.uidHex)) return this.#signs.refuse(RANDOM_UID);

    const known = this.#enrolled.rowOf(card.uid);
    if (this.#choosing) {
      if (known === undefined) return this.#enrolIfHeld(card, REPLACE_HOLD_MS);
      this.#signs.accept();
      return this.offerToReplace((known + 1) % this.#cards.length);
    }
    if (known === undefined || known === this.#row) return this.#enrol(card);

    const name = this.#nameOf(known);
    const remedy = `If that was a mistake, hold it there for ${RENAME_HOLD_MS / 1000} seconds.`;
    this.#signs.refuse({ brief: `That is ${name}`, full: `That card is ${name} already. ${remedy}` });
    this.#enrolIfHeld(card, RENAME_HOLD_MS);
  }

  onDeparture({ uidHex }: CardIdentity): void {
    if (uidHex === this.#held?.uidHex) this.#holdAlarm.cancel();
  }

  onSeveralCards(): void {
    this.#signs.refuse(SEVERAL_CARDS);
  }

  /** Returns the row's name. */
  #moveTo(row: number, choosing: boolean): string {
    this.#row = row;
    this.#choosing = choosing;
    this.#holdAlarm.cancel();
    if (this.#enrolled.has(row)) this.#timeout.set(REPLACE_TIMEOUT_MS);
    else this.#timeout.cancel();
    return this.#nameOf(row);
  }

  #nameOf(row: number): string {
    return this.#cards[row]?.name ?? "";
  }

  #enrolIfHeld(card: CardIdentity, ms: number): void {
    this.#held = card;
    this.#holdAlarm.set(ms);
  }

  #enrol({ uid, uidHex }: CardIdentity): void {
    if (this.#row === undefined) return;
    this.#enrolled.set(this.#row, uid);
    this.#signs.tell(`${this.#nameOf(this.#row)} is ${uidHex}`);
    const storageProblem = this.#save();
    this.#signs.accept();
    if (!this.askForMissing()) this.#finish(storageProblem === undefined, "Every card is enrolled.");
    if (storageProblem) this.#signs.refuse(storageProblem);
  }

  /** Returns the reason if it fails. */
  #save(): Message | undefined {
    try {
      this.#enrolled.save();
      return undefined;
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      return {
        brief: "Not saved",
        full: `warning: ${error.message}, so this card is known only until the power goes.`,
      };
    }
  }

  #giveUp(): void {
    if (!this.askForMissing()) this.#finish(false, "No card was replaced.");
  }

  #finish(succeeded: boolean, news: string): void {
    this.#row = undefined;
    this.#holdAlarm.cancel();
    this.#timeout.cancel();
    this.#signs.tell(news);
    this.#signs.finish(succeeded);
    this.onDone?.();
  }
}

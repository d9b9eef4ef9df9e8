import { Alarm, type Clock } from "../../io/clock.js";
import { Handover, SHORT_FRAME, SILENCE, Timeout, type IdlePoller } from "../chip.js";
import { REQA, WUPA } from "../selection.js";
import { ANSWER, type Transceiver } from "./transceiver.js";

/** The pause after a poll. An exchange takes about 4 ms, and a poll has one with no card, and three with one. */
const GAP_MS = 8;
const RESTING_GAP_MS = 4;

/**
 * The polls that find nothing new. With no card, a poll is a WUPA that nobody answers. With one, it is a REQA that
 * nobody answers, a WUPA that somebody does, and another REQA. A woken card takes that for an error, and halts again
 * (ISO/IEC 14443-3, section 6.3). HLTA would do the same, but cost two more commands to change the framing.
 */
export class Lookout implements IdlePoller {
  pollsLeft = 0;
  readonly #transceiver: Transceiver;
  readonly #gap: Alarm;
  readonly #onHandover: (why: Handover) => void;
  /** The transceiver's `onDone`, while the driver polls and while the lookout does. */
  readonly #wakeDriver: () => void;
  readonly #wakeLookout = (): void => this.#next();
  #cardRests = false;
  /** What to do when the exchange has ended. */
  #next = this.#endPoll;

  constructor(transceiver: Transceiver, clock: Clock, onHandover: (why: Handover) => void) {
    this.#transceiver = transceiver;
    this.#wakeDriver = transceiver.onDone;
    this.#onHandover = onHandover;
    this.#gap = new Alarm(clock, () => this.#startPoll());
  }

  start(cardRests: boolean): void {
    this.#cardRests = cardRests;
    this.#transceiver.onDone = this.#wakeLookout;
    this.#startPoll();
  }

  close(): void {
    this.#gap.close();
  }

  #startPoll(): void {
    if (--this.pollsLeft < 0) this.#handOver(Handover.pollsDone);
    else if (this.#cardRests) this.#send(REQA, this.#wakeRestingCard);
    else this.#send(WUPA, this.#endPoll);
  }

  #wakeRestingCard(): void {
    if (this.#expectSilence()) this.#send(WUPA, this.#haltRestingCard);
  }

  #haltRestingCard(): void {
    const { failed, outcome } = this.#transceiver;
    if (failed || outcome !== ANSWER) this.#handOver(Handover.restingCard);
    else this.#send(REQA, this.#endPoll);
  }

  #endPoll(): void {
    if (this.#expectSilence()) this.#gap.set(this.#cardRests ? RESTING_GAP_MS : GAP_MS);
  }

  /** Returns whether nobody has answered. Otherwise it hands over. */
  #expectSilence(): boolean {
    const { failed, outcome } = this.#transceiver;
    if (!failed && outcome === SILENCE) return true;
    this.#handOver(!failed && outcome === ANSWER ? Handover.newCard : Handover.disturbance);
    return false;
  }

  #send(command: readonly number[], next: () => void): void {
    this.#next = next;
    this.#transceiver.send(command, Timeout.selection, SHORT_FRAME);
  }

  #handOver(why: Handover): void {
    this.#transceiver.onDone = this.#wakeDriver;
    this.#onHandover(why);
  }
}

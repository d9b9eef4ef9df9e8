import { Alarm } from "../io/clock.js";
import type { Services } from "../machine/services.js";
import type { CardReader } from "../rfid/card-reader.js";
import type { Sample } from "../rfid/presence.js";
import type { CardIdentity } from "../rfid/selection.js";
import { isRandomUid } from "../rfid/uid.js";
import type { NamedCard } from "./card.js";
import type { Deck } from "./deck.js";
import type { EnrolledCards } from "./enrolled-cards.js";
import type { Enrolment } from "./enrolment.js";

export interface DeckOptions<Card extends NamedCard> {
  readonly cards: readonly Card[];
  readonly readers: Readonly<Record<string, CardReader>>;
  readonly enrolled: EnrolledCards;
  readonly enrolment: Enrolment;
  readonly replaceByHand: boolean;
}

/** A card that is on a reader, and is the game's to hear of. */
interface Lying<Card> {
  readonly reader: string;
  readonly identity: CardIdentity;
  isReported: boolean;
  /** The row that it was reported as. */
  card: Card | undefined;
}

const START_POLL_MS = 20;
/** How long the readers get, once they have started, to find the cards that were there at power-on. */
const FIRST_LOOK_MS = 300;

/** Takes the readers' samples, and passes each to the enrolment while that is asking, and otherwise to the game. */
export class RunningDeck<Card extends NamedCard> implements Deck<Card> {
  readonly cards: readonly Card[];
  onReady: Deck<Card>["onReady"];
  onCard: Deck<Card>["onCard"];
  onLift: Deck<Card>["onLift"];
  onUnknown: Deck<Card>["onUnknown"];

  readonly #options: DeckOptions<Card>;
  readonly #random: () => number;
  readonly #startAlarm: Alarm;
  /** In the order of their arrival. */
  readonly #lying: Lying<Card>[] = [];
  #phase: "readers starting" | "first look" | "started" = "readers starting";

  constructor(options: DeckOptions<Card>, services: Services) {
    this.cards = options.cards;
    this.#options = options;
    this.#random = (): number => services.random();
    options.enrolment.onDone = (): void => this.#beginGame();
    for (const [name, reader] of Object.entries(options.readers)) {
      reader.onSample = (): void => {
        for (let sample = reader.sample(); sample; sample = reader.sample()) this.#onSample(name, sample);
      };
    }
    this.#startAlarm = new Alarm(services.clock, () => this.#continueStart());
    this.#startAlarm.set(START_POLL_MS);
  }

  /** Whether it has begun either the enrolment or the game. */
  get started(): boolean {
    return this.#phase === "started";
  }

  cardOn(reader?: string): Card | undefined {
    const { readers } = this.#options;
    if (reader !== undefined && !Object.hasOwn(readers, reader)) {
      throw new RangeError(
        `There is no reader called "${reader}". The readers are: ${Object.keys(readers).join(", ")}`,
      );
    }
    const there = this.#lying.filter((each) => each.card && (reader === undefined || each.reader === reader));
    return there[there.length - 1]?.card;
  }

  named(name: Card["name"]): Card {
    const card = this.cards.find((each) => each.name === name);
    if (!card) throw new RangeError(`There is no card called "${name}"`);
    return card;
  }

  shuffled(): Card[] {
    const cards: Card[] = [];
    for (const card of this.cards) cards.splice(Math.floor(this.#random() * (cards.length + 1)), 0, card);
    return cards;
  }

  #continueStart(): void {
    const { readers, enrolment, replaceByHand } = this.#options;
    if (this.#phase === "readers starting") {
      if (Object.values(readers).some(({ health }) => health === "starting"))
        return this.#startAlarm.set(START_POLL_MS);
      this.#phase = "first look";
      return this.#startAlarm.set(FIRST_LOOK_MS);
    }
    this.#phase = "started";
    this.#startAlarm.close();
    if (enrolment.asked || enrolment.askForMissing()) return;
    if (replaceByHand && this.#lying.some(({ identity }) => this.#isSpare(identity))) enrolment.offerToReplace(0);
    else this.#beginGame();
  }

  #isSpare({ uid, uidHex }: CardIdentity): boolean {
    return !isRandomUid(uidHex) && this.#options.enrolled.rowOf(uid) === undefined;
  }

  #beginGame(): void {
    this.onReady?.();
    // Only a card that was there at boot has had to wait.
    for (const lying of this.#lying) if (!lying.isReported) this.#report(lying, true);
  }

  #onSample(reader: string, sample: Sample): void {
    const { enrolment } = this.#options;
    const isEnrolling = this.started && enrolment.asked !== undefined;
    if (sample.several) {
      if (isEnrolling) enrolment.onSeveralCards();
    } else if (!sample.present) {
      enrolment.onDeparture(sample);
      this.#onDeparture(reader, sample);
    } else if (isEnrolling) {
      enrolment.onArrival(sample);
    } else {
      const lying: Lying<Card> = { reader, identity: sample, isReported: false, card: undefined };
      this.#lying.push(lying);
      if (this.started) this.#report(lying, false);
    }
  }

  #report(lying: Lying<Card>, wasThereAtBoot: boolean): void {
    const row = this.#options.enrolled.rowOf(lying.identity.uid);
    lying.isReported = true;
    lying.card = row === undefined ? undefined : this.cards[row];
    if (lying.card) this.onCard?.(lying.card, lying.reader, wasThereAtBoot);
    else this.onUnknown?.(lying.reader);
  }

  #onDeparture(reader: string, { uidHex }: CardIdentity): void {
    const index = this.#lying.findIndex((each) => each.reader === reader && each.identity.uidHex === uidHex);
    if (index < 0) return;
    const card = this.#lying.splice(index, 1)[0]?.card;
    if (card) this.onLift?.(card, reader);
  }
}

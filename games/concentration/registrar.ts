import { crc16, sameBytes } from "../../modules/io/bytes.js";
import type { Services } from "../../modules/machine/definition.js";
import { isRefusal } from "../../modules/rfid/errors.js";
import type { SelectedCard } from "../../modules/rfid/selected-card.js";
import type { CardIdentity } from "../../modules/rfid/selection.js";
import { freezeTasks, type Task } from "../../modules/rfid/task.js";
import { isRandomUid } from "../../modules/rfid/uid.js";
import { StorageError, tryToStore } from "../../modules/storage/record.js";
import { decodeLabel, encodeLabel, isExpendable, type Label } from "./card-format.js";
import { Deck } from "./deck.js";
import { InterruptedCards, type Attempt, type Contents } from "./interrupted-cards.js";
import { KeyRing, labelArea, putBack, type LabelArea } from "./label-area.js";
import { MAX_CARDS, takesNewCards, type DeckSummary, type Input, type Refusal, type State } from "./rules.js";
import type { Shelf } from "./shelf.js";

/** The lowest ID that a new deck gets. The Arduino original uses those below it. */
const MIN_DECK_ID = 256;
const DECK_IDS = 0x80000000 - MIN_DECK_ID;

/** Turns a card on the reader into an input for the rules, enrolling it if the rules and the card allow. */
export class Registrar {
  readonly #shelf: Shelf;
  readonly #services: Services;
  readonly #interrupted: InterruptedCards;
  readonly #keyRing = new KeyRing();

  constructor(shelf: Shelf, services: Services) {
    this.#shelf = shelf;
    this.#services = services;
    this.#interrupted = new InterruptedCards(services.records, (uid, label) => !!this.#deckOf(uid, label));
  }

  /**
   * Reads a card, and enrols it if it is new. `current` is called after each wait, since the console can forget a deck.
   */
  *examine(card: SelectedCard, current: () => State): Task<Input> {
    const { uid, uidHex, type } = card.identity;
    if (type === "unsupported") return refused(isRandomUid(uidHex) ? "random-uid" : "foreign");
    const area = labelArea(card, this.#keyRing);
    const data = (yield area.read()) as Uint8Array;
    const label = decodeLabel(data);
    const deck = label && this.#deckOf(uid, label);
    if (deck && (deck.hasPair || deck.id === current().deck?.id)) {
      return { type: "member", deck: summary(deck), number: label.number };
    }
    if (!takesNewCards(current())) return refused("foreign");
    return (yield this.enrolIfAllowed(card.identity, area, data, current)) as Input;
  }

  /** Enrols a card that is in no deck, if it may be written and will take the whole label. */
  private *enrolIfAllowed(
    { uid, uidHex, type }: CardIdentity,
    area: LabelArea,
    data: Uint8Array,
    current: () => State,
  ): Task<Input> {
    const expendable = isExpendable(data, type === "ultralight");
    const card = { uid, data, unitBytes: area.unitBytes, expendable };
    const interrupted = this.#interrupted.find(card);
    // A card that has come back with the same UID has a fixed one, whatever it looks like.
    if (!interrupted && isRandomUid(uidHex)) return refused("random-uid");
    if (!interrupted && !expendable) return refused("foreign");
    if (!(yield area.openForWriting()) || !takesNewCards(current())) return refused("foreign");
    try {
      return yield* this.enrol(card, area, interrupted, current());
    } catch (error) {
      if (error instanceof StorageError) return refused("storage");
      throw error;
    }
  }

  private *enrol(card: Contents, area: LabelArea, interrupted: Attempt | undefined, state: State): Task<Input> {
    const { uid, data } = card;
    // It may be the only card of a deck. Left stored, that deck could be resumed after its card had gone to another.
    const oldLabel = decodeLabel(data);
    const oldDeck = oldLabel && this.#deckOf(uid, oldLabel);
    if (oldDeck) this.#shelf.drop(oldDeck);

    const { deck, replacing } = this.#placeFor(uid, interrupted, state);
    if (!deck) return refused("no-room");
    const number = replacing ?? deck.size + 1;
    const attempt = { deckId: deck.id, number, uid, replaces: replacing !== null, before: data };

    this.#interrupted.begin(attempt, interrupted);
    const grown = deck.with(number, uid);
    try {
      yield area.write(encodeLabel(attempt), 0);
      if (deck.size > 0 && this.#shelf.find(deck.id) !== deck) return refused("unread");
      this.#shelf.store(grown);
    } catch (error) {
      // Neither can be known beforehand: flash that is full just now, or a lock of an unknown chip.
      if (error instanceof StorageError || isRefusal(error)) yield putBack(area, data);
      throw error;
    }
    // If this fails the card is enrolled all the same, and the next boot weeds out its entry.
    tryToStore(() => this.#interrupted.finish(attempt));
    return replacing === null ? { type: "enrolled", deck: summary(grown) } : { type: "replaced", number: replacing };
  }

  /** The deck that a new card joins, and the number that it replaces, if any. An interrupted card resumes its own. */
  #placeFor(
    uid: Uint8Array,
    interrupted: Attempt | undefined,
    state: State,
  ): { deck: Deck | undefined; replacing: number | null } {
    const resumed = state.deck ? undefined : interrupted;
    const id = state.deck?.id ?? resumed?.deckId;
    const deck = id === undefined ? undefined : this.#shelf.find(id);
    const replacing = resumed?.replaces && resumed.number <= (deck?.size ?? 0) ? resumed.number : state.replacing;
    if (deck && (replacing !== null || deck.size < MAX_CARDS)) return { deck, replacing };
    return { deck: this.#shelf.hasRoom ? Deck.empty(this.#unusedId(uid)) : undefined, replacing: null };
  }

  #unusedId(uid: Uint8Array): number {
    // With its radio off the ESP32's random numbers are weak, so the card is mixed in.
    let offset = Math.floor(this.#services.random() * DECK_IDS) + crc16(uid) * 0x8000;
    for (; ; offset++) {
      const id = MIN_DECK_ID + (offset % DECK_IDS);
      if (!this.#shelf.find(id) && !this.#interrupted.mentionsDeck(id)) return id;
    }
  }

  /** The stored deck that a card belongs to. Its deck ID, its number and its UID must all agree. */
  #deckOf(uid: Uint8Array, { deckId, number }: Label): Deck | undefined {
    const deck = this.#shelf.find(deckId);
    return sameBytes(deck?.uidOf(number) ?? [], uid) ? deck : undefined;
  }
}

function summary({ id, size }: Deck): DeckSummary {
  return { id, size };
}

function refused(reason: Refusal): Input {
  return { type: "refused", reason };
}

freezeTasks(Registrar);

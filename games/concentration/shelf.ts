import { tryToStore, type StoredRecord } from "../../modules/storage/record.js";
import type { Records } from "../../modules/storage/records.js";
import { Deck } from "./deck.js";

/** How many decks can be stored. */
export const PLACES = 8;
const DECK_VERSION = 1;

/** The storage for one deck. */
export interface Place {
  readonly record: StoredRecord;
  deck: Deck | undefined;
}

/** The stored decks. One that has no pair yet is stored too, so that it can be resumed, but a new deck replaces it. */
export class Shelf {
  readonly places: readonly Place[];
  /** Where `find` last found a deck. A game asks for the same one at every tap. */
  #latest: Place | undefined;

  constructor(records: Records) {
    this.places = Array.from({ length: PLACES }, (_, index) => {
      const record = records.open(`deck${index + 1}`, DECK_VERSION);
      return { record, deck: record.load((payload) => Deck.decode(payload)) };
    });
  }

  find(id: number): Deck | undefined {
    if (this.#latest?.deck?.id !== id) this.#latest = this.#placeOf(id);
    return this.#latest?.deck;
  }

  get hasRoom(): boolean {
    return this.#freePlace() !== undefined;
  }

  /** Saves a deck in its own place. For a new deck, check `hasRoom` first. */
  store(deck: Deck): void {
    const place = this.#placeOf(deck.id) ?? this.#freePlace();
    if (!place) throw new RangeError("There is no room for another deck");
    place.record.save(deck.bytes);
    place.deck = deck;
  }

  clear(place: Place): void {
    place.record.erase();
    place.deck = undefined;
  }

  drop(deck: Deck): void {
    const place = this.#placeOf(deck.id);
    if (place) this.clear(place);
  }

  /** Drops the deck that has no pair yet. If that fails it merely stays, and gives way to the next new deck. */
  dropUnpaired(): void {
    for (const place of this.places) if (place.deck?.hasPair === false) tryToStore(() => this.clear(place));
  }

  #placeOf(id: number): Place | undefined {
    return this.places.find(({ deck }) => deck?.id === id);
  }

  /** Where a new deck would go. A record that cannot be read keeps its place until the console's `forget`. */
  #freePlace(): Place | undefined {
    return (
      this.places.find(({ deck }) => deck?.hasPair === false) ??
      this.places.find(({ record }) => record.state === "empty")
    );
  }
}

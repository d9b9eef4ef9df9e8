import type { NamedCard } from "./card.js";

/**
 * A game's own cards, and what players do with them. `defineCardGame` gives it to `create` as `deck`.
 *
 * `reader` is one of the names in the game's `named.readers`. For the part `reader`, it is `"reader"`.
 */
export interface Deck<Card extends NamedCard = NamedCard, Reader extends string = string> {
  /** Every row of the spreadsheet, in its order. */
  readonly cards: readonly Card[];
  /** Begin the game here. It is called after boot once every card is enrolled, and again after each later enrolment. */
  onReady: (() => void) | undefined;
  /**
   * One of the game's cards has arrived. One that lay on a reader at boot arrives just after `onReady`, with
   * `wasThereAtBoot` true, so that a game need not count it again after a power cut.
   */
  onCard: ((card: Card, reader: Reader, wasThereAtBoot: boolean) => void) | undefined;
  /** A card that `onCard` reported has left. */
  onLift: ((card: Card, reader: Reader) => void) | undefined;
  /** A card has arrived that is not one of the game's. */
  onUnknown: ((reader: Reader) => void) | undefined;
  /** The card that is on a reader now, or the latest of several. With no name, it looks on every reader. */
  cardOn(reader?: Reader): Card | undefined;
  /** The row with this name. Throws a `RangeError` if there is none. */
  named(name: Card["name"]): Card;
  /** A new list of all the cards, in a random order. */
  shuffled(): Card[];
}

import { seatOf, type Player } from "../../../../games/grid-wars/rules/board.js";
import type { Card } from "../../../../games/grid-wars/rules/card.js";
import { DECK_SIZE, type Match } from "../../../../games/grid-wars/rules/match.js";
import { cardsDrawn } from "../../../../games/grid-wars/rules/match.js";
import { botsIn } from "../../../../games/grid-wars/station/seats.js";
import type { Session } from "../../../bench/session/session.js";
import type { Decks } from "./box-cards.js";
import { copiesOf, type Copy, type PaperCard } from "./copies.js";
import { rigOf } from "./index.js";
import type { StationRig } from "./station-rig.js";
import { uidOf } from "./stickers.js";

/** Shuffles the decks for each match, and knows which cards are in each hand, and who may look at them. */
export class Dealer {
  readonly #session: Session;
  readonly #rig: StationRig;
  readonly #looseCopies: Decks;
  /** The turn in which its player asked to see their hand. */
  #shownInTurn: number | undefined;

  constructor(session: Session, cards: readonly Card[]) {
    this.#session = session;
    this.#rig = rigOf(session.bench);
    this.#looseCopies = copiesOf(cards);
  }

  /** Two people share one page, so each turn starts with the hand face down. */
  get isHandHidden(): boolean {
    const { view } = this.#rig;
    const isShared = view !== undefined && botsIn(view).length === 0;
    return isShared && this.#shownInTurn !== this.#liveMatch?.turn;
  }

  /** The cards that came blank. One that has been enrolled shows its card. */
  get spares(): PaperCard[] {
    return this.#rig.boxCards.spares.map((name) => {
      const cardName = this.enrolledAs({ name });
      return { name, card: cardName === undefined ? undefined : this.#rig.cardCalled(cardName) };
    });
  }

  showHand(): void {
    this.#shownInTurn = this.#liveMatch?.turn;
  }

  /** The name of the card that the station takes this one for. */
  enrolledAs({ name }: PaperCard): string | undefined {
    return this.#rig.station?.stickers.get(uidOf(this.#session.bench, name));
  }

  copiesOf(cardName: string): Copy[] {
    return this.#copies.flat().filter(({ card }) => card.name === cardName);
  }

  deckOf(player: Player): readonly Copy[] {
    this.update();
    return this.#rig.boxCards.decks?.[seatOf(player)] ?? [];
  }

  /** A card that is taken off the board, or whose play is undone, comes back here unless it has been spent. */
  handOf(player: Player): Copy[] {
    const match = this.#liveMatch;
    if (!match || this.#rig.view?.sides[seatOf(player)].bot) return [];
    const isSpent = ({ name }: Copy): boolean => match.spent.includes(uidOf(this.#session.bench, name));
    const drawn = this.deckOf(player).slice(0, cardsDrawn(match, player));
    return drawn.filter((copy) => !this.#rig.boxCards.isLaid(copy) && !isSpent(copy));
  }

  /** Deals when a match has begun, and gathers the decks when it is over. */
  update(): void {
    const { station, boxCards } = this.#rig;
    const isLive = this.#liveMatch !== undefined;
    const isDealt = boxCards.decks !== undefined;
    if (!station || isLive === isDealt) return;
    boxCards.decks = isLive ? this.#shuffledDecks() : undefined;
    this.#shownInTurn = undefined;
  }

  get #copies(): Decks {
    const set = this.#rig.station?.cardSet;
    return set ? copiesOf(set.cards) : this.#looseCopies;
  }

  get #liveMatch(): Match | undefined {
    const match = this.#rig.station?.match;
    return match?.phase === "over" ? undefined : match;
  }

  /** A spare that has replaced a lost card takes its place in the deck. */
  #shuffledDecks(): Decks {
    const unused = new Set(this.spares);
    const orReplacement = (copy: Copy): Copy => {
      if (this.enrolledAs(copy) === copy.card.name) return copy;
      const spare = [...unused].find(({ card }) => card?.name === copy.card.name);
      if (!spare) return copy;
      unused.delete(spare);
      return { name: spare.name, card: copy.card };
    };
    return this.#copies.map((deck) => this.#session.random.shuffled(deck.map(orReplacement)).slice(0, DECK_SIZE));
  }
}

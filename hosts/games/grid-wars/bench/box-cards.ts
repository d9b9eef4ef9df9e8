import type { Slot } from "../../../../games/grid-wars/rules/board.js";
import type { Copy, PaperCard } from "./copies.js";

/** Each player's shuffled deck. The first so many of each have been drawn. */
export type Decks = readonly (readonly Copy[])[];

/** Where the physical cards are. The station knows none of this, so a saved table keeps it beside the match. */
export class BoxCards {
  /** The names of the cards that came blank. */
  readonly spares: string[] = [];
  /** The card that each sticker came enrolled as, by its UID in hex. */
  readonly firstEnrolled = new Map<string, string>();
  /** Goes up with every deal, and every card that is laid, turned or taken. */
  revision = 0;
  /** The table was opened with a saved match, some of whose cards are no longer as the set has them. */
  wasSetChanged = false;
  #decks: Decks | undefined;
  readonly #laid = new Map<Slot, PaperCard>();

  /** `undefined` between matches. */
  get decks(): Decks | undefined {
    return this.#decks;
  }

  set decks(decks: Decks | undefined) {
    this.#decks = decks;
    this.revision++;
  }

  addToDeck(seat: number, copy: Copy): void {
    const decks = this.#decks ?? [[], []];
    this.decks = decks.map((deck, each) => (each === seat ? [...deck, copy] : deck));
  }

  get laid(): ReadonlyMap<Slot, PaperCard> {
    return this.#laid;
  }

  isLaid({ name }: PaperCard): boolean {
    return [...this.#laid.values()].some((laid) => laid.name === name);
  }

  lay(slot: Slot, paper: PaperCard): void {
    this.#laid.set(slot, paper);
    this.revision++;
  }

  take(slot: Slot): void {
    this.#laid.delete(slot);
    this.revision++;
  }
}

import type { CardLink } from "./card-link.js";
import { ClassicMemory } from "./classic-memory.js";
import { CardError } from "./errors.js";
import { PageMemory } from "./page-memory.js";
import type { CardIdentity, CardType } from "./selection.js";

const CLASSIC_BLOCKS: Readonly<Partial<Record<CardType, number>>> = Object.freeze({
  "classic-mini": 20,
  "classic-1k": 64,
  "classic-4k": 256,
});

/** A card while it is selected: what a reader's `withCard` hands to its work. */
export class SelectedCard {
  /** The card's UID and type. */
  readonly identity: CardIdentity;
  readonly #link: CardLink;

  /** @internal */
  constructor(link: CardLink, identity: CardIdentity) {
    this.identity = identity;
    this.#link = link;
  }

  /** The memory of a MIFARE Classic. Throws a `CardError` for any other type. */
  get classic(): ClassicMemory {
    const blockCount = CLASSIC_BLOCKS[this.identity.type];
    if (!blockCount) throw new CardError("unsupported");
    return new ClassicMemory(this.#link, blockCount);
  }

  /** The memory of an NTAG21x or Ultralight. Throws a `CardError` for any other type. */
  get pages(): PageMemory {
    if (this.identity.type !== "ultralight") throw new CardError("unsupported");
    return new PageMemory(this.#link);
  }
}

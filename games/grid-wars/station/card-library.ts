import type { Card } from "../rules/card.js";
import type { Settings } from "./stored/settings.js";

/** A set of cards that players can choose on the screen. */
export interface CardSet {
  /** What the settings store. */
  readonly name: string;
  readonly title: string;
  /** A line that helps players to choose. */
  readonly summary: string;
  readonly cards: readonly Card[];
}

/** The cards that a station knows: the sets that it offers, and loose cards, which are in play with any of them. */
export class CardLibrary {
  readonly #settings: Settings;
  readonly #inPlay = new Map<string, Card>();
  #sets: readonly CardSet[] = [];
  #loose: Card[] = [];

  constructor(settings: Settings, loose: readonly Card[], sets: readonly CardSet[]) {
    this.#settings = settings;
    this.#sets = sets;
    this.useLoose(loose);
  }

  /** The chosen set's cards and the loose ones, by name. It is always the same map, kept up to date. */
  get inPlay(): ReadonlyMap<string, Card> {
    return this.#inPlay;
  }

  get sets(): readonly CardSet[] {
    return this.#sets;
  }

  /** The first, until another is chosen. */
  get chosen(): CardSet | undefined {
    return this.#sets.find(({ name }) => name === this.#settings.values.cardSet) ?? this.#sets[0];
  }

  /** Looks in every set, so that choosing one makes no enrolled sticker useless. */
  find(cardName: string): Card | undefined {
    return this.#inPlay.get(cardName) ?? this.#sets.flatMap(({ cards }) => cards).find(({ name }) => name === cardName);
  }

  choose({ name }: CardSet): void {
    this.#settings.change({ cardSet: name });
    this.#refill();
  }

  useSets(sets: readonly CardSet[]): void {
    this.#sets = sets;
    this.#refill();
  }

  useLoose(cards: readonly Card[]): void {
    this.#loose = [...cards];
    this.#refill();
  }

  /** It takes the place of any card of the same name. */
  addLoose(card: Card): void {
    this.#loose.push(card);
    this.#inPlay.set(card.name, card);
  }

  #refill(): void {
    this.#inPlay.clear();
    for (const card of [...(this.chosen?.cards ?? []), ...this.#loose]) this.#inPlay.set(card.name, card);
  }
}

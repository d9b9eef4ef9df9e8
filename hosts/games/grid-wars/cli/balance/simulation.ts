/** Plays seeded bot matches and keeps the tallies that a report is made from. */

import { chooseMove } from "../../../../../games/grid-wars/bot/bot.js";
import { decksOf, seededRandom, shuffled } from "../../../../../games/grid-wars/bot/decks.js";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { type HouseRules, OPENING_HAND } from "../../../../../games/grid-wars/rules/match.js";
import { type Pair, playMatch, type Seat, STALEMATE_TURNS } from "./play-match.js";

/**
 * A card's effect is judged by whether the shuffle put it this near the top, which chance alone decides. Whether it
 * was played would not do: costly cards are played only in long matches, and winners get to play more.
 */
export const EARLY_CARDS = OPENING_HAND + 3;

export interface CardTally {
  /** The matches in which it was among the early cards, and how many of those its deck won. */
  early: number;
  earlyWins: number;
  /** The matches in which it was played at all. */
  played: number;
}

const SEATS: Pair<Seat> = [0, 1];

export class Simulation {
  readonly cards: readonly Card[];
  readonly seed: number;
  readonly rules: HouseRules;
  readonly decks: Pair<readonly Card[]>;
  readonly tallies: Pair<ReadonlyMap<Card, CardTally>>;
  readonly wins: [number, number] = [0, 0];
  /** How many matches were won in each turn. */
  readonly lengths: number[] = Array.from({ length: STALEMATE_TURNS + 1 }, () => 0);
  matches = 0;
  firstPlayerWins = 0;
  readonly #random: () => number;

  constructor(cards: readonly Card[], seed: number, rules: HouseRules) {
    this.cards = cards;
    this.seed = seed;
    this.rules = rules;
    this.decks = decksOf(cards);
    this.tallies = [emptyTallies(this.decks[0]), emptyTallies(this.decks[1])];
    this.#random = seededRandom(seed);
  }

  play(matches: number): this {
    for (let count = 0; count < matches; count++) this.#playOne();
    return this;
  }

  #playOne(): void {
    const piles: Pair<Card[]> = [this.#shuffle(0), this.#shuffle(1)];
    const first = this.matches % 2 === 0 ? 0 : 1;
    this.matches++;
    const { winner, turns, played } = playMatch(piles, [chooseMove, chooseMove], first, this.rules);
    if (winner !== null) {
      this.wins[winner]++;
      this.lengths[turns] = (this.lengths[turns] ?? 0) + 1;
      if (winner === first) this.firstPlayerWins++;
    }
    for (const seat of SEATS) {
      for (const card of new Set(piles[seat].slice(0, EARLY_CARDS))) {
        const tally = this.tallies[seat].get(card) as CardTally;
        tally.early++;
        if (winner === seat) tally.earlyWins++;
      }
      for (const card of new Set(played[seat])) {
        const tally = this.tallies[seat].get(card) as CardTally;
        tally.played++;
      }
    }
  }

  #shuffle(seat: Seat): Card[] {
    return shuffled(this.decks[seat], this.#random() * 2 ** 32);
  }
}

function emptyTallies(deck: readonly Card[]): Map<Card, CardTally> {
  return new Map(deck.map((card) => [card, { early: 0, earlyWins: 0, played: 0 }]));
}

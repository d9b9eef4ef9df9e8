/** Plays one match through the real rules, dealing the cards as people would. */

import { seatOf } from "../../../../../games/grid-wars/rules/board.js";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import {
  cardsDrawn,
  type HeldCard,
  type HouseRules,
  type Match,
  startMatch,
} from "../../../../../games/grid-wars/rules/match.js";
import type { Move } from "../../../../../games/grid-wars/rules/moves.js";
import { step } from "../../../../../games/grid-wars/rules/rules.js";

/** A match with no winner after this many turns is a stalemate. */
export const STALEMATE_TURNS = 60;

export type Seat = 0 | 1;
export type Pair<Item> = readonly [Item, Item];
type Chooser = (match: Match, hand: readonly HeldCard[]) => Move;

export interface Outcome {
  /** Null for a stalemate. */
  readonly winner: Seat | null;
  /** How many turns it took, counting both players'. */
  readonly turns: number;
  readonly played: Pair<readonly Card[]>;
}

/** Plays to a win or a stalemate. Each seat draws from the start of its pile. */
export function playMatch(
  piles: Pair<readonly Card[]>,
  players: Pair<Chooser>,
  first: Seat,
  rules: HouseRules,
): Outcome {
  const hands: Pair<HeldCard[]> = [[], []];
  const played: Pair<Card[]> = [[], []];
  let match = startMatch(rules, first === 0 ? 1 : 2);
  while (match.winner === null && match.turn <= STALEMATE_TURNS) {
    const seat = seatOf(match.player);
    const hand = hands[seat];
    const cardsDue = Math.min(cardsDrawn(match, match.player), piles[seat].length);
    for (let drawn = hand.length + played[seat].length; drawn < cardsDue; drawn++) {
      hand.push({ card: piles[seat][drawn] as Card, sticker: null });
    }
    const move = players[seat](match, hand);
    const next = step(match, move);
    if (next.refusal) throw new Error(`The rules refused a "${move.type}" move: ${next.refusal}`);
    if (move.type === "scan") {
      const handIndex = hand.findIndex(({ card }) => card === move.card);
      hand.splice(handIndex, 1);
      played[seat].push(move.card);
    }
    match = next.match;
  }
  const winner = match.winner === null ? null : seatOf(match.winner);
  return { winner, turns: Math.min(match.turn, STALEMATE_TURNS), played };
}

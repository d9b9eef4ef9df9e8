import type { Player } from "../rules/board.js";
import { type Match, OPENING_HAND } from "../rules/match.js";

/** How many cards a player has taken from their deck so far, if it has that many. */
export function cardsDrawn(match: Match, player: Player): number {
  const latestTurn = player === match.player ? match.turn : match.turn - 1;
  return OPENING_HAND + Math.floor(latestTurn / 2);
}

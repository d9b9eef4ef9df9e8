/** Who sits where, when bots take seats. */

import { opponentOf, type Player, PLAYERS, seatOf } from "../rules/board.js";
import type { StationView } from "./view.js";

/** The bot's seat in solo play. */
export const BOT_SEAT: Player = 2;

export function botsIn({ sides }: Pick<StationView, "sides">): Player[] {
  return PLAYERS.filter((player) => sides[seatOf(player)].bot);
}

export function nameOf(player: Player, bots: readonly Player[]): string {
  if (!bots.includes(player)) return `Player ${player}`;
  return bots.length > 1 ? `Bot ${player}` : "The bot";
}

/** Whom the machine speaks to in `player`'s turn: that player, or the person who faces the bot. */
export function personAt(player: Player, bots: readonly Player[]): Player {
  return bots.includes(player) ? opponentOf(player) : player;
}

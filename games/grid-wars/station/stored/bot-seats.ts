/** The seats that bots take in a match, and the cards that they hold. */

import { decksOf, shuffled } from "../../bot/decks.js";
import { type Player, seatOf } from "../../rules/board.js";
import type { Card } from "../../rules/card.js";
import { cardsDrawn, DECK_SIZE, type HeldCard, type Match } from "../../rules/match.js";
import { fieldsOf, isCard, isListOf, isPlayer } from "./shapes.js";

export interface BotSeat {
  readonly player: Player;
  readonly seed: number;
  /**
   * The bot's deck, as the seed shuffled it. It is stored too, so that changing the set does not change the bot's hand.
   */
  readonly deck: readonly Card[];
}

export function seatBot(player: Player, cards: readonly Card[], seed: number): BotSeat {
  return { player, seed, deck: shuffled(decksOf(cards)[seatOf(player)], seed).slice(0, DECK_SIZE) };
}

/** The cards that a bot holds now. Their made-up stickers are not hex, so no real one can be taken for them. */
export function botHand({ player, deck }: BotSeat, match: Match): HeldCard[] {
  return deck
    .slice(0, cardsDrawn(match, player))
    .map((card, index) => ({ card, sticker: `bot${player}-${index}` }))
    .filter(({ sticker }) => !match.spent.includes(sticker));
}

export function areBotSeats(value: unknown): value is BotSeat[] {
  return isListOf(value, isBotSeat) && new Set(value.map(({ player }) => player)).size === value.length;
}

function isBotSeat(value: unknown): value is BotSeat {
  const { player, seed, deck } = fieldsOf(value);
  return isPlayer(player) && Number.isInteger(seed) && isListOf(deck, isCard);
}

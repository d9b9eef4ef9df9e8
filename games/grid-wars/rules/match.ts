/** The state of a match, as plain data that is never changed in place. */

import { type Camp, indexOf, type Player, seatOf, type Slot, SLOTS } from "./board.js";
import type { Card } from "./card.js";
import { type Body, giveAbility } from "./language/body.js";
import type { ChosenTarget } from "./language/targets.js";
import type { Side } from "./language/verbs.js";

export const DECK_SIZE = 30;
export const OPENING_HAND = 5;

export interface HouseRules {
  readonly startingHealth: number;
  readonly manaCap: number | null;
  /** Whoever goes second has one more mana in their first and third turns. Off if absent. */
  readonly catchUp?: boolean;
}

export const STANDARD_RULES: HouseRules = Object.freeze({ startingHealth: 20, manaCap: null });
export const QUICK_RULES: HouseRules = Object.freeze({ startingHealth: 10, manaCap: null });

export interface Creature extends Body {
  readonly card: Card;
}

/** The creature in each slot, in the order of `SLOTS`. */
export type Board = readonly (Creature | null)[];

/** A card that is offered for play. One that was picked on screen has no sticker. */
export interface HeldCard {
  readonly card: Card;
  readonly sticker: string | null;
}

/** What has been chosen so far for each of a card's targets. */
export type Choices = Readonly<Partial<Record<ChosenTarget, Slot | Camp>>>;

/** A card that has been scanned, and still needs a slot or a target. */
export interface Waiting extends HeldCard {
  readonly needs: "slot" | ChosenTarget;
  readonly choices: Choices;
  /** Where a creature that waits for a target has been laid. */
  readonly slot?: Slot;
}

/** Cards that an effect has told a player to draw. */
export interface DrawNotice {
  readonly player: Player;
  readonly count: number;
  readonly cardName: string;
}

export interface Match {
  readonly houseRules: HouseRules;
  readonly phase: "placement" | "attack" | "defense" | "over";
  readonly player: Player;
  /** Counts both players' turns, from 1. */
  readonly turn: number;
  /** The mana that `player` has left. */
  readonly mana: number;
  readonly health: readonly [number, number];
  readonly board: Board;
  /** The creatures that are turned to attack. */
  readonly attackers: readonly Slot[];
  /** The stickers that have been played. Each plays once in a match. */
  readonly spent: readonly string[];
  /** How many cards each player has drawn through effects. Absent if none. */
  readonly extraCards?: readonly [number, number];
  /** Each stands until its player next plays a card or ends a phase. */
  readonly drawNotices?: readonly DrawNotice[];
  readonly waiting: Waiting | null;
  /** What `undo` goes back to. */
  readonly earlier: Match | null;
  readonly winner: Player | null;
}

export function startMatch(houseRules: HouseRules = STANDARD_RULES, first: Player = 1): Match {
  return {
    houseRules,
    phase: "placement",
    player: first,
    turn: 1,
    mana: manaInTurn(houseRules, 1),
    health: [houseRules.startingHealth, houseRules.startingHealth],
    board: SLOTS.map(() => null),
    attackers: [],
    spent: [],
    waiting: null,
    earlier: null,
    winner: null,
  };
}

export function manaInTurn({ manaCap, catchUp }: HouseRules, turn: number): number {
  // Turns 2 and 6 are the second player's first and third. A bonus in the first alone is too little to even the
  // match, and one in the first two is too much.
  const extra = catchUp && (turn === 2 || turn === 6) ? 1 : 0;
  return Math.min(Math.ceil(turn / 2) + extra, manaCap ?? Infinity);
}

export function creatureAt({ board }: { readonly board: Board }, slot: Slot): Creature | null {
  return board[indexOf(slot)] ?? null;
}

/** A creature as it is laid. */
export function newCreature(card: Card): Creature {
  const plain: Creature = { card, attack: card.attack, health: card.health, maxHealth: card.health, sick: true };
  return card.abilities?.reduce((creature, ability) => giveAbility(creature, ability), plain) ?? plain;
}

/** A player, as the verbs see one. */
export function sideIn(match: Match, player: Player): Side {
  const isActive = player === match.player;
  return {
    health: match.health[seatOf(player)],
    maxHealth: match.houseRules.startingHealth,
    isActive,
    mana: isActive ? match.mana : 0,
    cardsInDeck: Math.max(DECK_SIZE - cardsDrawn(match, player), 0),
  };
}

/** How many cards a player has taken from their deck so far, if it has that many. */
export function cardsDrawn(match: Match, player: Player): number {
  const latestTurn = player === match.player ? match.turn : match.turn - 1;
  return OPENING_HAND + Math.floor(latestTurn / 2) + (match.extraCards?.[seatOf(player)] ?? 0);
}

/** Whether this turn starts with a draw: the match's first does not, and neither does one whose deck is empty. */
export function drawsCard(match: Match): boolean {
  return match.turn > 1 && cardsDrawn(match, match.player) <= DECK_SIZE;
}

/** The match without the active player's draw notices, which they have seen by the time that they act again. */
export function withNoticesSeen(match: Match): Match {
  if (!match.drawNotices) return match;
  const others = match.drawNotices.filter(({ player }) => player !== match.player);
  return { ...match, drawNotices: others.length > 0 ? others : undefined };
}

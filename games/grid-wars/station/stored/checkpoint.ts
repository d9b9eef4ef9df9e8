/** A match as it stands, which takes the place of its moves in a journal that has grown long. */

import { isCamp, isSlot, SLOTS } from "../../rules/board.js";
import { isChosen, TARGETS } from "../../rules/card.js";
import type { Creature, HouseRules, Match, Waiting } from "../../rules/match.js";
import { fieldsOf, isCard, isListOf, isPlayer, isWhole } from "./shapes.js";

/** A match, without its rules and without what `undo` goes back to. */
export type MatchState = Omit<Match, "houseRules" | "earlier">;

/** The room for states, in characters of JSON. With a full board of ordinary cards, that is about 50 undos. */
const MAX_STATES_LENGTH = 250_000;
/** Withdrawing a creature that waits for its target needs the state before. */
const MIN_STATES = 2;
const PHASES = Object.freeze(["placement", "attack", "defense", "over"]);

/** The match's state, then those that `undo` goes back through, for as long as they fit. */
export function statesOf(match: Match): MatchState[] {
  const states: MatchState[] = [];
  let length = 0;
  for (let next: Match | null = match; next; next = next.earlier) {
    const { phase, player, turn, mana, health, board, attackers, spent, waiting, winner } = next;
    const state: MatchState = { phase, player, turn, mana, health, board, attackers, spent, waiting, winner };
    length += JSON.stringify(state).length;
    if (length > MAX_STATES_LENGTH && states.length >= MIN_STATES) break;
    states.push(state);
  }
  return states;
}

/** The reverse of `statesOf`. Returns null if there are no states. */
export function matchFrom(states: readonly MatchState[], houseRules: HouseRules): Match | null {
  return states.reduceRight<Match | null>((earlier, state) => ({ ...state, houseRules, earlier }), null);
}

export function isMatchState(value: unknown): value is MatchState {
  const { phase, player, turn, mana, health, board, attackers, spent, waiting, winner } = fieldsOf(value);
  return (
    PHASES.some((known) => known === phase) &&
    isPlayer(player) &&
    isWhole(turn, 1) &&
    isWhole(mana, 0) &&
    isListOf(health, isAmount) &&
    health.length === 2 &&
    isListOf(board, (creature) => creature === null || isCreature(creature)) &&
    board.length === SLOTS.length &&
    isListOf(attackers, isSlot) &&
    isListOf(spent, (sticker) => typeof sticker === "string") &&
    (waiting === null || isWaiting(waiting)) &&
    (phase === "over" ? isPlayer(winner) : winner === null)
  );
}

/** Effects add up, so a creature's figures may pass the largest that a card can have. */
function isAmount(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0;
}

function isCreature(value: unknown): value is Creature {
  const { card, attack, health, maxHealth, sick } = fieldsOf(value);
  return isCard(card) && [attack, health, maxHealth].every(isAmount) && typeof sick === "boolean";
}

function isWaiting(value: unknown): value is Waiting {
  const { card, sticker, needs, choices } = fieldsOf(value);
  return (
    isCard(card) &&
    (sticker === null || typeof sticker === "string") &&
    (needs === "slot" || TARGETS.some((target) => target === needs && isChosen(target))) &&
    fieldsOf(choices) === choices &&
    Object.values(fieldsOf(choices)).every((choice) => isSlot(choice) || isCamp(choice))
  );
}

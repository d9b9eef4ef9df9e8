/** A match as it stands, which takes the place of its moves in a journal that has grown long. */

import { isCamp, isSlot, SLOTS } from "../../rules/board.js";
import { isChosen, TARGETS } from "../../rules/language/targets.js";
import type { Creature, DrawNotice, HouseRules, Match, Waiting } from "../../rules/match.js";
import { fieldsOf, isAbility, isAmount, isCard, isListOf, isPlayer, isWhole } from "./shapes.js";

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
    const state = stateOf(next);
    length += JSON.stringify(state).length;
    if (length > MAX_STATES_LENGTH && states.length >= MIN_STATES) break;
    states.push(state);
  }
  return states;
}

function stateOf(match: Match): MatchState {
  const { phase, player, turn, mana, health, board, attackers, spent, extraCards, drawNotices, waiting, winner } =
    match;
  return { phase, player, turn, mana, health, board, attackers, spent, extraCards, drawNotices, waiting, winner };
}

/** The reverse of `statesOf`. Returns null if there are no states. */
export function matchFrom(states: readonly MatchState[], houseRules: HouseRules): Match | null {
  return states.reduceRight<Match | null>((earlier, state) => ({ ...state, houseRules, earlier }), null);
}

export function isMatchState(value: unknown): value is MatchState {
  const { phase, player, turn, mana, health, board, attackers, spent, waiting, winner } = fieldsOf(value);
  const { extraCards = [0, 0], drawNotices = [] } = fieldsOf(value);
  return (
    PHASES.some((known) => known === phase) &&
    isPlayer(player) &&
    isWhole(turn, 1) &&
    isAmount(mana) &&
    isPair(health) &&
    isPair(extraCards) &&
    isListOf(drawNotices, isDrawNotice) &&
    isListOf(board, (creature) => creature === null || isCreature(creature)) &&
    board.length === SLOTS.length &&
    isListOf(attackers, isSlot) &&
    isListOf(spent, (sticker) => typeof sticker === "string") &&
    (waiting === null || isWaiting(waiting)) &&
    (phase === "over" ? isPlayer(winner) : winner === null)
  );
}

function isPair(value: unknown): value is [number, number] {
  return isListOf(value, isAmount) && value.length === 2;
}

function isDrawNotice(value: unknown): value is DrawNotice {
  const { player, count, cardName } = fieldsOf(value);
  return isPlayer(player) && isWhole(count, 1) && typeof cardName === "string";
}

function isCreature(value: unknown): value is Creature {
  const { card, attack, health, maxHealth, sick, frozen = false, willFreeze = false } = fieldsOf(value);
  const { abilities = [], lastingAbilities = [], attackParts } = fieldsOf(value);
  const { lasting, thisTurn, auras } = fieldsOf(attackParts);
  return (
    isCard(card) &&
    [attack, health, maxHealth].every(isAmount) &&
    [sick, frozen, willFreeze].every((flag) => typeof flag === "boolean") &&
    isListOf(abilities, isAbility) &&
    isListOf(lastingAbilities, isAbility) &&
    (attackParts === undefined || [lasting, thisTurn, auras].every(Number.isInteger))
  );
}

function isWaiting(value: unknown): value is Waiting {
  const { card, sticker, needs, choices, slot } = fieldsOf(value);
  return (
    isCard(card) &&
    (sticker === null || typeof sticker === "string") &&
    (needs === "slot" || TARGETS.some((target) => target === needs && isChosen(target))) &&
    (slot === undefined || isSlot(slot)) &&
    fieldsOf(choices) === choices &&
    Object.values(fieldsOf(choices)).every((choice) => isSlot(choice) || isCamp(choice))
  );
}

/** What a play is worth to the player whose turn it is, in points of a creature's health. */

import { opponentOf } from "../rules/board.js";
import type { Card, Effect } from "../rules/card.js";
import { type Body, bodyWorth } from "../rules/language/body.js";
import { type ChosenTarget, isChosen, type Target, targetOf } from "../rules/language/targets.js";
import { type Trigger, triggerOf } from "../rules/language/triggers.js";
import { verbOf } from "../rules/language/verbs.js";
import { type Match, newCreature, sideIn } from "../rules/match.js";

/** Slots in a camp, and on a side. The bot reads the board by index, because slot names would be far slower. */
export const CAMP_SIZE = 4;
export const SIDE_SIZE = 12;

export const WIN = 1e6;

export interface Aim {
  /** The board index of the creature, or of its camp's first slot; -1 if there is nothing to choose. */
  readonly index: number;
  readonly worth: number;
}

/** The board index of the first slot of the player's own side, or of the opponent's. */
export function sideStart({ player }: Match, own: boolean): number {
  return (player === 1) === own ? 0 : SIDE_SIZE;
}

export function cardWorth(match: Match, card: Card): number {
  let worth = card.type === "creature" ? bodyWorth(card) : 0;
  let dependsOnLane = false;
  for (const effect of card.effects) {
    const { target, trigger } = effect;
    const { reach, pickedBy } = targetOf(target);
    if (reach === "player") worth += timesOf(card, trigger) * playerWorth(match, effect);
    else if (pickedBy === "slot") dependsOnLane = true;
    else if (!isFirstOnTarget(card, effect)) continue;
    else if (isChosen(target)) worth += bestAim(match, card, target).worth;
    else worth += timesOf(card, trigger) * sideWorth(match, card, effect);
  }
  if (!dependsOnLane) return worth;
  return worth + Math.max(...[0, 1, 2].map((lane) => laneWorth(match, card, lane * CAMP_SIZE)));
}

/** The worth of a creature's effects on itself, its camp and the facing one. `lane` is its camp's index on a side. */
export function laneWorth(match: Match, card: Card, lane: number): number {
  let worth = 0;
  for (const effect of card.effects) {
    const { target, trigger } = effect;
    const { side, reach, pickedBy } = targetOf(target);
    if (pickedBy !== "slot" || !isFirstOnTarget(card, effect)) continue;
    const start = sideStart(match, side === "own") + lane;
    const others = reach === "camp" ? groupWorth(match, card, target, trigger, start, CAMP_SIZE) : undefined;
    const own = side === "own" ? worthToItself(card, effect) : 0;
    worth += timesOf(card, trigger) * ((others ?? 0) + own);
  }
  return worth;
}

/** The best choice for one of a card's targets. */
export function bestAim(match: Match, card: Card, target: ChosenTarget): Aim {
  const { side, reach } = targetOf(target);
  const size = reach === "camp" ? CAMP_SIZE : 1;
  const start = side === "both" ? 0 : sideStart(match, side === "own");
  const end = side === "both" ? 2 * SIDE_SIZE : start + SIDE_SIZE;
  let best = -1;
  let bestWorth = 0;
  for (let index = start; index < end; index += size) {
    const worth = groupWorth(match, card, target, undefined, index, size);
    if (worth === undefined || (best >= 0 && worth <= bestWorth)) continue;
    best = index;
    bestWorth = worth;
  }
  return { index: best, worth: bestWorth };
}

function timesOf(card: Card, trigger: Trigger | undefined): number {
  return trigger ? triggerOf(trigger).times(card) : 1;
}

/** The clauses with one target and trigger are weighed together, when the first of them is met. */
function isFirstOnTarget({ effects }: Card, effect: Effect): boolean {
  for (const other of effects) {
    if (other.target === effect.target && other.trigger === effect.trigger) return other === effect;
  }
  return false;
}

function playerWorth(match: Match, effect: Effect): number {
  const own = effect.target === "self";
  const rule = verbOf(effect.verb).onPlayer;
  if (!rule) return 0;
  const before = sideIn(match, own ? match.player : opponentOf(match.player));
  const after = rule.apply(before, effect);
  // Losing outweighs winning, so that a card which would do both stays in the hand.
  if (after.health === 0) return own ? -2 * WIN : WIN;
  return own ? rule.worth(before, after) : -rule.worth(before, after);
}

/** The worth of the clauses on a whole side, or on both. */
function sideWorth(match: Match, card: Card, effect: Effect): number {
  const { target, trigger } = effect;
  const { side } = targetOf(target);
  if (side !== "both")
    return groupWorth(match, card, target, trigger, sideStart(match, side === "own"), SIDE_SIZE) ?? 0;
  return (groupWorth(match, card, target, trigger, 0, 2 * SIDE_SIZE) ?? 0) + worthToItself(card, effect);
}

/** What a creature that is yet to be laid gains from its own clauses. */
function worthToItself(card: Card, { target, trigger }: Effect): number {
  const isDeadByThen =
    trigger && triggerOf(trigger).fires?.({ moment: "death", isInvolved: true, isOwnersTurn: false });
  return card.type === "spell" || isDeadByThen ? 0 : gain(newCreature(card), card, target, trigger, true);
}

/** The worth of a card's clauses on `size` slots from `start`, or `undefined` if they are all empty. */
function groupWorth(
  match: Match,
  card: Card,
  target: Target,
  trigger: Trigger | undefined,
  start: number,
  size: number,
): number | undefined {
  let worth: number | undefined;
  for (let index = start; index < start + size; index++) {
    const creature = match.board[index];
    if (!creature) continue;
    const own = index < SIDE_SIZE === (match.player === 1);
    worth = (worth ?? 0) + (own ? 1 : -1) * gain(creature, card, target, trigger, own);
  }
  return worth;
}

/** What the creature's owner gains from the card's clauses with that target and trigger. */
function gain(creature: Body, { effects }: Card, target: Target, trigger: Trigger | undefined, own: boolean): number {
  let body = creature;
  let worth = 0;
  for (const effect of effects) {
    if (effect.target !== target || effect.trigger !== trigger) continue;
    const rule = verbOf(effect.verb).onCreature;
    if (!rule) continue;
    const after = rule.apply(body, effect);
    if (after.health === 0) return -bodyWorth(creature);
    // What an enemy has only in this turn changes nothing, because it does not attack in it.
    if (own || !effect.thisTurn) worth += rule.worth(body, after, effect);
    body = after;
  }
  const dealtBefore = creature.sick ? 0 : creature.attack;
  const dealtAfter = body.sick ? 0 : body.attack;
  // A point of attack that is dealt in this very turn is worth half a point more.
  return own ? worth + (dealtAfter - dealtBefore) / 2 : worth;
}

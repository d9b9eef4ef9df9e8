/** Where the bot lays a creature. */

import { seatOf } from "../rules/board.js";
import { type Card, hasTrigger } from "../rules/card.js";
import { abilityOf, type Holder } from "../rules/language/abilities.js";
import { triggerOf } from "../rules/language/triggers.js";
import type { Match } from "../rules/match.js";
import { CAMP_SIZE, laneWorth, SIDE_SIZE, sideStart } from "./worth.js";

/** The board index of the best empty slot, or -1 if the player's side is full. */
export function bestSlot(match: Match, card: Card): number {
  const own = sideStart(match, true);
  const enemy = sideStart(match, false);
  const life = match.health[seatOf(match.player)];
  let unblocked = 0;
  for (let lane = 0; lane < SIDE_SIZE; lane += CAMP_SIZE) unblocked += breach(match, enemy + lane, own + lane, 0);
  const danger = unblocked >= life ? 10 : (2 * unblocked) / life;

  let best = -1;
  let bestWorth = -Infinity;
  for (let lane = 0; lane < SIDE_SIZE; lane += CAMP_SIZE) {
    const slot = freeSlot(match, own + lane, card);
    if (slot < 0) continue;
    const incoming = breach(match, enemy + lane, own + lane, 0);
    const blockable = Math.max(incoming - bypassingPower(match, enemy + lane, own + lane, card), 0);
    const blocked = Math.min(blockable, card.health);
    // A creature that lives to attack is worth most where its blow destroys others or gets through.
    const getsThrough = bypasses(match, card, enemy + lane)
      ? card.attack
      : breach(match, own + lane, enemy + lane, card.attack);
    const dealt = getsThrough / 4 + (power(match, enemy + lane) > 0 ? card.attack : 0);
    const worth = danger * blocked + (blockable >= card.health ? -card.attack : dealt) + laneWorth(match, card, lane);
    if (worth <= bestWorth) continue;
    best = slot;
    bestWorth = worth;
  }
  return best;
}

/** An empty slot of the camp, or -1. Sturdy creatures go where damage falls first, and fragile ones behind them. */
function freeSlot({ board }: Match, camp: number, card: Card): number {
  const goesInFront = card.health > card.attack && !isWorthShielding(card);
  for (let place = 0; place < CAMP_SIZE; place++) {
    const index = camp + (goesInFront ? place : CAMP_SIZE - 1 - place);
    if (!board[index]) return index;
  }
  return -1;
}

/** Whether it has a sentence that goes on paying for as long as it lives. */
function isWorthShielding(card: Card): boolean {
  return hasTrigger(card) && card.effects.some(({ trigger }) => trigger && triggerOf(trigger).times(card) >= 1);
}

/** Whether an attacker's power would go past a camp, with any newcomer in it. */
function bypasses({ board }: Match, { abilities }: Holder, camp: number, newcomer?: Card): boolean {
  if (!abilities) return false;
  const defenders: Holder[] = board.slice(camp, camp + CAMP_SIZE).filter((creature) => creature !== null);
  if (newcomer) defenders.push(newcomer);
  return abilities.some(({ name }) => abilityOf(name).bypasses?.(defenders));
}

/** The summed attack of those in a camp who would go past the defending one. */
function bypassingPower(match: Match, attacking: number, defending: number, newcomer?: Card): number {
  let sum = 0;
  for (let index = attacking; index < attacking + CAMP_SIZE; index++) {
    const creature = match.board[index];
    if (creature?.abilities && bypasses(match, creature, defending, newcomer)) sum += creature.attack;
  }
  return sum;
}

/** The summed attack of a camp's creatures. */
function power({ board }: Match, camp: number): number {
  let sum = 0;
  for (let index = camp; index < camp + CAMP_SIZE; index++) sum += board[index]?.attack ?? 0;
  return sum;
}

/** The damage that would pass through the defending camp to its player. */
function breach(match: Match, attacking: number, defending: number, extraPower: number): number {
  const bypassing = bypassingPower(match, attacking, defending);
  let rest = power(match, attacking) + extraPower - bypassing;
  for (let index = defending; index < defending + CAMP_SIZE; index++) rest -= match.board[index]?.health ?? 0;
  return bypassing + Math.max(rest, 0);
}

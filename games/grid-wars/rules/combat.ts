/** The defense phase. */

import { Battlefield } from "./battlefield.js";
import { type Lane, LANES, opponentOf, type Slot, slotsIn } from "./board.js";
import type { Card } from "./card.js";
import { creatureAt, type Match } from "./match.js";
import type { Clash, Hit, Step } from "./moves.js";

export function resolveAttack(match: Match): Step {
  const field = new Battlefield({ ...match, phase: "defense", attackers: [], earlier: null });
  const clashes: Clash[] = [];
  for (const lane of match.attackers.length > 0 ? LANES : []) {
    const clash = fight(match, field, lane);
    if (clash) clashes.push(clash);
    if (field.loser) break;
  }
  return field.settle(clashes);
}

function fight(match: Match, field: Battlefield, lane: Lane): Clash | undefined {
  const { player } = match;
  const attackers: { slot: Slot; card: Card }[] = [];
  let power = 0;
  for (const slot of slotsIn(`${player}${lane}`)) {
    const creature = match.attackers.includes(slot) && creatureAt(match, slot);
    if (!creature) continue;
    attackers.push({ slot, card: creature.card });
    power += creature.attack;
  }
  if (attackers.length === 0) return undefined;

  const defender = opponentOf(player);
  const hits: Hit[] = [];
  let amount = power;
  for (const slot of slotsIn(`${defender}${lane}`)) {
    const hit = amount > 0 && field.affectCreature(slot, { verb: "damage", amount });
    if (!hit) continue;
    hits.push(hit);
    amount -= hit.amount;
  }
  if (amount > 0) hits.push(field.affectPlayer(defender, { verb: "damage", amount }));
  return { type: "clash", player, lane, power, attackers, hits };
}

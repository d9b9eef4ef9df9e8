/** The slots and camps as the screen shows them, with what the turned creatures would do. */

import { type Camp, campOf, CAMPS, type Player, type Slot, SLOTS, slotsIn } from "../rules/board.js";
import { resolveAttack } from "../rules/combat.js";
import { creatureAt, type Match } from "../rules/match.js";
import { candidates, emptySlots } from "../rules/targets.js";
import { cardView } from "./card-view.js";
import type { Table } from "./table.js";
import type { CampView, SlotView } from "./view.js";

export type IncomingDamage = ReadonlyMap<Slot | Player, number>;

export function previewDamage(match: Match | undefined, table: Table): IncomingDamage {
  const damage = new Map<Slot | Player, number>();
  if (match?.phase !== "attack") return damage;
  for (const event of resolveAttack({ ...match, attackers: table.attackers(match) }).events) {
    if (event.type !== "clash") continue;
    for (const { target, amount } of event.hits) damage.set(target, (damage.get(target) ?? 0) + amount);
  }
  return damage;
}

export function slotViews(match: Match | undefined, table: Table, damage: IncomingDamage): Record<Slot, SlotView> {
  const problems = table.problems(match);
  const targets = targetsOf(match, table);
  const vacancies = match?.waiting?.needs === "slot" ? emptySlots(match) : [];
  return recordOf(SLOTS, (slot): SlotView => {
    const creature = match && creatureAt(match, slot);
    const problem = problems.get(slot);
    const isTarget = creature && (targets.includes(slot) || targets.includes(campOf(slot)));
    const isVacant = !problem && !table.isBots(slot) && vacancies.includes(slot);
    return {
      creature: creature ? { ...creature, card: cardView(creature.card) } : undefined,
      turned: table.isTurned(match, slot),
      incomingDamage: damage.get(slot) ?? 0,
      invitation: isTarget ? "target" : isVacant ? "lay" : undefined,
      problem,
      byTouch: table.isByTouch(slot) && !table.isBots(slot),
    };
  });
}

export function campViews(match: Match | undefined, table: Table): Record<Camp, CampView> {
  const targets = targetsOf(match, table);
  const attackers = match ? table.attackers(match) : [];
  const attackOf = (slot: Slot): number =>
    match && attackers.includes(slot) ? (creatureAt(match, slot)?.attack ?? 0) : 0;
  return recordOf(CAMPS, (camp) => ({
    targetable: targets.includes(camp),
    power: slotsIn(camp).reduce((sum, slot) => sum + attackOf(slot), 0),
  }));
}

/** What a person is invited to touch. */
function targetsOf(match: Match | undefined, table: Table): (Slot | Camp)[] {
  if (!match?.waiting || match.waiting.needs === "slot" || table.bots.includes(match.player)) return [];
  return candidates(match, match.waiting.needs);
}

function recordOf<Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

/** The slots and camps as the screen shows them, with what the turned creatures would do. */

import { type Camp, campIn, campOf, CAMPS, type Player, type Slot, SLOTS, slotsIn } from "../rules/board.js";
import { resolveAttack } from "../rules/combat.js";
import { verbOf } from "../rules/language/verbs.js";
import { creatureAt, type Match } from "../rules/match.js";
import { candidates, emptySlots } from "../rules/targets.js";
import { creatureView } from "./card-view.js";
import type { SensedBoard } from "./sensed-board.js";
import type { CampView, SlotView } from "./view.js";

export type IncomingDamage = ReadonlyMap<Slot | Player, number>;

/** What pressing the button would do now. */
export interface Preview {
  readonly damage: IncomingDamage;
  /** Of each camp that would attack. */
  readonly power: ReadonlyMap<Camp, number>;
}

/** Plays the attack out on a copy of the match, so that the preview cannot differ from it. */
export function previewAttack(match: Match | undefined, sensedBoard: SensedBoard): Preview {
  const damage = new Map<Slot | Player, number>();
  const power = new Map<Camp, number>();
  if (match?.phase !== "attack") return { damage, power };
  for (const event of resolveAttack({ ...match, attackers: sensedBoard.attackers(match) }).events) {
    if (event.type === "clash") power.set(campIn(event.player, event.lane), event.power);
    const wounds = event.type === "clash" || (event.type === "effect" && verbOf(event.verb).wounds);
    if (!wounds) continue;
    for (const { target, amount } of event.hits) damage.set(target, (damage.get(target) ?? 0) + amount);
  }
  return { damage, power };
}

export function slotViews(
  match: Match | undefined,
  sensedBoard: SensedBoard,
  damage: IncomingDamage,
): Record<Slot, SlotView> {
  const problems = sensedBoard.problems(match);
  const targets = targetsOf(match, sensedBoard);
  const vacancies = match?.waiting?.needs === "slot" ? emptySlots(match) : [];
  return recordOf(SLOTS, (slot): SlotView => {
    const creature = match && creatureAt(match, slot);
    const problem = problems.get(slot);
    const isTarget = creature && (targets.includes(slot) || targets.includes(campOf(slot)));
    const isVacant = !problem && !sensedBoard.isBots(slot) && vacancies.includes(slot);
    let invitation: SlotView["invitation"];
    if (isTarget) invitation = "target";
    else if (isVacant) invitation = "lay";
    return {
      creature: creature ? creatureView(creature) : undefined,
      turned: sensedBoard.isTurned(match, slot),
      incomingDamage: damage.get(slot) ?? 0,
      invitation,
      problem,
      byTouch: sensedBoard.isByTouch(slot) && !sensedBoard.isBots(slot),
    };
  });
}

export function campViews(
  match: Match | undefined,
  sensedBoard: SensedBoard,
  { power }: Preview,
): Record<Camp, CampView> {
  const targets = targetsOf(match, sensedBoard);
  const attackers = match ? sensedBoard.attackers(match) : [];
  const attackOf = (slot: Slot): number =>
    match && attackers.includes(slot) ? (creatureAt(match, slot)?.attack ?? 0) : 0;
  return recordOf(CAMPS, (camp) => ({
    targetable: targets.includes(camp),
    // A camp is missing from the preview if the match would end, or its attackers die, before its lane.
    power: power.get(camp) ?? slotsIn(camp).reduce((sum, slot) => sum + attackOf(slot), 0),
  }));
}

/** What a person is invited to touch. */
function targetsOf(match: Match | undefined, sensedBoard: SensedBoard): (Slot | Camp)[] {
  if (!match?.waiting || match.waiting.needs === "slot" || sensedBoard.bots.includes(match.player)) return [];
  return candidates(match, match.waiting.needs);
}

function recordOf<Key extends string, Value>(keys: readonly Key[], valueOf: (key: Key) => Value): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

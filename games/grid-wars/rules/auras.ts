/** Auras: the `while alive` sentences, which change attack for as long as their creature lives. */

import type { Battlefield, Placed } from "./battlefield.js";
import { indexOf, ownerOf, type Slot, SLOTS } from "./board.js";
import { type Card, hasTrigger } from "./card.js";
import { changeAttack } from "./language/body.js";
import { triggerOf } from "./language/triggers.js";
import { effectEvent, type Hit, type Source } from "./moves.js";
import { slotsReached } from "./targets.js";

/** Puts a creature that has just been laid under the auras that are there, and begins its own. */
export function beginAuras(field: Battlefield, laid: Slot): void {
  field.board.forEach((creature, index) => {
    if (!creature || !hasTrigger(creature.card)) return;
    const slot = SLOTS[index] as Slot;
    shift(field, slot, creature.card, "begin", slot === laid ? SLOTS : [laid]);
  });
}

export function endAuras(field: Battlefield, dead: readonly Placed[]): void {
  for (const { slot, creature } of dead) shift(field, slot, creature.card, "end", SLOTS);
}

/** Begins or ends one card's auras, for the creatures that they reach among those in `slots`. */
function shift(field: Battlefield, home: Slot, card: Card, change: "begin" | "end", slots: readonly Slot[]): void {
  for (const effect of card.effects) {
    if (!effect.trigger || !triggerOf(effect.trigger).isAura) continue;
    const source: Source = { player: ownerOf(home), card, slot: home };
    const hits: Hit[] = [];
    for (const slot of slotsReached(source, effect.target, {})) {
      const before = field.board[indexOf(slot)];
      if (!before || !slots.includes(slot)) continue;
      const after = changeAttack(before, "auras", change === "begin" ? effect.amount : -effect.amount);
      field.board[indexOf(slot)] = after;
      hits.push({ target: slot, amount: after.attack - before.attack, card: before.card, destroyed: false });
    }
    if (hits.length === 0) continue;
    const event = effectEvent(source, effect, hits);
    field.events.push(change === "end" ? { ...event, ended: true } : event);
  }
}

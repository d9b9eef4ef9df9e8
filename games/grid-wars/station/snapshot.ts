import { type Player, seatOf, type Slot, SLOTS } from "../rules/board.js";
import type { Phase, StationView } from "./view.js";

/** What a scenario's `show` prints. */
export type Snapshot = {
  readonly phase: Phase;
  readonly player: Player;
  readonly mana: number;
  readonly health: readonly [number, number];
  readonly slots: Partial<Record<Slot, { readonly name: string; readonly attack: number; readonly health: number }>>;
  readonly prompt: string;
  readonly winner: Player | null;
};

export function snapshotOf(view: StationView): Snapshot {
  const { phase, player, sides, winner } = view;
  const slots: Snapshot["slots"] = {};
  for (const slot of SLOTS) {
    const { creature } = view.slots[slot];
    if (creature) slots[slot] = { name: creature.card.name, attack: creature.attack, health: creature.health };
  }
  const { mana, prompt } = sides[seatOf(player)];
  return { phase, player, mana, health: [sides[0].health, sides[1].health], slots, prompt, winner };
}

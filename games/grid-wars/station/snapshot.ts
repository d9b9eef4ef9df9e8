import { type Player, seatOf, type Slot, SLOTS } from "../rules/board.js";
import type { MatchView } from "./match-view.js";
import { botsIn, personAt } from "./seats.js";
import type { Phase } from "./view.js";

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

export function snapshotOf(view: MatchView): Snapshot {
  const { phase, player, sides, winner } = view;
  const slots: Snapshot["slots"] = {};
  for (const slot of SLOTS) {
    const { creature } = view.slots[slot];
    if (creature) slots[slot] = { name: creature.card.name, attack: creature.attack, health: creature.health };
  }
  const { mana } = sides[seatOf(player)];
  const { prompt } = sides[seatOf(personAt(player, botsIn(view)))];
  return { phase, player, mana, health: [sides[0].health, sides[1].health], slots, prompt, winner };
}

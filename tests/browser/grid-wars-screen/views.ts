import { CAMPS, SLOTS, type Slot } from "../../../games/grid-wars/rules/board.js";
import type { CardView, SideView, SlotView, StationView } from "../../../games/grid-wars/station/view.js";

export const card = (changes: Partial<CardView> = {}): CardView => ({
  name: "Marsh Wolf",
  type: "creature",
  cost: 2,
  attack: 3,
  health: 2,
  text: "",
  art: "wolf-head",
  ...changes,
});

export const creature = (shown = card(), sick = false) => ({
  card: shown,
  attack: shown.attack,
  health: shown.health,
  maxHealth: shown.health,
  sick,
});

export const side = (changes: Partial<SideView> = {}): SideView => ({
  health: 20,
  maxHealth: 20,
  mana: 2,
  maxMana: 3,
  incomingDamage: 0,
  prompt: "Scan a card.",
  warning: false,
  buttons: [],
  ...changes,
});

/** Player 1's placement phase, on an empty board. */
export function view(changes: Partial<StationView> = {}, slots: Partial<Record<Slot, Partial<SlotView>>> = {}) {
  return {
    phase: "placement",
    player: 1,
    winner: null,
    sides: [side(), side()],
    slots: Object.fromEntries(
      SLOTS.map((slot) => [slot, { turned: false, incomingDamage: 0, byTouch: false, ...slots[slot] }]),
    ),
    camps: Object.fromEntries(CAMPS.map((camp) => [camp, { targetable: false, power: 0 }])),
    alerts: [],
    cues: [],
    ...changes,
  } as StationView;
}

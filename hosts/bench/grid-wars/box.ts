import { SLOTS, type Slot } from "../../../games/grid-wars/rules/board.js";
import type { SlotMap } from "../../../games/grid-wars/station/ports.js";
import { REFLECTANCE, type IrBoard } from "../../../hardware/virtual/optics/ir-board.js";

export type Lie = "off" | "straight" | "turned";

/** How the virtual box happens to be wired. It is scrambled, so that no code can come to rely on an order. */
export const BOX_WIRING = Object.fromEntries(
  SLOTS.map((slot, index) => [slot, { presence: (22 * index + 3) % 48, turn: (22 * index + 14) % 48 }]),
) as SlotMap;

/** The 24 slots, and how a card lies in each. */
export class Box {
  readonly #sensors: IrBoard;
  readonly #cards = new Map<Slot, { lie: Lie; reflectance: number }>();

  constructor(sensors: IrBoard) {
    this.#sensors = sensors;
  }

  lie(slot: Slot): Lie {
    return this.#cards.get(slot)?.lie ?? "off";
  }

  /** A card that is already there keeps its colour. */
  move(slot: Slot, lie: Lie, dark = false): void {
    const kept = this.lie(slot) === "off" ? REFLECTANCE.pale : (this.#cards.get(slot)?.reflectance ?? 0);
    this.#cards.set(slot, { lie, reflectance: dark ? REFLECTANCE.dark : kept });
    this.setHand(slot, false);
  }

  /** A hand covers whichever of the slot's sensors no card does. */
  setHand(slot: Slot, over: boolean): void {
    const { lie = "off", reflectance = 0 } = this.#cards.get(slot) ?? {};
    const bare = over ? REFLECTANCE.hand : 0;
    this.#sensors.cover(BOX_WIRING[slot].presence, lie === "off" ? bare : reflectance);
    this.#sensors.cover(BOX_WIRING[slot].turn, lie === "turned" ? reflectance : bare);
  }
}

import { isSlot, type Slot } from "../../rules/board.js";
import { type HouseRules, STANDARD_RULES } from "../../rules/match.js";
import type { SlotMap, StationStore } from "../ports.js";
import { check, FORMAT, isHouseRules, isListOf, isSlotMap, parseVersioned } from "./shapes.js";
import { StoredText } from "./stored-text.js";

export interface SettingValues {
  /** For the next match. */
  readonly houseRules: HouseRules;
  readonly slotMap: SlotMap | null;
  readonly touchSlots: readonly Slot[];
  /** The name of the set that was last chosen on the screen. */
  readonly cardSet?: string;
}

export class Settings {
  readonly file: StoredText;
  #values: SettingValues = { houseRules: STANDARD_RULES, slotMap: null, touchSlots: [] };

  constructor(store: StationStore) {
    this.file = new StoredText(store, "settings");
    this.file.load((text) => {
      const { houseRules, slotMap, touchSlots, cardSet } = parseVersioned(text);
      check(isHouseRules(houseRules) && (slotMap === null || isSlotMap(slotMap)) && isListOf(touchSlots, isSlot));
      check(cardSet === undefined || typeof cardSet === "string");
      this.#values = { houseRules, slotMap, touchSlots, cardSet };
    });
  }

  get values(): SettingValues {
    return this.#values;
  }

  change(changes: Partial<SettingValues>): void {
    this.#values = { ...this.#values, ...changes };
    this.file.write(`${JSON.stringify({ format: FORMAT, ...this.#values })}\n`);
  }
}

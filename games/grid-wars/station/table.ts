import { ownerOf, type Player, type Slot, SLOTS } from "../rules/board.js";
import { creatureAt, type Match } from "../rules/match.js";
import { possibleAttackers } from "../rules/rules.js";
import type { HubState } from "./ports.js";
import type { Settings } from "./stored/settings.js";
import type { SlotView } from "./view.js";

export type Problem = NonNullable<SlotView["problem"]>;
type Lie = "empty" | "straight" | "turned";

/** The real cards, as far as the sensors tell, and where they disagree with the match. */
export class Table {
  readonly #settings: Settings;
  readonly #bots: () => readonly Player[];
  #hub: HubState = { connected: false, readerWorks: false, calibrated: false, covered: [], failed: [] };
  /** The last readings that could be trusted. */
  #covered: readonly boolean[] | undefined;

  constructor(settings: Settings, bots: () => readonly Player[]) {
    this.#bots = bots;
    this.#settings = settings;
  }

  get hub(): HubState {
    return this.#hub;
  }

  get bots(): readonly Player[] {
    return this.#bots();
  }

  get readerHasFailed(): boolean {
    return this.#hub.connected && !this.#hub.readerWorks;
  }

  /** Why the table cannot be checked, if it cannot. */
  get blindness(): string | undefined {
    if (!this.#hub.connected) return "The hub is not connected. Check its USB cable.";
    if (SLOTS.every((slot) => this.isByTouch(slot))) return undefined;
    if (!this.#hub.calibrated) return "The sensors are not calibrated. Hold a finger on the screen for the set-up.";
    if (!this.#settings.values.slotMap) return "The slots are not learnt. Hold a finger on the screen for the set-up.";
    return undefined;
  }

  /** Slots that still rely on a failed sensor. */
  get failedSlots(): Slot[] {
    const { slotMap } = this.#settings.values;
    if (!slotMap) return [];
    const { failed } = this.#hub;
    return SLOTS.filter(
      (slot) => !this.isByTouch(slot) && [slotMap[slot].presence, slotMap[slot].turn].some((sensor) => failed[sensor]),
    );
  }

  /** The first readings move nothing: a card found lying there at power-on has not just been laid. */
  update(hub: HubState): { moved: boolean; laid: Slot[] } {
    const before = SLOTS.map((slot) => this.#sensed(slot));
    this.#hub = hub;
    if (hub.connected && hub.calibrated) this.#covered = [...hub.covered];
    return {
      moved: SLOTS.some((slot, index) => before[index] !== this.#sensed(slot)),
      laid: SLOTS.filter((slot, index) => before[index] === "empty" && this.#sensed(slot) !== "empty"),
    };
  }

  isByTouch(slot: Slot): boolean {
    return this.#settings.values.touchSlots.includes(slot);
  }

  /** A bot's creatures have no real cards, so any card in its slots is a stray. */
  isBots(slot: Slot): boolean {
    return this.bots.includes(ownerOf(slot));
  }

  isTurned(match: Match | undefined, slot: Slot): boolean {
    const lie = this.isBots(slot) ? undefined : this.#sensed(slot);
    return lie ? lie === "turned" : (match?.attackers.includes(slot) ?? false);
  }

  /** The creatures that would attack if the button were pressed now. */
  attackers(match: Match): Slot[] {
    return possibleAttackers(match).filter((slot) => this.isTurned(match, slot));
  }

  problems(match: Match | undefined): Map<Slot, Problem> {
    const problems = new Map<Slot, Problem>();
    for (const slot of SLOTS) {
      const lie = this.#sensed(slot);
      const problem = lie && problemAt(this.isBots(slot) ? undefined : match, slot, lie);
      if (problem) problems.set(slot, problem);
    }
    return problems;
  }

  /** A slot that cannot be sensed is taken to agree with the match. */
  #sensed(slot: Slot): Lie | undefined {
    const sensors = this.#settings.values.slotMap?.[slot];
    if (!sensors || !this.#covered || this.isByTouch(slot)) return undefined;
    if (!this.#covered[sensors.presence]) return "empty";
    return this.#covered[sensors.turn] ? "turned" : "straight";
  }
}

function problemAt(match: Match | undefined, slot: Slot, lie: Lie): Problem | undefined {
  const creature = match && match.phase !== "over" && creatureAt(match, slot);
  if (!creature) return lie === "empty" ? undefined : "remove";
  if (lie === "empty") return "put-back";
  const mustBeStraight = ownerOf(slot) === match.player && (match.phase === "placement" || creature.sick);
  return lie === "turned" && mustBeStraight ? "straighten" : undefined;
}

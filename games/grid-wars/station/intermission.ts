import type { Card } from "../rules/card.js";
import { Demonstration } from "./demonstration.js";
import type { MatchView } from "./match-view.js";

const IDLE_MS = 30_000;
/** A station that has seen a match rests on its result, which the players get longer to look at. */
const AFTER_MATCH_MS = 120_000;

export interface Surroundings {
  /** Whether there is no match, no dialog and no card on the board. */
  isVacant(): boolean;
  showsResult(): boolean;
  cards(): Card[];
  seed(): number;
}

/** Starts a demonstration when the table has been left alone, and ends it when someone comes. */
export class Intermission {
  readonly #around: Surroundings;
  #quietSinceMs: number | undefined;
  #demonstration: Demonstration | undefined;

  constructor(around: Surroundings) {
    this.#around = around;
  }

  /** Returns whether the view changed. */
  tick(nowMs: number): boolean {
    if (this.#demonstration) return this.#demonstration.tick(nowMs);
    this.#quietSinceMs ??= nowMs;
    if (nowMs - this.#quietSinceMs < (this.#around.showsResult() ? AFTER_MATCH_MS : IDLE_MS)) return false;
    this.#quietSinceMs = nowMs;
    const cards = this.#around.cards();
    if (cards.length === 0 || !this.#around.isVacant()) return false;
    this.#demonstration = new Demonstration(cards, this.#around.seed());
    return true;
  }

  interrupt(): void {
    this.#demonstration = this.#quietSinceMs = undefined;
  }

  view(): MatchView | undefined {
    return this.#demonstration?.view();
  }
}

import type { Cue } from "../../../../../../games/grid-wars/station/view.js";

/** Cues with no length answer something that a player has just done, so they never wait their turn. */
const LENGTHS_MS: Readonly<Record<Cue["type"], number>> = {
  scanned: 0,
  refused: 0,
  undone: 0,
  summoned: 600,
  turn: 1200,
  effect: 1400,
  clash: 2000,
  won: 100,
};
/**
 * A turn's clashes fit, with their triggers. Beyond that the players have moved on, and the oldest is dropped. The
 * cues of one move are all kept, however many they are.
 */
const MAX_WAITING = 16;

/** The share of its length that a cue gets, when so many others are waiting. */
function paceWith(waiting: number): number {
  if (waiting > 8) return 0.5;
  return waiting > 2 ? 0.65 : 1;
}

export interface Showing {
  readonly cue: Cue;
  readonly ms: number;
}

/** Picks the new cues out of each view, and shows them one at a time. */
export class CueQueue {
  readonly #onStart: (cue: Cue, pace: number) => void;
  readonly #onChange: () => void;
  #lastSeen: number | undefined;
  #waiting: Cue[] = [];
  #showing: Showing | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(onStart: (cue: Cue, pace: number) => void, onChange: () => void) {
    this.#onStart = onStart;
    this.#onChange = onChange;
  }

  get showing(): Showing | undefined {
    return this.#showing;
  }

  /** Whether the blow that ended a match is still to be seen. */
  get beforeVictory(): boolean {
    return this.#waiting.some(({ type }) => type === "won");
  }

  receive(cues: readonly Cue[]): void {
    const newest = cues.at(-1)?.id ?? -Infinity;
    // What the first view holds is history. A fall in the IDs means that the station has restarted.
    const lastSeen = this.#lastSeen ?? newest;
    const fresh = newest < lastSeen ? cues : cues.filter(({ id }) => id > lastSeen);
    this.#lastSeen = newest;
    for (const cue of fresh) {
      if (LENGTHS_MS[cue.type] === 0) this.#onStart(cue, 1);
      else this.#waiting.push(cue);
    }
    if (fresh.length > 0) this.#waiting = this.#waiting.slice(-Math.max(MAX_WAITING, fresh.length));
    if (!this.#showing && this.#waiting.length > 0) this.#showNext();
  }

  /** The next view counts as the first. */
  reset(): void {
    clearTimeout(this.#timer);
    this.#waiting = [];
    this.#showing = undefined;
    this.#lastSeen = undefined;
  }

  #showNext(): void {
    const cue = this.#waiting.shift();
    const pace = paceWith(this.#waiting.length);
    this.#showing = cue && { cue, ms: LENGTHS_MS[cue.type] * pace };
    if (this.#showing) {
      this.#onStart(this.#showing.cue, pace);
      this.#timer = setTimeout(() => this.#showNext(), this.#showing.ms);
    }
    this.#onChange();
  }
}

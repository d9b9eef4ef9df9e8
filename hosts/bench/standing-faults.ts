import type { Scheduled, VirtualClock } from "../../hardware/virtual/clock.js";

/** The `fault` line that is being performed. */
export interface Cause {
  /** The fault's name and options, as in `cut gpio=19`. */
  readonly description: string;
  /** It lasts until it is cleared, whatever time the fault itself asks for. */
  readonly untilCleared: boolean;
}

interface Standing {
  readonly owner: object;
  readonly key: PropertyKey;
  readonly undo: () => void;
  readonly isOver: () => boolean;
  description: string;
  expiry: Scheduled | undefined;
}

/** The faults that are in force, and how to undo each. */
export class StandingFaults {
  /** The description of the fault that was injected last. */
  latest = "";
  readonly #clock: VirtualClock;
  readonly #standing: Standing[] = [];
  #cause: Cause | undefined;

  constructor(clock: VirtualClock) {
    this.#clock = clock;
  }

  /** The description of each, oldest first. */
  get inForce(): string[] {
    return [...new Set(this.#standing.filter(({ isOver }) => !isOver()).map(({ description }) => description))];
  }

  /** Whatever `injection` holds or changes is put down to this cause. */
  inject(cause: Cause, injection: () => void): void {
    this.latest = cause.description;
    this.#cause = cause;
    try {
      injection();
    } finally {
      this.#cause = undefined;
    }
  }

  /**
   * Calls `undo` after `ms`, or when the fault is cleared. One that is injected again only starts its time again.
   * `isOver` is for a fault that can also end in another way.
   */
  hold(owner: object, key: PropertyKey, undo: () => void, ms?: number, isOver = (): boolean => false): void {
    const earlier = this.#standing.find((fault) => fault.owner === owner && fault.key === key);
    const fault = earlier ?? { owner, key, undo, isOver, description: "", expiry: undefined };
    if (!earlier) this.#standing.push(fault);
    fault.description = this.#cause?.description ?? String(key);
    fault.expiry?.cancel();
    const expires = ms !== undefined && !this.#cause?.untilCleared;
    fault.expiry = expires ? this.#clock.after(ms * 1000, () => this.#end(fault)) : undefined;
  }

  /** Changes a model's settings. The fault is also over once they are healthy again, as when a count has run out. */
  change<Model extends object>(model: Model, changes: Partial<Model>, ms?: number): void {
    for (const key of Object.keys(changes) as (keyof Model)[]) {
      const healthy = model[key];
      const isHealthy = (): boolean => model[key] === healthy;
      this.hold(model, key, () => (model[key] = healthy), ms, isHealthy);
    }
    Object.assign(model, changes);
  }

  /** Ends every fault, or only those whose descriptions start with these words. */
  clear(only?: string): void {
    const isChosen = ({ description }: Standing): boolean =>
      only === undefined || `${description} `.toLowerCase().startsWith(`${only} `.toLowerCase());
    for (const fault of this.#standing.filter(isChosen)) this.#end(fault);
  }

  #end(fault: Standing): void {
    this.#standing.splice(this.#standing.indexOf(fault), 1);
    fault.expiry?.cancel();
    fault.undo();
  }
}

import { UNTIL_CLEARED } from "../lines/fault.js";
import { Options, type AskedOption } from "../lines/options.js";
import { asWord, LineError } from "../lines/words.js";
import type { Session } from "./session.js";

/** A fault that a person can inject. */
export interface OfferedFault {
  readonly name: string;
  readonly summary: string;
  readonly options: readonly AskedOption[];
}

/** One that has been injected, and not yet cleared. */
export interface ListedFault {
  /** Its name and options. */
  readonly description: string;
  readonly atMs: number;
  /** False for one that is over at once, such as a crash, and for one that has run out. */
  readonly isInForce: boolean;
}

/** These end faults, which the list does itself. */
const CURES = ["clear", "mend"];

/** The workbench's faults. Each lasts, and stays on the list, until a person clears it. */
export class FaultList {
  readonly offered: readonly OfferedFault[];
  readonly #session: Session;
  /** When each was injected, by its description. */
  readonly #injected = new Map<string, number>();

  constructor(session: Session) {
    this.#session = session;
    const faults = Object.entries(session.faults).filter(([name]) => !CURES.includes(name));
    this.offered = faults.map(([name, fault]) => {
      const options = new Options([]);
      try {
        fault.prepare(options, session.bench.game.named);
      } catch (error) {
        // A fault that needs an option has asked for it by now.
        if (!(error instanceof LineError)) throw error;
      }
      return { name, summary: fault.summary, options: options.asked };
    });
  }

  get listed(): ListedFault[] {
    const { inForce } = this.#session.bench.faults;
    return [...this.#injected].map(([description, atMs]) => ({
      description,
      atMs,
      isInForce: inForce.includes(description),
    }));
  }

  /** `values` are as they were typed, by key. An empty one is left out. Throws a `LineError` for a bad one. */
  inject({ name, options }: OfferedFault, values: Readonly<Record<string, string>> = {}): void {
    const given = Object.entries(values).filter(([, value]) => value.trim() !== "");
    const words = given.map(([key, value]) => `${key}=${asWord(value.trim())}`);
    const wouldExpire = options.some(({ key, isDuration }) => isDuration && !values[key]?.trim());
    const atMs = this.#session.bench.nowMs;
    this.#session.perform(["fault", name, ...words, ...(wouldExpire ? [UNTIL_CLEARED] : [])].join(" "));
    this.#injected.set(this.#session.bench.faults.latest, atMs);
  }

  clear(description: string): void {
    this.#session.perform(`fault clear only=${asWord(description)}`);
    this.#injected.delete(description);
  }

  clearAll(): void {
    this.#session.perform("fault clear");
    this.#injected.clear();
  }
}

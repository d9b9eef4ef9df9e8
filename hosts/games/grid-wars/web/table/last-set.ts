import { browserStore } from "../../../../web/browser-store.js";

const KEY = "cardware.grid-wars.last-set";

/** The card set that people last had at the table. Watch has a new table of its own, and learns the choice from here. */
export class LastSet {
  #name = browserStore.getItem(KEY) ?? undefined;

  get name(): string | undefined {
    return this.#name;
  }

  remember(name: string | undefined): void {
    if (name === undefined || name === this.#name) return;
    this.#name = name;
    try {
      browserStore.setItem(KEY, name);
    } catch {
      // Storage is forbidden or full, so Watch plays the first set.
    }
  }
}

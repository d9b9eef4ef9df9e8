import type { StationStore } from "../ports.js";
import { causeOf, type StoredText } from "./stored-text.js";

const RETRY_MS = 1000;

/** Watches over the stored texts while the store fails, as on a full disk, and saves them once it works again. */
export class SaveKeeper {
  readonly #store: StationStore;
  readonly #files: readonly StoredText[];
  /** Why the store has taken no write since the start. */
  #startFailure: string | undefined;
  #retryAtMs = 0;

  constructor(store: StationStore, files: readonly StoredText[]) {
    this.#store = store;
    this.#files = files;
    this.#probe();
  }

  get alerts(): string[] {
    const alerts = this.#files.flatMap((file) => file.alerts);
    // A text that could not be saved gives the cause itself.
    if (this.#startFailure === undefined || this.#files.some((file) => !file.isSaved)) return alerts;
    return [...alerts, `Storage has failed, so nothing can be saved yet: ${this.#startFailure}`];
  }

  /** Tries again what has failed. Returns whether the alerts changed. */
  tick(nowMs: number): boolean {
    if (nowMs < this.#retryAtMs) return false;
    this.#retryAtMs = nowMs + RETRY_MS;
    const before = this.alerts.join();
    if (this.#startFailure !== undefined) this.#probe();
    for (const file of this.#files) file.retry();
    return this.alerts.join() !== before;
  }

  #probe(): void {
    try {
      this.#store.probe?.();
      this.#startFailure = undefined;
    } catch (error) {
      this.#startFailure = causeOf(error);
    }
  }
}

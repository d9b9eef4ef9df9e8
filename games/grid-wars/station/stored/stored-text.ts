import type { StationStore } from "../ports.js";
import { NewerFormatError } from "./shapes.js";

/** One text in the store. It turns failures into alerts, and never writes over what it could not understand. */
export class StoredText {
  readonly #store: StationStore;
  readonly #name: string;
  /** Why the stored text was not understood. */
  #fault: string | undefined;
  #copyName: string | undefined;
  #saveFailure: string | undefined;

  constructor(store: StationStore, name: string) {
    this.#store = store;
    this.#name = name;
  }

  get alerts(): string[] {
    const alerts: string[] = [];
    if (this.#fault) {
      const copy = this.#copyName ? `A copy is kept as "${this.#copyName}"` : "It will be copied before it is replaced";
      alerts.push(`The stored file "${this.#name}" ${this.#fault}. ${copy}.`);
    }
    if (this.#saveFailure !== undefined) {
      alerts.push(`Storage failed, so a power cut would lose changes to "${this.#name}": ${this.#saveFailure}`);
    }
    return alerts;
  }

  /** `decode` throws if the text is no good. It is not called if there is none. */
  load(decode: (text: string) => void): void {
    let fault = "could not be read";
    try {
      const text = this.#store.read(this.#name);
      fault = "is damaged";
      if (text !== undefined) decode(text);
    } catch (error) {
      this.#fault = error instanceof NewerFormatError ? "is from a newer version" : fault;
    }
  }

  /** Returns whether the text is now stored, as does `append`. */
  write(text: string): boolean {
    return this.#attempt(() => {
      if (this.#fault && !this.#copyName) this.#setAside();
      this.#store.write(this.#name, text);
    });
  }

  append(text: string): boolean {
    return this.#attempt(() => this.#store.append(this.#name, text));
  }

  #setAside(): void {
    const text = this.#store.read(this.#name);
    if (text === undefined) {
      this.#fault = undefined;
      return;
    }
    for (let number = 1; !this.#copyName; number++) {
      const name = `${this.#name}-unreadable-${number}`;
      if (this.#store.read(name) !== undefined) continue;
      this.#store.write(name, text);
      this.#copyName = name;
    }
  }

  #attempt(save: () => void): boolean {
    try {
      save();
      this.#saveFailure = undefined;
    } catch (error) {
      this.#saveFailure = error instanceof Error ? error.message : String(error);
    }
    return this.#saveFailure === undefined;
  }
}

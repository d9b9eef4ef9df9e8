import type { StationStore } from "../ports.js";
import { FORMAT, isNewer } from "./shapes.js";

/** The longest text that is read back, and so the longest that is written. It holds over 40,000 stickers. */
const MAX_TEXT_LENGTH = 2_000_000;

/** One text in the store. It turns failures into alerts, and never writes over what it could not understand. */
export class StoredText {
  readonly #store: StationStore;
  #name: string;
  /** The text's original name, if a newer version's text was found under it. */
  #newerTextName: string | undefined;
  /** Why the stored text was not understood. */
  #fault: string | undefined;
  #copyName: string | undefined;
  /** The text that the store should hold and does not, and why. */
  #unsaved: { readonly text: string; readonly cause: string } | undefined;

  constructor(store: StationStore, name: string) {
    this.#store = store;
    this.#name = name;
  }

  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  get alerts(): string[] {
    const alerts: string[] = [];
    if (this.#newerTextName) {
      alerts.push(
        `The stored file "${this.#newerTextName}" is from a newer version, and is left alone. "${this.#name}" is used instead.`,
      );
    }
    if (this.#fault) {
      const copy = this.#copyName ? `A copy is kept as "${this.#copyName}"` : "It will be copied before it is replaced";
      alerts.push(`The stored file "${this.#name}" ${this.#fault}. ${copy}.`);
    }
    if (this.#unsaved) {
      alerts.push(`Storage failed, so a power cut would lose changes to "${this.#name}": ${this.#unsaved.cause}`);
    }
    return alerts;
  }

  /** Reads the text, if there is one, and gives it to `decode`, which throws if it is no good. */
  load(decode: (text: string) => void): void {
    let fault = "could not be read";
    try {
      const text = this.#readOwn();
      fault = "is damaged";
      if (text === undefined) return;
      if (text.length > MAX_TEXT_LENGTH) this.#fault = "is too large";
      else decode(text);
    } catch {
      this.#fault = fault;
    }
  }

  write(text: string): void {
    this.#attempt(text, () => {
      if (this.#fault && !this.#copyName) this.#setAside();
      this.#store.write(this.#name, text);
    });
  }

  /** Adds to the stored text, which makes it `whole`. After a failure, which may have torn it, it is written whole. */
  append(addition: string, whole: string): void {
    if (this.isSaved) this.#attempt(whole, () => this.#store.append(this.#name, addition));
    else this.write(whole);
  }

  /** Writes the text again, if the last attempt failed. */
  retry(): void {
    if (this.#unsaved) this.write(this.#unsaved.text);
  }

  /** A newer version's text stays where that version will look for it, and this version's goes beside it. */
  #readOwn(): string | undefined {
    const text = this.#store.read(this.#name);
    if (text === undefined || this.#newerTextName || !isNewer(text)) return text;
    this.#newerTextName = this.#name;
    this.#name = `${this.#name}-format-${FORMAT}`;
    return this.#store.read(this.#name);
  }

  /** Copies a text that was not understood to a free name, before it is replaced. */
  #setAside(): void {
    const text = this.#readOwn();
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

  #attempt(text: string, save: () => void): void {
    try {
      if (text.length > MAX_TEXT_LENGTH) throw new RangeError("it has grown past 2 MB");
      save();
      this.#unsaved = undefined;
    } catch (error) {
      this.#unsaved = { text, cause: causeOf(error) };
    }
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

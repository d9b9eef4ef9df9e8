import type { Build } from "../extension/build.js";
import { SavedTableError } from "./saved-table.js";
import { Session, type SessionOptions } from "./session.js";

/** The part of Web Storage that is needed. */
export interface TextStore {
  getItem(key: string): string | null;
  setItem(key: string, value: string): void;
}

type OpeningOptions = Omit<SessionOptions, "saved">;

/** Keeps one game's table in a host's store. A table that cannot be opened is set aside, never written over. */
export class TableKeeper {
  /** What the user should be told about their table, if anything. */
  notice: string | undefined;
  readonly #build: Build;
  readonly #store: TextStore;
  readonly #key: string;
  /** What was stored when this keeper last read or wrote it. */
  #lastSeen: string | undefined;

  constructor(build: Build, store: TextStore) {
    this.#build = build;
    this.#store = store;
    this.#key = `cardware.${build.game.name}`;
  }

  /** Another window has saved this table since. From then on this keeper saves nothing, so as not to undo that. */
  get isBehind(): boolean {
    const stored = this.#store.getItem(this.#key);
    return stored !== null && stored !== this.#lastSeen;
  }

  open(options: OpeningOptions): Session {
    const saved = this.#store.getItem(this.#key) ?? undefined;
    this.#lastSeen = saved;
    try {
      return new Session(this.#build, { ...options, saved });
    } catch (error) {
      if (!(error instanceof SavedTableError) || saved === undefined) throw error;
      let copy = 1;
      while (this.#store.getItem(`${this.#key}.kept${copy}`) !== null) copy++;
      this.#store.setItem(`${this.#key}.kept${copy}`, saved);
      this.notice = `Your saved table could not be opened, because ${error.message}. It is kept as ${this.#key}.kept${copy}.`;
      return this.openNew(options);
    }
  }

  openNew(options: OpeningOptions): Session {
    return new Session(this.#build, options);
  }

  save(session: Session): void {
    const saved = session.saveIfChanged();
    if (saved === undefined) return;
    if (this.isBehind) {
      this.notice = "This table has been changed in another window, so what you do here is not saved. Open it again.";
      return;
    }
    try {
      this.#store.setItem(this.#key, saved);
      this.#lastSeen = saved;
    } catch {
      this.notice = "This table cannot be saved here, so it will be gone when you close it.";
    }
  }
}

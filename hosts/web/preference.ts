import { browserStore } from "./browser-store.js";

/** A remembered on-or-off choice, which follows `byDefault` until someone makes it. */
export class Preference {
  readonly #key: string;
  readonly #byDefault: () => boolean;
  #chosen: boolean | undefined;

  constructor(name: string, byDefault: () => boolean) {
    this.#key = `cardware.${name}`;
    this.#byDefault = byDefault;
    const stored = browserStore.getItem(this.#key);
    this.#chosen = stored === null ? undefined : stored === "true";
  }

  get on(): boolean {
    return this.#chosen ?? this.#byDefault();
  }

  toggle(): void {
    this.#chosen = !this.on;
    try {
      browserStore.setItem(this.#key, String(this.#chosen));
    } catch {
      // Storage is forbidden, so the choice lasts until the page is closed.
    }
  }
}

import type { StationStore } from "../ports.js";
import { check, type EventMark, FORMAT, isListOf, isOptionalMark, parseVersioned } from "./shapes.js";
import { StoredText } from "./stored-text.js";

/** Which card each sticker is on, by its UID in lower-case hex. */
export class Stickers {
  readonly file: StoredText;
  #cardNames = new Map<string, string>();
  /** `#cardNames` as JSON pairs. A new sticker is added to it, so enrolling thousands does not take quadratic time. */
  #pairs = "";
  #lastEvent: EventMark | undefined;

  constructor(store: StationStore) {
    this.file = new StoredText(store, "stickers");
    this.file.load((text) => {
      const { stickers, event } = parseVersioned(text);
      check(isListOf(stickers, isEntry) && isOptionalMark(event));
      this.#cardNames = new Map(stickers);
      this.#pairs = pairsOf(this.#cardNames);
      this.#lastEvent = event;
    });
  }

  get cardNames(): ReadonlyMap<string, string> {
    return this.#cardNames;
  }

  get lastEvent(): EventMark | undefined {
    return this.#lastEvent;
  }

  of(cardName: string): string[] {
    return [...this.#cardNames].filter(([, name]) => name === cardName).map(([uid]) => uid);
  }

  enrol(uid: string, cardName: string, event?: EventMark): void {
    const canAdd = this.#cardNames.size > 0 && !this.#cardNames.has(uid);
    this.#cardNames.set(uid, cardName);
    this.#pairs = canAdd ? `${this.#pairs},${JSON.stringify([uid, cardName])}` : pairsOf(this.#cardNames);
    this.#lastEvent = event ?? this.#lastEvent;
    this.#save();
  }

  /** Makes `uids` the card's only stickers. */
  replace(cardName: string, uids: Iterable<string>): void {
    for (const uid of this.of(cardName)) this.#cardNames.delete(uid);
    for (const uid of uids) this.#cardNames.set(uid, cardName);
    this.#pairs = pairsOf(this.#cardNames);
    this.#save();
  }

  #save(): void {
    const event = this.#lastEvent ? `,"event":${JSON.stringify(this.#lastEvent)}` : "";
    this.file.write(`{"format":${FORMAT},"stickers":[${this.#pairs}]${event}}\n`);
  }
}

function pairsOf(cardNames: ReadonlyMap<string, string>): string {
  return [...cardNames].map((pair) => JSON.stringify(pair)).join();
}

export function canonicalUid(hex: string): string | undefined {
  const uid = hex.split(":").join("").toLowerCase();
  return /^([0-9a-f]{2})+$/.test(uid) ? uid : undefined;
}

function isEntry(value: unknown): value is [string, string] {
  return isListOf(value, (item) => typeof item === "string") && value.length === 2;
}

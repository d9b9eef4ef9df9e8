import type { Card } from "../../../../hardware/virtual/cards/card.js";
import type { RfField } from "../../../../hardware/virtual/cards/field.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { Bench } from "../../bench.js";
import { asWord } from "../../lines/words.js";
import { makeCard, type CardSpecification } from "./card-kinds.js";
import { readersOf } from "./readers.js";

interface Entry {
  readonly specification: CardSpecification;
  readonly card: Card;
  readonly isSaved: boolean;
}

/** The RFID cards that a bench has, by name. */
export class RfidCards {
  readonly #bench: Bench;
  /** By the name of the reader. */
  readonly #fields: ReadonlyMap<string, RfField>;
  readonly #entries = new Map<string, Entry>();

  constructor(bench: Bench) {
    this.#bench = bench;
    this.#fields = new Map([...readersOf(bench)].map(([reader, { field }]) => [reader, field]));
  }

  get names(): string[] {
    return [...this.#entries.keys()];
  }

  /** It goes up with each new card, and each write to one. */
  get revision(): number {
    let revision = this.#entries.size;
    for (const { card } of this.#entries.values()) revision += card.memory.revision;
    return revision;
  }

  /** A card that is declared afresh whenever its table opens need not be saved. */
  add(name: string, specification: CardSpecification, { isSaved = true } = {}): Card {
    const card = makeCard(specification);
    this.#entries.set(name, { specification, card, isSaved });
    return card;
  }

  has(name: string): boolean {
    return this.#entries.has(name);
  }

  get(name: string): Card {
    const entry = this.#entries.get(name);
    if (!entry) throw new RangeError(`there is no card called "${name}"`);
    return entry.card;
  }

  /** Puts a card on a reader, by default the game's first. If it lay on another, it leaves that one. */
  place(name: string, reader: string = this.#bench.game.named?.readers?.[0] ?? "reader"): void {
    const field = this.#fields.get(reader);
    if (!field) throw new RangeError(`there is no reader called "${reader}"`);
    if (this.readerUnder(name) !== reader) this.lift(name);
    field.place(this.get(name));
  }

  lift(name: string): void {
    this.#fields.get(this.readerUnder(name) ?? "")?.lift(this.get(name));
  }

  /** The name of the reader that a card lies on. */
  readerUnder(name: string): string | undefined {
    const card = this.get(name);
    for (const [reader, { cards }] of this.#fields) if (cards.includes(card)) return reader;
    return undefined;
  }

  isPlaced(name: string): boolean {
    return this.readerUnder(name) !== undefined;
  }

  tap(name: string, heldMs = 300, pauseMs = 2000, reader?: string): void {
    this.place(name, reader);
    this.#bench.advance(heldMs);
    this.lift(name);
    this.#bench.advance(pauseMs);
  }

  /** The `card` lines that would declare them again, with all that has been written to them. */
  savedLines(): string[] {
    return [...this.#entries].filter(([, { isSaved }]) => isSaved).map(([name, entry]) => declaration(name, entry));
  }
}

function declaration(name: string, { specification: { kind, uid }, card }: Entry): string {
  const factory = makeCard({ kind, uid }).memory;
  const changed = card.memory.units.flatMap((unit, index) => {
    const hex = toHex(unit);
    return hex === toHex(factory.get(index)) ? [] : [`${unit.length === 4 ? "page" : "block"}${index}=${hex}`];
  });
  return [`card ${asWord(name)} ${kind} uid=${toHex(uid)}`, ...changed].join(" ");
}

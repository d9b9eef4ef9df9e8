import type { ReaderPins } from "../../../../hardware/parts/reader/hardware.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { Picture } from "../../../../modules/matrix/picture.js";
import { CARD_SORTS, cardLine, sortOf, type CardSort } from "./card-box.js";
import { asWord } from "../../lines/words.js";
import type { Session } from "../../session/session.js";
import { rfidCards } from "./extension.js";
import { namedFaces, type NamedFace } from "./named-cards.js";
import type { RfidCards } from "./rfid-cards.js";

export interface TableCard {
  readonly name: string;
  readonly sort: CardSort;
  readonly onReader: boolean;
  /** On a machine with several readers, the name of the one that it is on. */
  readonly reader: string | undefined;
  /** Only while the card is face up. */
  readonly picture: Picture | undefined;
  readonly settled: boolean;
  /** What the game has written on a spare card's back. */
  readonly label: string | undefined;
  /** For one of the game's own cards. */
  readonly face: NamedFace | undefined;
}

/** How long a click holds a card on the reader. */
const TAP_MS = 450;

/** The RFID cards lying on a simulator's table, and the hand that moves them. */
export class CardTable {
  /** The names of the machine's readers, if it has several. */
  readonly readers: readonly string[];
  /** The one of them that a click puts a card on. */
  chosenReader: string | undefined;
  readonly #session: Session;
  readonly #cards: RfidCards;
  readonly #faces: ReadonlyMap<string, NamedFace>;
  /** By the name of a card. They stay while the machine is off. */
  readonly #labels = new Map<string, string | undefined>();
  #order: string[];
  #tapping: { name: string; untilMs: number } | undefined;
  #wasFinished = false;

  constructor(session: Session) {
    this.#session = session;
    this.#cards = rfidCards(session.bench);
    this.readers = session.bench.game.named?.readers ?? [];
    this.chosenReader = this.readers[0];
    this.#faces = namedFaces(session.build);
    this.#order = this.#cards.names;
    this.shuffle();
    this.#relabel();
  }

  /** What to write on a machine's only reader. The usual chip goes without saying. */
  labelReader(usualLabel: string): string {
    const pins = this.#session.bench.board.pinMap.reader as ReaderPins | undefined;
    return pins?.chip === "pn532" ? "PN532 reader" : usualLabel;
  }

  get cards(): TableCard[] {
    const faceUp = this.#session.bench.tableView()?.faceUp;
    return this.#order.map((name) => {
      const shown = faceUp?.[toHex(this.#cards.get(name).uid)];
      const onReader = this.#cards.isPlaced(name);
      const reader = this.readers.length > 0 ? this.#cards.readerUnder(name) : undefined;
      const label = this.#labels.get(name);
      const face = this.#faces.get(name);
      return {
        name,
        sort: this.#sortOf(name),
        onReader,
        reader,
        picture: shown?.picture,
        settled: shown?.settled ?? false,
        label,
        face,
      };
    });
  }

  /** Cards of one sort stay together. In a game with no deck and no faces, players know cards by where they lie. */
  shuffle(): void {
    const { bench, random } = this.#session;
    const hasDeck = (bench.game.starterCards ?? 0) > 0 || bench.tableView()?.faceUp !== undefined;
    const shuffled = hasDeck ? random.shuffled(this.#order) : this.#order;
    this.#order = CARD_SORTS.flatMap((sort) => shuffled.filter((name) => this.#sortOf(name) === sort));
  }

  /** Takes a new card from the box, and returns its name. */
  add(sort: CardSort): string {
    let number = 1;
    while (this.#cards.has(`${sort}${number}`)) number++;
    const name = `${sort}${number}`;
    this.#session.perform(cardLine(sort, name, this.#session.random));
    this.#order.push(name);
    return name;
  }

  /** Whether a click leaves a card where it is put, as on a pedestal. With one reader, a click taps it. */
  get laysCards(): boolean {
    return this.readers.length > 1;
  }

  /** What a plain click does. After a card has been laid, the next empty reader is the chosen one. */
  click(name: string): void {
    if (!this.laysCards) return this.tap(name);
    const under = this.#cards.readerUnder(name);
    if (under !== undefined) {
      this.chosenReader = under;
      return this.lift(name);
    }
    for (const other of this.#cardsOn(this.chosenReader)) this.lift(other);
    this.place(name);
    this.chooseEmptyReader();
  }

  /** Chooses the first reader that has no card, if there is one. */
  chooseEmptyReader(): void {
    this.chosenReader = this.readers.find((reader) => this.#cardsOn(reader).length === 0) ?? this.chosenReader;
  }

  /** Holds a card on the reader for a moment. A card that was left there is picked up instead. */
  tap(name: string): void {
    if (name === this.#tapping?.name) return;
    if (this.#cards.isPlaced(name)) return this.lift(name);
    this.place(name);
    this.#tapping = { name, untilMs: this.#session.bench.nowMs + TAP_MS };
  }

  /** Leaves a card on the reader, or on one of several. */
  place(name: string, reader: string | undefined = this.chosenReader): void {
    if (this.#tapping && this.#tapping.name !== name) this.lift(this.#tapping.name);
    this.#tapping = undefined;
    if (this.#cards.readerUnder(name) === (reader ?? "reader")) return;
    this.#session.perform(`place ${asWord(name)}${reader === undefined ? "" : ` on ${reader}`}`);
  }

  lift(name: string): void {
    if (name === this.#tapping?.name) this.#tapping = undefined;
    if (this.#cards.isPlaced(name)) this.#session.perform(`lift ${asWord(name)}`);
  }

  /** To be called after time has passed. */
  update(): void {
    const { bench } = this.#session;
    if (this.#tapping && bench.nowMs >= this.#tapping.untilMs) this.lift(this.#tapping.name);
    // Everyone has seen where the pairs lay, so a new game starts with a shuffle.
    const finished = bench.tableView()?.finished ?? false;
    if (this.#wasFinished && !finished) this.shuffle();
    this.#wasFinished = finished;
    this.#relabel();
  }

  #sortOf(name: string): CardSort {
    return this.#faces.has(name) ? "deck" : sortOf(name);
  }

  #cardsOn(reader: string | undefined): string[] {
    return this.#order.filter((card) => this.#cards.readerUnder(card) === reader);
  }

  #relabel(): void {
    const labelOf = this.#session.bench.tableView()?.labelOf;
    if (!labelOf) return;
    const spares = this.#order.filter((name) => this.#sortOf(name) !== "deck");
    for (const name of spares) this.#labels.set(name, labelOf(toHex(this.#cards.get(name).uid)));
  }
}

import { SLOTS, type Slot } from "../../games/grid-wars/rules/board.js";
import type { Card } from "../../games/grid-wars/rules/card.js";
import { Session } from "../../hosts/bench/session/session.js";
import { BoxTable } from "../../hosts/games/grid-wars/bench/box-table.js";
import { cardSetLines } from "../../hosts/games/grid-wars/bench/set-lines.js";
import { rigOf } from "../../hosts/games/grid-wars/bench/index.js";
import { GRID_WARS } from "../support/grid-wars.js";
import { creature, spell } from "./station-support.js";

const FRAME_MS = 20;
/** Time for the reader and the sensors to follow any move. */
const MOVE_MS = 460;

/** Each deck is an opening hand, so every card is at hand whatever the shuffle. */
export const SMALL_SET: Card[] = [
  ...[
    creature("Wolf", 3, 2),
    creature("Rat", 1, 1),
    creature("Archer", 1, 1, "damage 1 own-creature"),
    creature("Giant", 9, 9, "", 5),
    spell("Drums", "attack 1 own-camp"),
  ].map((card) => ({ ...card, count: 1, deck: "Red" })),
  { ...creature("Crab", 1, 3), count: 5, deck: "Blue" },
];

/** People at a simulator's box. */
export class Players {
  readonly session: Session;
  readonly table: BoxTable;
  readonly #cards: readonly Card[];
  readonly #seed: number;

  constructor({ cards = SMALL_SET as readonly Card[], seed = 1, saved = undefined as string | undefined } = {}) {
    this.#cards = cards;
    this.#seed = seed;
    this.session = new Session(GRID_WARS, { seed, saved, prelude: cardSetLines(cards) });
    this.table = new BoxTable(this.session, cards);
  }

  get view() {
    return this.table.view!;
  }

  get station() {
    return rigOf(this.session.bench).station!;
  }

  get prompt() {
    return this.session.bench.snapshot().prompt;
  }

  /** The names of the cards that lie in the box, by slot. */
  get box() {
    const filled = SLOTS.filter((slot) => this.table.cardIn(slot));
    return Object.fromEntries(filled.map((slot) => [slot, this.table.cardIn(slot)!.paper.card?.name ?? "blank"]));
  }

  /** The names of the creatures that the station has, by slot. */
  get creatures() {
    const filled = SLOTS.filter((slot) => this.view.slots[slot].creature);
    return Object.fromEntries(filled.map((slot) => [slot, this.view.slots[slot].creature!.card.name]));
  }

  get problems() {
    return SLOTS.filter((slot) => this.view.slots[slot].problem);
  }

  hand(player: 1 | 2 = 1) {
    return this.table.handOf(player).map(({ name }) => name);
  }

  /** The same table, opened again. */
  reload(cards = this.#cards) {
    return new Players({ cards, seed: this.#seed + 1, saved: this.session.saveIfChanged() });
  }

  wait(ms = MOVE_MS) {
    for (let waited = 0; waited < ms; waited += FRAME_MS) {
      this.session.advance(FRAME_MS);
      this.table.update();
    }
    return this;
  }

  press(thenMs = MOVE_MS) {
    this.table.buttonDown();
    this.table.buttonUp();
    return this.wait(thenMs);
  }

  passTurn() {
    return this.press().press().press();
  }

  scan(name: string, thenMs = MOVE_MS) {
    this.table.scan({ name });
    return this.wait(thenMs);
  }

  click(slot: Slot, thenMs = MOVE_MS) {
    this.table.handle(slot);
    return this.wait(thenMs);
  }

  touch(...targets: string[]) {
    for (const target of targets) this.table.touch(target);
    return this.wait(FRAME_MS);
  }
}

import concentration from "../../games/concentration/game.js";
import pinMap from "../../hardware/boards/concentration.js";
import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { withChipUnderTest } from "./chips.js";
import type { CardKind } from "../../hosts/bench/parts/reader/card-kinds.js";
import { bytes, hex, int32At, range } from "./hex.js";
import { ScriptedBench, type ScriptedOptions } from "./scripted-bench.js";

export const CONCENTRATION = makeBuild({ game: concentration, pinMap: withChipUnderTest(pinMap) });

/** Written out here, so that the tests do not lean on the firmware's encoder. */
export function valueBlock(value: number, address = 0xf0) {
  const block = Uint8Array.from([...range(12), address, ~address, address, ~address]);
  [value, ~value, value].forEach((copy, i) => new DataView(block.buffer).setInt32(4 * i, copy, true));
  return [...block];
}

/** Access codes 110, 110, 000, 011, with all-FF keys. */
export const ARDUINO_TRAILER = bytes("ffffffffffff 4c378b 69 ffffffffffff");

/** A Concentration machine, and shorthand for what the tests do at it. */
export class Table extends ScriptedBench {
  constructor(options: ScriptedOptions = {}) {
    super(CONCENTRATION, options);
  }

  newCard(
    kind: CardKind = "classic",
    presets: Record<number, number[]> = {},
    uidLength = /ntag|ultra/.test(kind) ? 7 : 4,
  ) {
    const serial = this.cards.names.length + 1;
    const uid = [0x04, ...range(uidLength - 3, 0x21), serial >> 7, serial & 0x7f];
    const entries = Object.entries(presets).map(([index, data]) => [Number(index), data] as const);
    this.cards.add(`c${serial}`, { kind, uid, presets: new Map(entries) });
    return `c${serial}`;
  }

  arduinoCard(deckId: number, number: number) {
    return this.newCard("classic", { 4: valueBlock(deckId), 5: valueBlock(number), 7: ARDUINO_TRAILER });
  }

  swipe(...names: string[]) {
    for (const name of names) this.tap(name, 100, 100);
    return this.snapshot();
  }

  enrol(count: number, kind: CardKind = "classic") {
    const names = range(count).map(() => this.newCard(kind));
    this.swipe(...names);
    return names;
  }

  /** Enrols a deck on a machine that has just been switched on, and switches it on again. */
  storeDeck(count: number, kind: CardKind = "classic") {
    const names = this.enrol(count, kind);
    this.powerOn();
    return names;
  }

  memoryOf(name: string) {
    return this.card(name).memory.units.map(hex);
  }

  /** The 32 bytes from unit 4 on: two blocks of a Classic card, or eight pages of a sticker. */
  labelBytesOf(name: string) {
    const { units } = this.card(name).memory;
    return units.slice(4, 4 + 32 / units[4].length).flat();
  }

  /** Deck ID and number, as the card itself holds them. */
  labelOf(name: string) {
    const data = this.labelBytesOf(name);
    return { deckId: int32At(data, 0), number: int32At(data, 16) };
  }
}

import type { VirtualClock } from "../clock.js";
import type { SeededRandom } from "../random.js";
import type { SpiChip } from "../spi-wires.js";
import { Max7219Chip, type ModuleTraits } from "./max7219.js";

/** One MAX7219 module, or a row of them. They share CLK and LOAD, and each one's DOUT is the next one's DIN. */
export class Max7219Chain implements SpiChip, ModuleTraits {
  wiring = 0;
  startUpUs = 0;
  /** The chain's input is at the left. A four-in-one module that is upright has it at the right. */
  reversed = false;
  /** Only this many chips get data. The DIN of the next is loose, and is taken to read low. */
  brokenAfter = Infinity;
  /** If the chips draw more than this, their supply sags and they start again. */
  supplyMa = Infinity;
  /** Called just before anything that may change the dots. */
  beforeChange: (() => void) | undefined;
  /** From the input on. */
  readonly chips: readonly Max7219Chip[];

  constructor(length: number, clock: VirtualClock, random: SeededRandom) {
    this.chips = Array.from({ length }, () => new Max7219Chip(clock, random, this));
  }

  setPowered(powered: boolean): void {
    this.beforeChange?.();
    for (const chip of this.chips) chip.setPowered(powered);
  }

  /** Shifts a byte in. The chips do so on every clock, selected or not. */
  clockByte(byte: number): undefined {
    const { chips } = this;
    let passing = byte;
    for (let i = 0; i < chips.length; i++) passing = chips[i]?.shift(i === this.brokenAfter ? 0 : passing) ?? 0;
    return undefined;
  }

  onSelect(selected: boolean): void {
    if (!selected) this.latch();
  }

  /** A rising LOAD. Each chip stores the word that it holds, or else `word`, which is what noise has put there. */
  latch(word?: number): void {
    this.beforeChange?.();
    for (const chip of this.chips) chip.latch(word);
    if (this.supplyMa < Infinity && this.milliamps > this.supplyMa) this.setPowered(true);
  }

  /** The mean current that all the chips draw. */
  get milliamps(): number {
    return this.chips.reduce((sum, chip) => sum + chip.milliamps, 0);
  }

  /** The chips as they are seen, leftmost first. */
  get modules(): Max7219Chip[] {
    return this.reversed ? [...this.chips] : [...this.chips].reverse();
  }

  /** The duty of the brightest module, from 0 to 1. */
  get brightness(): number {
    return Math.max(...this.chips.map(({ brightness }) => brightness));
  }

  /** The eight rows of each module, leftmost module first. */
  get rows(): number[] {
    return this.modules.flatMap(({ rows }) => rows);
  }

  /** The same dots, as a byte for each column, with the top dot in the highest bit. */
  get columns(): number[] {
    const column = (rows: number[], x: number): number =>
      rows.reduce((dots, row) => (dots << 1) | ((row >> (7 - x)) & 1), 0);
    return this.modules.flatMap(({ rows }) => rows.map((_, x) => column(rows, x)));
  }
}

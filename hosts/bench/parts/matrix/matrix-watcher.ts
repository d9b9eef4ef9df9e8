import type { Max7219Chain } from "../../../../hardware/virtual/chips/max7219-chain.js";
import type { VirtualClock } from "../../../../hardware/virtual/clock.js";
import { remember } from "../../lines/expectations.js";

/** One thing that the matrix showed: a still picture, darkness, or all that scrolled by without a break. */
export interface Sight {
  readonly fromMs: number;
  /** It is `Infinity` while it lasts. */
  toMs: number;
  /** Every column that was seen, leftmost first. */
  readonly columns: number[];
  scrolled: boolean;
}

/** Rows are latched one at a time. The dots count as a picture once they have stood for this long. */
const SETTLED_MS = 5;
/** Dots that move after standing for longer than this are a new picture, and no scroll. */
export const MAX_SCROLL_PAUSE_MS = 600;
const MAX_SIGHTS = 256;

const same = (first: readonly number[], second: readonly number[]): boolean =>
  first.every((dots, x) => dots === second[x]);

export const isDark = (columns: readonly number[]): boolean => columns.every((dots) => dots === 0);

/** Watches the dots of the matrix's model, as a player does. It knows nothing of what the firmware meant. */
export class MatrixWatcher {
  readonly #chain: Max7219Chain;
  readonly #clock: VirtualClock;
  readonly #sights: Sight[] = [];
  #columns: number[] = [];
  #changedAtMs = 0;
  /** When a chip last latched a word that has not been looked at. */
  #latchedAtMs: number | undefined;

  constructor(chain: Max7219Chain, clock: VirtualClock) {
    this.#chain = chain;
    this.#clock = clock;
    chain.beforeChange = (): void => {
      this.#look();
      this.#latchedAtMs = clock.nowUs / 1000;
    };
  }

  /** The latest sights, oldest first. */
  get sights(): readonly Sight[] {
    this.#look();
    return this.#sights;
  }

  /** How long the dots have been as they are. */
  get stillMs(): number {
    this.#look();
    return this.#clock.nowUs / 1000 - this.#changedAtMs;
  }

  #look(): void {
    const atMs = this.#latchedAtMs;
    if (atMs === undefined || this.#clock.nowUs / 1000 - atMs < SETTLED_MS) return;
    this.#latchedAtMs = undefined;
    const { columns } = this.#chain;
    const before = this.#columns;
    if (same(columns, before)) return;

    const sight = this.#sights.at(-1);
    const hasMoved =
      !isDark(before) && same(before.slice(1), columns) && atMs - this.#changedAtMs < MAX_SCROLL_PAUSE_MS;
    if (sight && hasMoved) {
      sight.columns.push(columns.at(-1) ?? 0);
      sight.scrolled = true;
    }
    if (!hasMoved || isDark(columns)) {
      if (sight) sight.toMs = atMs;
      remember(this.#sights, { fromMs: atMs, toMs: Infinity, columns: [...columns], scrolled: false }, MAX_SIGHTS);
    }
    this.#columns = columns;
    this.#changedAtMs = atMs;
  }
}

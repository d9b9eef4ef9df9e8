import { FAILED } from "../io/analog-inputs.js";

/** Two unlit readings in a row that differ by more than this are a jump: a real change of light, and not noise. */
const JUMP_THRESHOLD = 12;
/**
 * After a jump, a column's range works like a peak detector: it holds its extremes for this many readings. Each quick
 * reversal (a jump the other way from the last) doubles the hold, up to the maximum. So a passing shadow is soon
 * forgotten, but a lamp is remembered between its pulses.
 */
const MIN_HOLD_READINGS = 12;
const MAX_HOLD_READINGS = 96;
const QUICK_REVERSAL_READINGS = 8;
/** A held range is renewed from a window with this many readings and reversals, which spans the whole flicker. */
const WINDOW_READINGS = 48;
const WINDOW_REVERSALS = 4;
/** An end of the range that this many readings in a row have stayed away from may be out of date. */
const STALE_READINGS = 16;

/** One column's recent readings, while its light is not steady. */
interface FlickerState {
  last: number;
  /** Whether the last jump was upwards. */
  rose: boolean;
  sinceReversal: number;
  /** Whether the range has been renewed since it opened. */
  renewed: boolean;
  /** Readings since the last one that came near each end of the range. */
  sinceLowest: number;
  sinceHighest: number;
  windowLowest: number;
  windowHighest: number;
  windowReadings: number;
  windowReversals: number;
}

/**
 * Follows the unlit readings, to give the range that each column's light lies in at any moment. In steady light that is
 * just the last reading. Under a flickering lamp it spans the flicker, whatever its frequency and shape.
 */
export class RoomLight {
  readonly lowest: Int16Array;
  readonly highest: Int16Array;
  /** Whether the last reading found the light steady on every column. */
  isSteady = false;
  /** For how many more readings each column's range is held open. 0 in steady light. */
  readonly #holds: Uint8Array;
  readonly #flicker: readonly FlickerState[];

  constructor(columns: number) {
    this.lowest = new Int16Array(columns);
    this.highest = new Int16Array(columns);
    this.#holds = new Uint8Array(columns);
    this.#flicker = Array.from({ length: columns }, () => ({
      last: 0,
      rose: false,
      sinceReversal: 0,
      renewed: false,
      sinceLowest: 0,
      sinceHighest: 0,
      windowLowest: 0,
      windowHighest: 0,
      windowReadings: 0,
      windowReversals: 0,
    }));
  }

  /** Whether the light flickers on any column. */
  get flickering(): boolean {
    return this.#holds.some((hold) => hold > MIN_HOLD_READINGS);
  }

  /** A column's flicker. It is `new` until it has lasted a whole window, and so until the range is sure to span it. */
  flickerOn(column: number): "none" | "new" | "known" {
    if ((this.#holds[column] as number) <= MIN_HOLD_READINGS) return "none";
    return (this.#flicker[column] as FlickerState).renewed ? "known" : "new";
  }

  /** Whether no recent reading has come near one end of a column's range, so that the light may have shifted. */
  isStale(end: "lowest" | "highest", column: number): boolean {
    const { sinceLowest, sinceHighest } = this.#flicker[column] as FlickerState;
    return this.#holds[column] !== 0 && (end === "lowest" ? sinceLowest : sinceHighest) > STALE_READINGS;
  }

  /** Takes a reading of every column. Returns whether the light is steady on all of them. */
  add(levels: Int16Array): boolean {
    const { lowest, highest } = this;
    const holds = this.#holds;
    const columns = levels.length;
    let isSteady = true;
    // Declared outside the loop, because XS would make each anew at every turn.
    let column, level, change;
    for (column = 0; column < columns; ++column) {
      level = levels[column] as number;
      change = level - (highest[column] as number);
      if (change > JUMP_THRESHOLD || change < -JUMP_THRESHOLD || holds[column]) {
        this.#addUnsteady(column, level);
        isSteady = false;
      } else {
        lowest[column] = highest[column] = level;
      }
    }
    this.isSteady = isSteady;
    return isSteady;
  }

  #addUnsteady(column: number, level: number): void {
    if (level === FAILED) return;
    const recent = this.#flicker[column] as FlickerState;
    let hold = this.#holds[column] as number;
    if (hold === 0) {
      recent.last = this.highest[column] as number;
      recent.renewed = false;
      recent.sinceReversal = QUICK_REVERSAL_READINGS;
      recent.sinceLowest = recent.sinceHighest = 0;
    }
    const change = level - recent.last;
    recent.last = level;
    recent.sinceReversal++;
    const jumped = change > JUMP_THRESHOLD || change < -JUMP_THRESHOLD;
    const rose = change > 0;
    if (jumped && rose !== recent.rose) {
      if (recent.sinceReversal <= QUICK_REVERSAL_READINGS)
        hold = Math.min(2 * hold + MIN_HOLD_READINGS, MAX_HOLD_READINGS);
      recent.rose = !recent.rose;
      recent.sinceReversal = 0;
      recent.windowReversals++;
    }
    hold = jumped ? Math.max(hold, MIN_HOLD_READINGS) : hold - 1;
    this.#holds[column] = hold;
    if (hold === 0) this.lowest[column] = this.highest[column] = level;
    else this.#widen(column, level, recent);
  }

  #widen(column: number, level: number, recent: FlickerState): void {
    const { lowest, highest } = this;
    const overshoot = Math.max((lowest[column] as number) - level, level - (highest[column] as number));
    // The light has moved, as when a card shades a hole, so the readings before this one are out of date.
    if (overshoot > JUMP_THRESHOLD) startWindow(recent, level);
    if (level < (lowest[column] as number)) lowest[column] = level;
    if (level > (highest[column] as number)) highest[column] = level;
    recent.sinceLowest = level - (lowest[column] as number) > JUMP_THRESHOLD ? recent.sinceLowest + 1 : 0;
    recent.sinceHighest = (highest[column] as number) - level > JUMP_THRESHOLD ? recent.sinceHighest + 1 : 0;
    if (level < recent.windowLowest) recent.windowLowest = level;
    if (level > recent.windowHighest) recent.windowHighest = level;
    recent.windowReadings++;
    if (recent.windowReadings < WINDOW_READINGS || recent.windowReversals < WINDOW_REVERSALS) return;
    lowest[column] = recent.windowLowest;
    highest[column] = recent.windowHighest;
    recent.renewed = true;
    startWindow(recent, level);
  }
}

function startWindow(recent: FlickerState, level: number): void {
  recent.windowLowest = recent.windowHighest = level;
  recent.windowReadings = recent.windowReversals = 0;
}

import { AnalogInputs, FAILED } from "../io/analog-inputs.js";
import type { AnalogClass, DigitalClass } from "../io/classes.js";
import type { Clock } from "../io/clock.js";
import { inRange } from "../io/range.js";
import { QuietReadings } from "./quiet-readings.js";
import { RowDecoder } from "./row-decoder.js";

/** How a sensor matrix is wired. */
export interface ScannerOptions {
  /** A decoder picks the row of emitters to light: its address pins, lowest bit first, and its active-high enable. */
  rows: { io: DigitalClass; address: readonly number[]; enable: number; count?: number };
  /** The analog pin of each column of phototransistors. */
  columns: { io: AnalogClass; pins: readonly number[] };
  /** The timers and the tick counter. */
  clock: Clock;
}

/**
 * What a `Scanner` hands its readings to. A method returns true if the reading was quiet: one within noise of it would
 * change nothing. It is then not called for that row, or for the room's light, until a reading differs by more.
 */
export interface ScanListener {
  /** Gets each column's level with one row's emitters on. A level that says nothing is `FAILED`. */
  onRow(row: number, levels: Int16Array): boolean;
  /**
   * Judges one sensor of a row that was not quiet, or returns false if none is left. A whole row at once would hold
   * the processor for 6 ms. No reading is taken until the row is finished, so `levels` stays as it is.
   */
  judgeNext(row: number, levels: Int16Array): boolean;
  /** Gets each column's level with every emitter off, which is the room's light. */
  onUnlit(levels: Int16Array): boolean;
  /** Called after the last row of every scan. */
  onScan(): void;
}

/**
 * The time between readings. A sensor needs 0.3 ms to settle: a timer of one tick can fire sooner than that after a
 * callback that ran late, and one of two ticks cannot. The timer is set afresh each time, so that missed ticks never
 * come in a burst.
 */
const STEP_MS = 2;
/** After a longer gap between two readings, what is known of the room's light is out of date. */
const MAX_STEP_MS = 10;
/** The coin is a 16-bit linear-feedback shift register. With these taps it goes through all 65,535 states. */
const LFSR_TAPS = 0xb400;

/**
 * Lights and reads the rows in turn. After each, a coin toss decides whether an unlit reading comes next. In any fixed
 * order, a lamp of the right frequency would be on for every reading of one row, and off for every unlit one.
 */
export class Scanner {
  readonly rows: number;
  readonly columns: number;
  /** The mean and the longest time for one whole scan, if no tick is late. */
  readonly scanMs: number;
  readonly maxScanMs: number;
  readonly #decoder: RowDecoder;
  readonly #inputs: AnalogInputs;
  readonly #quiet: QuietReadings;
  readonly #time: Clock["Time"];
  readonly #Timer: Clock["Timer"];
  /** A bare timer, and no `Alarm`, whose book-keeping would be a tenth of an idle scan's work. */
  readonly #timer: object;
  readonly #listener: ScanListener;
  readonly #levels: Int16Array;
  readonly #lastRow: number;
  /** The row that is lit, if one is. */
  #row: number | undefined;
  /** The row whose sensors are being judged, if one is. */
  #judgedRow: number | undefined;
  /** The row whose reading was thrown away for being late, to be taken again. */
  #repeatedRow: number | undefined;
  /** When the last reading was taken. */
  #readTicks: number | undefined;
  #lightIsSteady = false;
  #lfsr = 0xace1;
  #closed = false;

  constructor({ rows, columns, clock }: ScannerOptions, listener: ScanListener) {
    this.rows = inRange("The number of rows", rows.count ?? 2 ** rows.address.length, 1, 2 ** rows.address.length);
    this.columns = columns.pins.length;
    this.maxScanMs = 2 * this.rows * STEP_MS;
    this.scanMs = (3 * this.rows * STEP_MS) / 2;
    this.#lastRow = this.rows - 1;
    this.#time = clock.Time;
    this.#Timer = clock.Timer;
    this.#listener = listener;
    this.#levels = new Int16Array(this.columns);
    this.#inputs = new AnalogInputs(columns.io, columns.pins);
    this.#quiet = new QuietReadings(this.#inputs, this.rows, this.columns);
    try {
      this.#decoder = new RowDecoder(rows, this.rows);
    } catch (error) {
      this.#inputs.close();
      throw error;
    }
    this.#timer = clock.Timer.set(this.#step, STEP_MS, STEP_MS);
  }

  /** Has the listener get every reading again, changed or not. */
  expectChange(): void {
    this.#quiet.forget();
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#Timer.clear(this.#timer);
    this.#inputs.close();
    this.#decoder.close();
  }

  /** The hot path, 500 times a second: a reading that repeats a quiet one is not decoded. */
  readonly #step = (): void => {
    if (this.#judgedRow !== undefined) return this.#judge(this.#judgedRow);
    const row = this.#row;
    const expected = row === undefined ? this.#quiet.light : this.#quiet.rows[row];
    if (!expected) {
      this.#inputs.read(this.#levels);
      this.#decode(row, true);
    } else if (expected.stillHolds(this.#levels)) {
      this.#readTicks = this.#time.ticks;
      this.#moveOn(false);
      if (row === this.#lastRow) this.#listener.onScan();
    } else {
      // It may be no more than a peak of noise, which would be a poor reading to remember. So the next one is.
      this.#quiet.doubt(row);
      this.#decode(row, false);
    }
  };

  /** Hands the reading that has just been taken to the listener. */
  #decode(row: number | undefined, rememberIfQuiet: boolean): void {
    const ticks = this.#time.ticks;
    const late = ((ticks - (this.#readTicks ?? ticks)) | 0) > MAX_STEP_MS;
    this.#readTicks = ticks;
    this.#moveOn(late);
    if (late) this.#quiet.light = undefined;
    if (row === undefined) return this.#decodeLight(rememberIfQuiet);

    if (late && row !== this.#repeatedRow) {
      // The light is read next, and then this row again. Only once, or a slow processor could stay on it for ever.
      this.#repeatedRow = row;
      return this.#decoder.stepBack();
    }
    this.#repeatedRow = undefined;
    if (late) this.#levels.fill(FAILED);
    this.#decodeRow(row, rememberIfQuiet);
  }

  #decodeLight(rememberIfQuiet: boolean): void {
    this.#lightIsSteady = this.#listener.onUnlit(this.#levels);
    if (!this.#lightIsSteady) this.#quiet.forget();
    else if (rememberIfQuiet) this.#quiet.rememberLight(this.#levels);
  }

  #decodeRow(row: number, rememberIfQuiet: boolean): void {
    const rowIsQuiet = this.#listener.onRow(row, this.#levels);
    // A row that is being judged needs the light as it is now.
    if (!rowIsQuiet || !this.#lightIsSteady) this.#quiet.light = undefined;
    else if (rememberIfQuiet) this.#quiet.rememberRow(row, this.#levels);

    if (rowIsQuiet) return this.#endRow(row);
    // There is time for one sensor in this turn, unless the scan has to be ended in it too.
    if (row === this.#lastRow || this.#listener.judgeNext(row, this.#levels)) this.#judgeSoon(row);
  }

  #judgeSoon(row: number): void {
    // The listener's report may have led to that.
    if (this.#closed) return;
    this.#judgedRow = row;
    this.#Timer.schedule(this.#timer, 0, STEP_MS);
  }

  /** Takes one turn at a row that was not quiet. After the last, the scan goes on. */
  #judge(row: number): void {
    if (this.#listener.judgeNext(row, this.#levels)) return this.#judgeSoon(row);
    if (this.#closed) return;
    this.#judgedRow = undefined;
    const sinceReadingMs = (this.#time.ticks - (this.#readTicks ?? 0)) | 0;
    this.#Timer.schedule(this.#timer, Math.max(0, STEP_MS - sinceReadingMs), STEP_MS);
    this.#endRow(row);
  }

  #endRow(row: number): void {
    if (row === this.#lastRow) this.#listener.onScan();
  }

  /** Sets the emitters for the next reading, and then starts their time to settle. */
  #moveOn(needsUnlit: boolean): void {
    if (this.#row === undefined) {
      this.#row = this.#decoder.lightNextRow();
    } else {
      this.#decoder.switchOff();
      const heads = this.#lfsr & 1;
      this.#lfsr = (this.#lfsr >> 1) ^ (heads * LFSR_TAPS);
      this.#row = heads && !needsUnlit ? this.#decoder.lightNextRow() : undefined;
    }
    this.#Timer.schedule(this.#timer, STEP_MS, STEP_MS);
  }
}

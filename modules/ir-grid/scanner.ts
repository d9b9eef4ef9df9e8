import { AnalogInputs, FULL_SCALE } from "../io/analog-inputs.js";
import type { AnalogClass, Digital, DigitalClass } from "../io/classes.js";
import { Alarm, type Clock } from "../io/clock.js";
import { inRange } from "../io/range.js";

export interface ScannerOptions {
  /** A decoder picks the row of emitters to light: its address pins, lowest bit first, and its active-high enable. */
  rows: { io: DigitalClass; address: readonly number[]; enable: number; count?: number };
  columns: { io: AnalogClass; pins: readonly number[] };
  clock: Clock;
}

/** Gets a row's levels with its emitters on and off. Their difference is the reflection, without the daylight. */
export type RowListener = (row: number, lit: Int16Array, unlit: Int16Array) => void;

/** A level from here up says nothing: a failed conversion, a column that daylight has saturated, or a late tick. */
export const SATURATED = FULL_SCALE - 4;

/**
 * A sensor needs 0.3 ms to settle. A timer of one tick can fire sooner than that after a callback that ran late,
 * and one of two ticks cannot. Each is set afresh, so missed ticks never come in a burst.
 */
const STEP_MS = 2;
/** Daylight may have changed between a lit and an unlit reading that are further apart than this. */
const LONGEST_PAIR_MS = 5;

/** Reads each sensor with its emitter on and off. One unlit reading serves the rows before and after it. */
export class Scanner {
  readonly rows: number;
  readonly columns: number;
  /** The time for one whole scan, if no tick is late. */
  readonly scanMs: number;
  /** The decoder's enable, and then its address. */
  readonly #outputs: Digital[] = [];
  readonly #inputs: AnalogInputs;
  readonly #time: Clock["Time"];
  readonly #alarm: Alarm;
  readonly #onRow: RowListener;
  readonly #lit: Int16Array;
  readonly #unlit: Int16Array;
  #row = 0;
  #emitting = true;
  #readTicks = 0;

  constructor({ rows, columns, clock }: ScannerOptions, onRow: RowListener) {
    this.rows = inRange("The number of rows", rows.count ?? 2 ** rows.address.length, 1, 2 ** rows.address.length);
    this.columns = columns.pins.length;
    this.scanMs = (this.rows + Math.ceil(this.rows / 2)) * STEP_MS;
    this.#time = clock.Time;
    this.#onRow = onRow;
    this.#lit = new Int16Array(this.columns);
    this.#unlit = new Int16Array(this.columns);
    this.#inputs = new AnalogInputs(columns.io, columns.pins);
    this.#alarm = new Alarm(clock, () => this.#step());
    try {
      for (const pin of [rows.enable, ...rows.address]) {
        this.#outputs.push(new rows.io({ pin, mode: rows.io.Output, initialValue: 0 }));
      }
    } catch (error) {
      this.close();
      throw error;
    }
    this.#light(0);
    this.#alarm.set(STEP_MS);
  }

  close(): void {
    this.#alarm.close();
    this.#inputs.close();
    for (const output of this.#outputs.splice(0)) output.close();
  }

  /** The order is: row 0, unlit, row 1, row 2, unlit, row 3, and so on. */
  #step(): void {
    const row = this.#row;
    const emitting = this.#emitting;
    const ticks = this.#time.ticks;
    const late = ((ticks - this.#readTicks) | 0) > LONGEST_PAIR_MS;
    this.#readTicks = ticks;
    this.#inputs.read(emitting ? this.#lit : this.#unlit);
    // The decoder is off while its address changes too, or other rows would flash.
    if (emitting) (this.#outputs[0] as Digital).write(0);
    const opensPair = emitting && (row & 1) === 0;
    if (!opensPair) this.#light((row + 1) % this.rows);
    this.#emitting = !opensPair;
    this.#alarm.set(STEP_MS);
    if (opensPair) return;

    if (late) this.#lit.fill(SATURATED);
    this.#onRow(row, this.#lit, this.#unlit);
  }

  #light(row: number): void {
    const outputs = this.#outputs;
    for (let bit = 0, changed = row ^ this.#row; changed; bit++, changed >>= 1) {
      if (changed & 1) (outputs[bit + 1] as Digital).write((row >> bit) & 1);
    }
    this.#row = row;
    (outputs[0] as Digital).write(1);
  }
}

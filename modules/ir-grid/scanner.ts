import type { Analog, AnalogClass, Digital, DigitalClass } from "../io/classes.js";
import { Alarm, elapsedSince, type Clock } from "../io/clock.js";
import { inRange } from "../io/range.js";

export interface ScannerOptions {
  /** A decoder picks the row of emitters to light: its address pins, lowest bit first, and its active-high enable. */
  rows: { io: DigitalClass; address: readonly number[]; enable: number; count?: number };
  columns: { io: AnalogClass; pins: readonly number[] };
  clock: Clock;
}

/** A reading that says nothing: a failed conversion, a column that daylight has saturated, or a late tick. */
export const NO_SIGNAL = -0x8000;
export const FULL_SCALE = 1023;

/**
 * A sensor needs 0.3 ms to settle. A timer of one tick can fire sooner than that after a callback that ran late,
 * and one of two ticks cannot. Each is set afresh, so missed ticks never come in a burst.
 */
const STEP_MS = 2;
/** Daylight may have changed between a lit and an unlit reading that are further apart than this. */
const LONGEST_PAIR_MS = 5;
const SATURATED = FULL_SCALE - 4;

/** Reads each sensor with its emitter on and off. One unlit reading serves the rows before and after it. */
export class Scanner {
  readonly rows: number;
  readonly columns: number;
  /** The time for one whole scan, if no tick is late. */
  readonly scanMs: number;
  readonly #address: Digital[] = [];
  readonly #inputs: Analog[] = [];
  #enable: Digital | undefined;
  readonly #clock: Clock;
  readonly #alarm: Alarm;
  readonly #onSignal: (sensor: number, signal: number) => void;
  readonly #lit: Int16Array;
  readonly #unlit: Int16Array;
  #row = 0;
  #emitting = true;
  #readTicks = 0;

  /** `onSignal` gets each sensor's reflection, from 0 to 1023, with the daylight taken away. */
  constructor({ rows, columns, clock }: ScannerOptions, onSignal: (sensor: number, signal: number) => void) {
    this.rows = inRange("The number of rows", rows.count ?? 2 ** rows.address.length, 1, 2 ** rows.address.length);
    this.columns = columns.pins.length;
    this.scanMs = (this.rows + Math.ceil(this.rows / 2)) * STEP_MS;
    this.#clock = clock;
    this.#onSignal = onSignal;
    this.#lit = new Int16Array(this.columns);
    this.#unlit = new Int16Array(this.columns);
    this.#alarm = new Alarm(clock, () => this.#step());
    try {
      const output = (pin: number): Digital => new rows.io({ pin, mode: rows.io.Output, initialValue: 0 });
      this.#enable = output(rows.enable);
      for (const pin of rows.address) this.#address.push(output(pin));
      for (const pin of columns.pins) this.#inputs.push(new columns.io({ pin }));
    } catch (error) {
      this.close();
      throw error;
    }
    this.#light(0);
    this.#alarm.set(STEP_MS);
  }

  close(): void {
    this.#alarm.close();
    for (const pin of [...this.#address.splice(0), ...this.#inputs.splice(0)]) pin.close();
    this.#enable?.close();
    this.#enable = undefined;
  }

  /** The order is: row 0, unlit, row 1, row 2, unlit, row 3, and so on. */
  #step(): void {
    const row = this.#row;
    const opensPair = this.#emitting && row % 2 === 0;
    const late = elapsedSince(this.#clock, this.#readTicks) > LONGEST_PAIR_MS;
    this.#readTicks = this.#clock.Time.ticks;
    this.#read(this.#emitting ? this.#lit : this.#unlit);
    if (opensPair) this.#enable?.write(0);
    else this.#light((row + 1) % this.rows);
    this.#emitting = !opensPair;
    this.#alarm.set(STEP_MS);

    for (let column = 0; !opensPair && column < this.columns; column++) {
      const lit = this.#lit[column] ?? NO_SIGNAL;
      const unlit = this.#unlit[column] ?? NO_SIGNAL;
      this.#onSignal(
        row * this.columns + column,
        late || lit === NO_SIGNAL || unlit === NO_SIGNAL ? NO_SIGNAL : lit - unlit,
      );
    }
  }

  #read(into: Int16Array): void {
    for (let column = 0; column < this.columns; column++) {
      const input = this.#inputs[column];
      const raw = input?.read();
      const level =
        input && raw !== undefined ? Math.round((raw * FULL_SCALE) / (2 ** input.resolution - 1)) : SATURATED;
      into[column] = level >= SATURATED ? NO_SIGNAL : level;
    }
  }

  /** The decoder is off while its address changes, or other rows would flash. */
  #light(row: number): void {
    this.#enable?.write(0);
    for (let bit = 0; bit < this.#address.length; bit++) {
      if (((row ^ this.#row) >> bit) & 1) this.#address[bit]?.write((row >> bit) & 1);
    }
    this.#row = row;
    this.#enable?.write(1);
  }
}

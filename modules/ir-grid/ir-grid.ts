import { FULL_SCALE } from "../io/analog-inputs.js";
import { elapsedSince, type Clock } from "../io/clock.js";
import { tryToStore, type StoredRecord } from "../storage/record.js";
import { SATURATED, Scanner, type ScannerOptions } from "./scanner.js";
import { DEAD_BELOW, DEBOUNCE_MS, SensorStates } from "./sensor-states.js";

export interface IrGridOptions extends ScannerOptions {
  /** Without it, a calibration lasts until the next restart. */
  record?: Pick<StoredRecord, "load" | "save">;
  target?: unknown;
  onSample?: (this: IrGrid) => void;
}

export interface GridSample {
  readonly calibrated: boolean;
  /** By sensor, row after row. */
  readonly covered: readonly boolean[];
  readonly failed: readonly boolean[];
}

export const GRID_CALIBRATION_VERSION = 1;

const CALIBRATION_SCANS = 16;

interface Calibrating {
  readonly sums: Int32Array;
  readonly counts: Uint8Array;
  readonly endScan: number;
  readonly onDone: (stored: boolean) => void;
}

/** A matrix of reflective sensors of any size, which says which of them a card covers. */
export class IrGrid {
  target: unknown;
  onSample: IrGridOptions["onSample"];
  /** Whole scans so far. */
  scans = 0;

  readonly #scanner: Scanner;
  readonly #clock: Clock;
  readonly #record: IrGridOptions["record"];
  readonly #signals: Int16Array;
  readonly #states: SensorStates;
  readonly #startTicks: number;
  #calibrating: Calibrating | undefined;
  #settled = false;
  #changed = false;

  constructor(options: IrGridOptions) {
    this.target = options.target;
    this.onSample = options.onSample;
    this.#clock = options.clock;
    this.#record = options.record;
    this.#startTicks = options.clock.Time.ticks;
    this.#scanner = new Scanner(options, (row, lit, unlit) => this.#onRow(row, lit, unlit));
    const count = this.#scanner.rows * this.#scanner.columns;
    this.#signals = new Int16Array(count);
    this.#states = new SensorStates(count, options.clock, this.#scanner.scanMs);
    this.#states.baselines = options.record?.load((payload) => (payload.length === count ? payload : undefined));
  }

  /** False just after boot, until cards that were already lying there have had time to be seen. */
  get settled(): boolean {
    return this.#settled;
  }

  /** Each sensor's reflection above its baseline, from 0 to 100. The root gives a dark card's weak signal room. */
  get levels(): number[] {
    return [...this.#signals].map((signal, sensor) =>
      Math.round(
        100 * Math.sqrt(Math.min(1, Math.max(0, signal - (this.#states.baselines?.[sensor] ?? 0)) / (FULL_SCALE / 2))),
      ),
    );
  }

  /** Each sensor's last reading, less the daylight, or `undefined` if it sees nothing of its emitter. */
  get signals(): (number | undefined)[] {
    return [...this.#signals].map((signal, sensor) => (this.#states.isBlind(sensor) ? undefined : signal));
  }

  sample(): GridSample {
    return {
      calibrated: !!this.#states.baselines,
      covered: [...this.#states.covered].map(Boolean),
      failed: [...this.#states.failed].map(Boolean),
    };
  }

  /** Learns what each sensor reads with nothing on it. */
  calibrate(onDone: (stored: boolean) => void = (): void => undefined): void {
    const [sums, counts] = [new Int32Array(this.#signals.length), new Uint8Array(this.#signals.length)];
    this.#calibrating = { sums, counts, endScan: this.scans + CALIBRATION_SCANS, onDone };
  }

  close(): void {
    this.#scanner.close();
  }

  /** This runs 333 times a second, so a sensor with nothing new costs as little as it can. */
  #onRow(row: number, lit: Int16Array, unlit: Int16Array): void {
    const quietFrom = this.#calibrating ? undefined : this.#states.quietFrom;
    const quietTo = this.#states.quietTo;
    const signals = this.#signals;
    const columns = lit.length;
    let sensor = row * columns;
    let column, on, off, signal;
    for (column = 0; column < columns; ++column, ++sensor) {
      if ((on = lit[column] as number) >= SATURATED || (off = unlit[column] as number) >= SATURATED) {
        this.#judge(sensor, undefined);
        continue;
      }
      signals[sensor] = signal = on - off;
      if (!quietFrom || signal < (quietFrom[sensor] as number) || signal > (quietTo[sensor] as number)) {
        this.#judge(sensor, signal);
      }
    }
    if (sensor === signals.length) this.#endScan();
    // At the end of a row, so that a card's news does not wait for the rest of the scan.
    if (this.#changed && this.#settled) {
      this.#changed = false;
      this.onSample?.();
    }
  }

  #judge(sensor: number, signal: number | undefined): void {
    if (this.#states.judge(sensor, signal)) this.#changed = true;
    if (!this.#calibrating || signal === undefined || signal < DEAD_BELOW) return;
    const { sums, counts } = this.#calibrating;
    sums[sensor] = (sums[sensor] ?? 0) + signal;
    counts[sensor] = (counts[sensor] ?? 0) + 1;
  }

  #endScan(): void {
    this.scans = (this.scans + 1) | 0;
    if (!this.#settled && elapsedSince(this.#clock, this.#startTicks) > DEBOUNCE_MS + 3 * this.#scanner.scanMs) {
      this.#settled = this.#changed = true;
    }
    if (this.#calibrating && this.scans - this.#calibrating.endScan >= 0) this.#endCalibration(this.#calibrating);
  }

  #endCalibration({ sums, counts, onDone }: Calibrating): void {
    this.#calibrating = undefined;
    // A sensor that gave no reading stays failed, even if it comes back, until it has been calibrated.
    const baselines = Uint8Array.from(sums, (sum, sensor) =>
      Math.min(counts[sensor] ? Math.round(sum / counts[sensor]) : 255, 255),
    );
    this.#states.baselines = baselines;
    this.#changed = true;
    onDone(tryToStore(() => this.#record?.save(baselines)));
  }
}

import { elapsedSince, type Clock } from "../io/clock.js";
import { StorageError, type StoredRecord } from "../storage/record.js";
import { FULL_SCALE, NO_SIGNAL, Scanner, type ScannerOptions } from "./scanner.js";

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

/** Above a sensor's own reading with nothing on it. A dark card gives about 55, and a neighbour's card about 12. */
const COVERED_ABOVE = 40;
const CLEAR_BELOW = 30;
/** A cover of 120 ms or less is a passing hand. The rest allows for whole ticks. */
const DEBOUNCE_MS = 123;
/** A working sensor always sees a little of its own emitter, in the lid above it. */
const DEAD_BELOW = 10;
/** With an empty board, more than this is a card that was left there, or a shorted sensor. */
const HIGHEST_BASELINE = 200;
const FAILED_AFTER_MS = 1000;
const CALIBRATION_SCANS = 16;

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
  readonly #covered: Uint8Array;
  readonly #failed: Uint8Array;
  /** How long each sensor has disagreed with its state, counted from its first such reading; -1 while it agrees. */
  readonly #contraryMs: Int16Array;
  readonly #contraryTicks: Int32Array;
  readonly #blindMs: Int16Array;
  readonly #startTicks: number;
  #baselines: Uint8Array | undefined;
  #calibrating: { sums: number[]; counts: number[]; endScan: number; onDone: (stored: boolean) => void } | undefined;
  #settled = false;
  #changed = false;

  constructor(options: IrGridOptions) {
    this.target = options.target;
    this.onSample = options.onSample;
    this.#clock = options.clock;
    this.#record = options.record;
    this.#startTicks = options.clock.Time.ticks;
    this.#scanner = new Scanner(options, (sensor, signal) => this.#onSignal(sensor, signal));
    const count = this.#scanner.rows * this.#scanner.columns;
    this.#signals = new Int16Array(count);
    this.#covered = new Uint8Array(count);
    this.#failed = new Uint8Array(count);
    this.#contraryMs = new Int16Array(count).fill(-1);
    this.#contraryTicks = new Int32Array(count);
    this.#blindMs = new Int16Array(count);
    this.#baselines = options.record?.load((payload) => (payload.length === count ? payload : undefined));
  }

  /** False just after boot, until cards that were already lying there have had time to be seen. */
  get settled(): boolean {
    return this.#settled;
  }

  /** Each sensor's reflection above its baseline, from 0 to 100. The root gives a dark card's weak signal room. */
  get levels(): number[] {
    return [...this.#signals].map((signal, sensor) =>
      Math.round(
        100 * Math.sqrt(Math.min(1, Math.max(0, signal - (this.#baselines?.[sensor] ?? 0)) / (FULL_SCALE / 2))),
      ),
    );
  }

  /** Each sensor's last reading, less the daylight, or `undefined` if it sees nothing of its emitter. */
  get signals(): (number | undefined)[] {
    return [...this.#signals].map((signal, sensor) =>
      (this.#blindMs[sensor] ?? 0) > 4 * this.#scanner.scanMs ? undefined : signal,
    );
  }

  sample(): GridSample {
    return {
      calibrated: !!this.#baselines,
      covered: [...this.#covered].map(Boolean),
      failed: [...this.#failed].map(Boolean),
    };
  }

  /** Learns what each sensor reads with nothing on it. */
  calibrate(onDone: (stored: boolean) => void = (): void => undefined): void {
    const zeros = (): number[] => [...this.#signals].fill(0);
    this.#calibrating = { sums: zeros(), counts: zeros(), endScan: this.scans + CALIBRATION_SCANS, onDone };
  }

  close(): void {
    this.#scanner.close();
  }

  #onSignal(sensor: number, signal: number): void {
    // A dead sensor reads as uncovered, so it keeps its state until it is known to have failed.
    const usable = signal >= DEAD_BELOW;
    if (signal !== NO_SIGNAL) this.#signals[sensor] = signal;
    if (usable && this.#calibrating) {
      this.#calibrating.sums[sensor] = (this.#calibrating.sums[sensor] ?? 0) + signal;
      this.#calibrating.counts[sensor] = (this.#calibrating.counts[sensor] ?? 0) + 1;
    }
    this.#judgeHealth(sensor, usable);
    if (usable && this.#baselines) this.#debounce(sensor, signal - (this.#baselines[sensor] ?? 0));
    if (sensor === this.#signals.length - 1) this.#endScan();
    // At the end of a row, so that a card's news does not wait for the rest of the scan.
    if (this.#changed && this.#settled && (sensor + 1) % this.#scanner.columns === 0) {
      this.#changed = false;
      this.onSample?.();
    }
  }

  #judgeHealth(sensor: number, usable: boolean): void {
    const step = usable ? -this.#scanner.scanMs : this.#scanner.scanMs;
    const blindMs = Math.max(0, Math.min((this.#blindMs[sensor] ?? 0) + step, FAILED_AFTER_MS));
    this.#blindMs[sensor] = blindMs;
    const misjudged = (this.#baselines?.[sensor] ?? 0) > HIGHEST_BASELINE;
    const failed = misjudged || blindMs === FAILED_AFTER_MS || (blindMs > 0 && this.#failed[sensor] === 1) ? 1 : 0;
    if (failed !== this.#failed[sensor]) this.#changed = true;
    this.#failed[sensor] = failed;
  }

  #debounce(sensor: number, reflection: number): void {
    const contrary = this.#covered[sensor] ? reflection < CLEAR_BELOW : reflection > COVERED_ABOVE;
    const soFar = this.#contraryMs[sensor] ?? -1;
    // What nobody saw, in a stall or between failed readings, earns no more than one scan's credit.
    const credit = Math.min(elapsedSince(this.#clock, this.#contraryTicks[sensor] ?? 0), this.#scanner.scanMs);
    const contraryMs = !contrary ? -1 : soFar < 0 ? 0 : soFar + credit;
    this.#contraryTicks[sensor] = this.#clock.Time.ticks;
    this.#contraryMs[sensor] = contraryMs < DEBOUNCE_MS ? contraryMs : -1;
    if (contraryMs < DEBOUNCE_MS) return;
    this.#covered[sensor] = this.#covered[sensor] ? 0 : 1;
    this.#changed = true;
  }

  #endScan(): void {
    this.scans = (this.scans + 1) | 0;
    if (!this.#settled && elapsedSince(this.#clock, this.#startTicks) > DEBOUNCE_MS + 3 * this.#scanner.scanMs) {
      this.#settled = this.#changed = true;
    }
    if (this.#calibrating && this.scans - this.#calibrating.endScan >= 0) this.#endCalibration(this.#calibrating);
  }

  #endCalibration({
    sums,
    counts,
    onDone,
  }: {
    sums: number[];
    counts: number[];
    onDone: (stored: boolean) => void;
  }): void {
    this.#calibrating = undefined;
    // A sensor that gave no reading stays failed, even if it comes back, until it has been calibrated.
    const baselines = Uint8Array.from(sums, (sum, sensor) =>
      Math.min(counts[sensor] ? Math.round(sum / counts[sensor]) : 255, 255),
    );
    this.#baselines = baselines;
    this.#covered.fill(0);
    this.#changed = true;
    try {
      this.#record?.save(baselines);
    } catch (error) {
      if (error instanceof StorageError) return onDone(false);
      throw error;
    }
    onDone(true);
  }
}

import { FAILED, FULL_SCALE } from "../io/analog-inputs.js";
import { elapsedSince, type Clock } from "../io/clock.js";
import { NEAR } from "../io/last-reading.js";
import { tryToStore, type StoredRecord } from "../storage/record.js";
import { CARD_LEFT, decodeBaselines, encodeBaselines } from "./baselines.js";
import { Calibration, type CalibrationFailure } from "./calibration.js";
import { DEBOUNCE_MS } from "./debouncer.js";
import { RoomLight } from "./room-light.js";
import { Scanner, type ScannerOptions } from "./scanner.js";
import { SensorStates } from "./sensor-states.js";

/** What an `IrGrid` is constructed with. */
export interface IrGridOptions extends ScannerOptions {
  /** Where the calibration is stored. Without it, a calibration lasts until the next restart. */
  record?: Pick<StoredRecord, "load" | "save">;
  /** Any value of the caller's own. It becomes the instance's `target`. */
  target?: unknown;
  /** Called when `sample` has something new. */
  onSample?: (this: IrGrid) => void;
}

/** The state of every sensor. The arrays go row after row. */
export interface GridSample {
  /** Whether there is a calibration. Without one, no sensor is ever covered. */
  readonly calibrated: boolean;
  /** Whether a card lies on each sensor. */
  readonly covered: readonly boolean[];
  /** Whether each sensor is out of order, so that its `covered` cannot be trusted. */
  readonly failed: readonly boolean[];
}

/**
 * Why a calibration failed. After `blinded` (too much light) or `unread` (too few readings) the old calibration stays.
 * An `unstored` one is in use, but only until the next restart.
 */
export type CalibrationProblem = CalibrationFailure | "unstored";

/**
 * The format of the stored calibration.
 *
 * @internal
 */
export const GRID_CALIBRATION_VERSION = 1;

/** A calibration takes 16 scans in steady light, and more under a flickering lamp or while readings fail. */
const MAX_CALIBRATION_SCANS = 75;
/** Scans, besides the debounce time, that it takes to see a card at boot. Under flicker most readings are unclear. */
const SETTLING_SCANS = 3;
const SETTLING_SCANS_IN_FLICKER = 40;
/** `levels` shows a reflection up to this as 0, because its square root would magnify the noise. */
const NOISE = 10;

interface Calibrating {
  readonly calibration: Calibration;
  readonly startTicks: number;
  readonly onDone: (stored: boolean, problem?: CalibrationProblem) => void;
}

/** A matrix of reflective IR sensors, such as the TCRT5000, of any size. It says which of them a card covers. */
export class IrGrid {
  /** The `target` option: any value of the caller's own, as in ECMA-419. */
  target: unknown;
  /** Called when `sample` has something new. */
  onSample: IrGridOptions["onSample"];
  /** How many whole scans have been made. */
  scans = 0;

  readonly #scanner: Scanner;
  readonly #clock: Clock;
  readonly #record: IrGridOptions["record"];
  readonly #signals: Int16Array;
  readonly #light: RoomLight;
  readonly #states: SensorStates;
  readonly #startTicks: number;
  /** What `sample` gives. They are kept up to date sensor by sensor, because the scan waits while a sample is made. */
  readonly #covered: boolean[];
  readonly #failed: boolean[];
  /** The columns of the last row that have yet to be judged, a bit for each. */
  #doubtful = 0;
  #calibrating: Calibrating | undefined;
  /** Whether the room's light has been decoded since it was last checked. */
  #lightIsNew = false;
  #settled = false;
  #changed = false;

  /** Opens the pins, and starts scanning. */
  constructor(options: IrGridOptions) {
    this.target = options.target;
    this.onSample = options.onSample;
    this.#clock = options.clock;
    this.#record = options.record;
    this.#startTicks = options.clock.Time.ticks;
    this.#scanner = new Scanner(options, {
      onRow: (row, levels): boolean => this.#onRow(row, levels),
      judgeNext: (row, levels): boolean => this.#judgeNext(row, levels),
      onUnlit: (levels): boolean => this.#onUnlit(levels),
      onScan: (): void => this.#endScan(),
    });
    const count = this.#scanner.rows * this.#scanner.columns;
    this.#signals = new Int16Array(count);
    this.#light = new RoomLight(this.#scanner.columns);
    this.#states = new SensorStates(this.#scanner, options.clock, this.#light);
    this.#covered = new Array<boolean>(count).fill(false);
    this.#failed = new Array<boolean>(count).fill(false);
    this.#useBaselines(options.record?.load((payload) => decodeBaselines(payload, count)));
  }

  /** False just after boot, until cards that were already lying there have had time to be seen. */
  get settled(): boolean {
    return this.#settled;
  }

  /** The room's light. Where it is `blinding`, a card laid on some sensor could not be seen. */
  get light(): "steady" | "flickering" | "blinding" {
    if (this.#states.blinded) return "blinding";
    return this.#light.flickering ? "flickering" : "steady";
  }

  /** False if, at boot, most sensors lacked a reflection that they had when they were calibrated. */
  get fitsCalibration(): boolean {
    return this.#states.expectsReflections;
  }

  /**
   * Each sensor's reflection above its baseline, from 0 to 100. The scale is a square root, so that dark cards show.
   */
  get levels(): number[] {
    return [...this.#signals].map((signal, sensor) => {
      const reflection = signal - (this.#states.baselines?.[sensor] ?? 0);
      return reflection <= NOISE ? 0 : Math.round(100 * Math.sqrt(Math.min(1, reflection / (FULL_SCALE / 2))));
    });
  }

  /** Each sensor's last reading, less the room's light, or `undefined` if it is blind. Flicker can make it too low. */
  get signals(): (number | undefined)[] {
    return [...this.#signals].map((signal, sensor) => (this.#states.health.isBlind(sensor) ? undefined : signal));
  }

  /** The current state of every sensor. */
  sample(): GridSample {
    return { calibrated: !!this.#states.baselines, covered: this.#covered.slice(), failed: this.#failed.slice() };
  }

  /** Learns what each sensor reads with nothing on it. Clear the board first. `onDone` gets the outcome. */
  calibrate(onDone: Calibrating["onDone"] = (): void => undefined): void {
    const calibration = new Calibration(this.#signals.length, this.#scanner.columns);
    this.#calibrating = { calibration, startTicks: this.#clock.Time.ticks, onDone };
    this.#scanner.expectChange();
  }

  /** Stops scanning, and releases the pins. */
  close(): void {
    this.#scanner.close();
  }

  #onUnlit(levels: Int16Array): boolean {
    this.#lightIsNew = true;
    this.#calibrating?.calibration.addUnlit(levels);
    return this.#light.add(levels) && !this.#calibrating;
  }

  /** Takes one lit row's readings. A signal in its quiet range is only stored. Returns whether all were well inside. */
  #onRow(row: number, levels: Int16Array): boolean {
    const { quietFrom, quietTo } = this.#states;
    const light = this.#light.highest;
    const signals = this.#signals;
    const columns = levels.length;
    let sensor = row * columns;
    let isQuiet = !this.#calibrating;
    // Declared outside the loop, because XS would make each anew at every turn.
    let column, signal;
    for (column = 0; column < columns; ++column, ++sensor) {
      signal = (levels[column] as number) - (light[column] as number);
      if (signal - NEAR >= (quietFrom[sensor] as number) && signal + NEAR <= (quietTo[sensor] as number)) {
        signals[sensor] = signal;
      } else {
        isQuiet = false;
        this.#doubtful |= 1 << column;
      }
    }
    this.#calibrating?.calibration.addRow(row, levels);
    return isQuiet;
  }

  /** Goes through the doubtful signals until one needs evaluating. Returns false once the row is done. */
  #judgeNext(row: number, levels: Int16Array): boolean {
    const { quietFrom, quietTo } = this.#states;
    while (this.#doubtful !== 0) {
      const column = lowestBit(this.#doubtful);
      const sensor = row * levels.length + column;
      const signal = (levels[column] as number) - (this.#light.highest[column] as number);
      this.#doubtful ^= 1 << column;
      if (signal < (quietFrom[sensor] as number) || signal > (quietTo[sensor] as number)) {
        this.#evaluate(sensor, column, signal, levels);
        // A report is work enough for a turn of its own.
        return this.#doubtful !== 0 || this.#changed;
      }
      this.#signals[sensor] = signal;
    }
    // Report at the end of a row, so that a change does not wait for the rest of the scan.
    if (this.#changed) this.#report();
    return false;
  }

  #evaluate(sensor: number, column: number, signal: number, levels: Int16Array): void {
    if (this.#states.evaluate(sensor, column, levels)) this.#noteChange(sensor);
    if (levels[column] === FAILED) return;
    // The last signal stands if this reading allows it, or a dark card's level would come and go with a lamp.
    const maxSignal = (levels[column] as number) - (this.#light.lowest[column] as number);
    this.#signals[sensor] = Math.max(signal, Math.min(this.#signals[sensor] as number, maxSignal));
  }

  #noteChange(sensor: number): void {
    const { baselines, covered, health } = this.#states;
    this.#covered[sensor] = covered[sensor] === 1;
    this.#failed[sensor] = health.failed[sensor] === 1 || baselines?.[sensor] === CARD_LEFT;
    this.#changed = true;
  }

  #useBaselines(baselines: Int16Array | undefined): void {
    this.#states.baselines = baselines;
    for (let sensor = 0; sensor < this.#signals.length; ++sensor) this.#noteChange(sensor);
  }

  #report(): void {
    if (!this.#settled) return;
    this.#changed = false;
    this.onSample?.();
  }

  #endScan(): void {
    this.scans = (this.scans + 1) | 0;
    if (this.#lightIsNew && !this.#states.checkLight()) this.#scanner.expectChange();
    this.#lightIsNew = false;
    if (!this.#settled) this.#settle();
    if (this.#calibrating) this.#continueCalibration(this.#calibrating);
    if (this.#changed) this.#report();
  }

  #settle(): void {
    // Half of the sensors do not die at once, so the calibration must be another board's. If they counted as dead,
    // they would keep their state, and a lifted card would never be seen to go.
    if (2 * this.#states.silentCount > this.#signals.length) this.#states.expectsReflections = false;
    const scans = this.#light.flickering ? SETTLING_SCANS_IN_FLICKER : SETTLING_SCANS;
    if (elapsedSince(this.#clock, this.#startTicks) > DEBOUNCE_MS + scans * this.#scanner.maxScanMs) {
      this.#settled = this.#changed = true;
    }
  }

  #continueCalibration({ calibration, startTicks, onDone }: Calibrating): void {
    // The limit is a time and not a count, so that a stall cannot delay the end until cards lie there again.
    const limitMs = MAX_CALIBRATION_SCANS * this.#scanner.scanMs;
    if (!calibration.isComplete() && elapsedSince(this.#clock, startTicks) < limitMs) return;
    this.#calibrating = undefined;
    this.#changed = true;
    const result = calibration.result(this.#states.baselines);
    if (typeof result === "string") return onDone(false, result);
    this.#useBaselines(result);
    if (tryToStore(() => this.#record?.save(encodeBaselines(result)))) onDone(true);
    else onDone(false, "unstored");
  }
}

/** The number of the lowest bit that is set. */
function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

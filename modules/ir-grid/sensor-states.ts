import { elapsedSince, type Clock } from "../io/clock.js";

/** Above a sensor's own reading with nothing on it. A dark card gives about 55, and a neighbour's card about 12. */
const COVERED_ABOVE = 40;
const CLEAR_BELOW = 30;
/** A cover of 120 ms or less is a passing hand. The rest allows for whole ticks. */
export const DEBOUNCE_MS = 123;
/** A working sensor always sees a little of its own emitter, in the lid above it. */
export const DEAD_BELOW = 10;
/** With an empty board, more than this is a card that was left there, or a shorted sensor. */
const HIGHEST_BASELINE = 200;
const FAILED_AFTER_MS = 1000;
const ANY_SIGNAL = 0x7fff;

/** Judges from each sensor's signals whether it is covered, and whether it works. */
export class SensorStates {
  readonly covered: Uint8Array;
  readonly failed: Uint8Array;
  /** A signal from `quietFrom` to `quietTo` would change nothing, so it need not be judged. Nearly all are such. */
  readonly quietFrom: Int16Array;
  readonly quietTo: Int16Array;
  readonly #clock: Clock;
  readonly #scanMs: number;
  /** How long each sensor has disagreed with its state, counted from its first such reading; -1 while it agrees. */
  readonly #contraryMs: Int16Array;
  readonly #contraryTicks: Int32Array;
  readonly #blindMs: Int16Array;
  #baselines: Uint8Array | undefined;

  constructor(count: number, clock: Clock, scanMs: number) {
    this.#clock = clock;
    this.#scanMs = scanMs;
    this.covered = new Uint8Array(count);
    this.failed = new Uint8Array(count);
    this.quietFrom = new Int16Array(count).fill(ANY_SIGNAL);
    this.quietTo = new Int16Array(count);
    this.#contraryMs = new Int16Array(count).fill(-1);
    this.#contraryTicks = new Int32Array(count);
    this.#blindMs = new Int16Array(count);
  }

  /** Each sensor's signal with nothing on it. */
  get baselines(): Uint8Array | undefined {
    return this.#baselines;
  }

  set baselines(baselines: Uint8Array | undefined) {
    this.#baselines = baselines;
    this.covered.fill(0);
    this.quietFrom.fill(ANY_SIGNAL);
  }

  isBlind(sensor: number): boolean {
    return (this.#blindMs[sensor] ?? 0) > 4 * this.#scanMs;
  }

  /** `signal` is `undefined` if the reading said nothing. Returns whether the sensor's state has changed. */
  judge(sensor: number, signal: number | undefined): boolean {
    const covered = this.covered[sensor];
    const failed = this.failed[sensor];
    const baseline = this.#baselines?.[sensor];
    // A dead sensor reads as uncovered, so it keeps its state until it is known to have failed.
    const usable = signal !== undefined && signal >= DEAD_BELOW;
    this.#judgeHealth(sensor, usable, baseline ?? 0);
    if (usable && baseline !== undefined) this.#debounce(sensor, signal - baseline);
    else this.#loseCredit(sensor);
    this.#findQuietRange(sensor, baseline);
    return covered !== this.covered[sensor] || failed !== this.failed[sensor];
  }

  #judgeHealth(sensor: number, usable: boolean, baseline: number): void {
    const step = usable ? -this.#scanMs : this.#scanMs;
    const blindMs = Math.max(0, Math.min((this.#blindMs[sensor] ?? 0) + step, FAILED_AFTER_MS));
    this.#blindMs[sensor] = blindMs;
    const blind = blindMs === FAILED_AFTER_MS || (blindMs > 0 && this.failed[sensor] === 1);
    this.failed[sensor] = blind || baseline > HIGHEST_BASELINE ? 1 : 0;
  }

  #debounce(sensor: number, reflection: number): void {
    const contrary = this.covered[sensor] ? reflection < CLEAR_BELOW : reflection > COVERED_ABOVE;
    const soFar = this.#contraryMs[sensor] ?? -1;
    // What nobody saw, in a stall or between failed readings, earns no more than one scan's credit.
    const credit = Math.min(elapsedSince(this.#clock, this.#contraryTicks[sensor] ?? 0), this.#scanMs);
    const contraryMs = !contrary ? -1 : soFar < 0 ? 0 : soFar + credit;
    this.#contraryTicks[sensor] = this.#clock.Time.ticks;
    this.#contraryMs[sensor] = contraryMs < DEBOUNCE_MS ? contraryMs : -1;
    if (contraryMs >= DEBOUNCE_MS) this.covered[sensor] = this.covered[sensor] ? 0 : 1;
  }

  /** A flickering lamp spoils some readings and pushes others one way, so those that are left prove little. */
  #loseCredit(sensor: number): void {
    this.#contraryMs[sensor] = Math.max(-1, (this.#contraryMs[sensor] ?? -1) - 2 * this.#scanMs);
  }

  #findQuietRange(sensor: number, baseline: number | undefined): void {
    const undecided = this.#blindMs[sensor] !== 0 || this.#contraryMs[sensor] !== -1;
    const covered = baseline !== undefined && this.covered[sensor] === 1;
    this.quietFrom[sensor] = undecided ? ANY_SIGNAL : covered ? baseline + CLEAR_BELOW : DEAD_BELOW;
    this.quietTo[sensor] = baseline === undefined || covered ? ANY_SIGNAL : baseline + COVERED_ABOVE;
  }
}

import { FAILED, FULL_SCALE } from "../io/analog-inputs.js";
import type { Clock } from "../io/clock.js";
import { CARD_LEFT } from "./baselines.js";
import { Debouncer } from "./debouncer.js";
import { DISCONNECTED_BELOW, REFLECTING_FROM, SATURATED, SILENT_BELOW } from "./levels.js";
import type { RoomLight } from "./room-light.js";
import type { Scanner } from "./scanner.js";
import { SensorHealth } from "./sensor-health.js";

/** A sensor is clear while its signal is less than this above its baseline. The weakest gives a dark card about 62. */
const CLEAR_BELOW = 16;
/** A sensor is covered from this much higher than it is clear. */
const HYSTERESIS = 8;
/** Twice the noise of a signal, to keep clear of crosstalk. */
const NOISE_MARGIN = 7;
/** The share of each neighbour's signal that a column may pick up, in 512ths: 2.5%. */
const CROSSTALK = 13;
/** The highest that a clipped column can really be: 2.9 V, with its phototransistor saturated. */
const MAX_TRUE_LEVEL = 1210;
/** A sensor is blind if the room's light leaves it less than this below the top of the scale. */
const MIN_HEADROOM = 40;
/** Readings needed for a change of state. Flicker that has not been noticed yet can fake a few. */
const VOTES = 6;
/** Known flicker seldom fakes a vote, and makes true ones scarcer, so fewer are needed. */
const VOTES_TO_COVER_IN_FLICKER = 5;
/** Fewer still, because to fake one of these the light's range must be out by a card's whole signal. */
const VOTES_TO_CLEAR_IN_FLICKER = 3;
/** Higher than any signal. As a `quietFrom`, it has every reading evaluated. */
const ANY_SIGNAL = 0x7fff;
const NEVER_QUIET = ANY_SIGNAL;

/**
 * Decides from each reading whether its sensor is covered, and whether it works.
 *
 * A signal is a reading less the room's light. That light is known only as a range, so the signal is a range too, from
 * `minSignal` to `maxSignal`. A reading counts as a vote only if the whole range is on one side of a threshold.
 */
export class SensorStates {
  readonly covered: Uint8Array;
  readonly health: SensorHealth;
  /** Each sensor's quiet range: a `minSignal` within it would change nothing, so the scan skips `evaluate`. */
  readonly quietFrom: Int16Array;
  readonly quietTo: Int16Array;
  /** Whether a sensor that has lost its baseline's reflection counts as dead, rather than as bare. */
  expectsReflections = true;
  readonly #light: RoomLight;
  readonly #debouncer: Debouncer;
  readonly #silent: Uint8Array;
  #baselines: Int16Array | undefined;
  /** The brightest unlit level that blinds no sensor. */
  #maxLight = 0;

  constructor({ rows, columns, scanMs, maxScanMs }: Scanner, clock: Clock, light: RoomLight) {
    const count = rows * columns;
    this.covered = new Uint8Array(count);
    this.health = new SensorHealth(count, scanMs);
    this.quietFrom = new Int16Array(count).fill(NEVER_QUIET);
    this.quietTo = new Int16Array(count);
    this.#light = light;
    this.#debouncer = new Debouncer(count, clock, maxScanMs);
    this.#silent = new Uint8Array(count);
  }

  /** Each sensor's signal with nothing on it. */
  get baselines(): Int16Array | undefined {
    return this.#baselines;
  }

  set baselines(baselines: Int16Array | undefined) {
    const highest = baselines?.reduce((max, each) => (each === CARD_LEFT ? max : Math.max(max, each)), 0) ?? 0;
    this.#maxLight = SATURATED - MIN_HEADROOM - highest;
    this.#baselines = baselines;
    this.expectsReflections = true;
    this.covered.fill(0);
    this.#debouncer.reset();
    this.quietFrom.fill(NEVER_QUIET);
  }

  /** How many sensors were last seen without the reflection that they were calibrated with. */
  get silentCount(): number {
    return this.#silent.reduce((count, silent) => count + silent, 0);
  }

  get blinded(): boolean {
    return this.#light.highest.some((level) => level > this.#maxLight);
  }

  /**
   * Cancels the quiet ranges of a column that is blinded or disconnected, because its sensors all read as bare.
   * Returns whether every column is in order.
   */
  checkLight(): boolean {
    const { quietFrom } = this;
    const { highest } = this.#light;
    const columns = highest.length;
    let isInOrder = true;
    let column, sensor, level;
    for (column = 0; column < columns; ++column) {
      level = highest[column] as number;
      if (level >= DISCONNECTED_BELOW && level <= this.#maxLight) continue;
      for (sensor = column; sensor < quietFrom.length; sensor += columns) quietFrom[sensor] = NEVER_QUIET;
      isInOrder = false;
    }
    return isInOrder;
  }

  /** Takes a sensor's reading from `levels`, its whole row. Returns whether its `covered` or `failed` has changed. */
  evaluate(sensor: number, column: number, levels: Int16Array): boolean {
    const level = levels[column] as number;
    this.quietFrom[sensor] = NEVER_QUIET;
    const { lowest, highest } = this.#light;
    const allClipped = level >= SATURATED && (highest[column] as number) >= SATURATED;
    if (level === FAILED || level < DISCONNECTED_BELOW || allClipped) {
      this.#debouncer.abstain(sensor);
      return this.health.count(sensor, false);
    }

    const stored = this.#baselines?.[sensor];
    const calibrated = stored !== undefined && stored !== CARD_LEFT;
    const baseline = calibrated ? stored : 0;
    const minSignal = level - (highest[column] as number);
    const maxSignal = level < SATURATED ? level - (lowest[column] as number) : ANY_SIGNAL;
    // The neighbours were read within microseconds, so a lamp was in the same state for them.
    const minCrosstalk = crosstalkInto(column, levels, highest);
    const maxCrosstalk = lowest[column] === highest[column] ? minCrosstalk : crosstalkInto(column, levels, lowest);

    const reflects = this.expectsReflections && baseline >= REFLECTING_FROM;
    const aliveFrom = reflects ? Math.min(SILENT_BELOW + maxCrosstalk, baseline >> 1) : -FULL_SCALE;
    if (maxSignal < aliveFrom) this.#silent[sensor] = 1;
    else if (minSignal >= aliveFrom) this.#silent[sensor] = 0;
    const blinded = (highest[column] as number) + baseline > SATURATED - MIN_HEADROOM;
    const healthChanged = this.health.count(sensor, !blinded && !this.#silent[sensor]);

    // A dead sensor reads as bare, so it keeps its state.
    if (!calibrated || this.#silent[sensor]) {
      this.#debouncer.cancel(sensor);
      if (!calibrated) this.#setQuiet(sensor, -FULL_SCALE, FULL_SCALE);
      return healthChanged;
    }
    const covered = this.covered[sensor] === 1;
    const floor = baseline + (covered ? 0 : HYSTERESIS);
    const threshold = floor + clearBelow(minCrosstalk);
    const above = minSignal >= threshold;
    const below = maxSignal < floor + clearBelow(maxCrosstalk);
    if (this.#debounce(sensor, column, covered ? below : above, covered ? above : below)) {
      // A neighbour's light may be known less well than this column's, and then its crosstalk may be all that was seen.
      const mayBeCrosstalk = !covered && !this.#light.isSteady;
      if (mayBeCrosstalk && maxSignal < floor + clearBelow(crosstalkInto(column, levels, lowest))) return healthChanged;
      this.#flip(sensor, column, levels.length);
      return true;
    }

    if (this.#debouncer.isPending(sensor)) return healthChanged;
    if (covered) {
      this.#setQuiet(sensor, threshold, FULL_SCALE);
    } else {
      // Only a card's crosstalk may widen the quiet range. A hand's would end with no flip to narrow it again.
      const besideCard = this.#liesBesideCard(sensor, column, levels.length);
      this.#setQuiet(sensor, aliveFrom, (besideCard ? threshold : floor + CLEAR_BELOW) - 1);
    }
    return healthChanged;
  }

  /** Passes a reading's verdict on a change of state to the debouncer. Returns whether the change is accepted. */
  #debounce(sensor: number, column: number, supports: boolean, contradicts: boolean): boolean {
    const debouncer = this.#debouncer;
    // Readings at one end of the light's range expose a false change. If that end is stale, votes must be a majority.
    const rangeIsFresh = !this.#light.isStale(this.covered[sensor] ? "highest" : "lowest", column);
    const flicker = this.#light.flickerOn(column);
    if (supports && !contradicts && flicker !== "new") {
      const votesInFlicker = this.covered[sensor] ? VOTES_TO_CLEAR_IN_FLICKER : VOTES_TO_COVER_IN_FLICKER;
      return debouncer.confirm(sensor, rangeIsFresh && flicker === "known" ? votesInFlicker : VOTES);
    }
    if (contradicts) debouncer.cancel(sensor);
    else if (rangeIsFresh) debouncer.abstain(sensor);
    else debouncer.retract(sensor);
    return false;
  }

  #setQuiet(sensor: number, from: number, to: number): void {
    if (!this.health.isHealthy(sensor)) return;
    this.quietFrom[sensor] = from;
    this.quietTo[sensor] = to;
  }

  #liesBesideCard(sensor: number, column: number, columns: number): boolean {
    return (column > 0 && this.covered[sensor - 1] === 1) || (column < columns - 1 && this.covered[sensor + 1] === 1);
  }

  /** Changes a sensor's state, and has its neighbours evaluated again, because their crosstalk has changed. */
  #flip(sensor: number, column: number, columns: number): void {
    this.covered[sensor] = this.covered[sensor] ? 0 : 1;
    if (column > 0) this.quietFrom[sensor - 1] = NEVER_QUIET;
    if (column < columns - 1) this.quietFrom[sensor + 1] = NEVER_QUIET;
  }
}

/** How far above its baseline a sensor may read and still be clear, given its crosstalk. */
function clearBelow(crosstalk: number): number {
  return Math.max(CLEAR_BELOW, crosstalk + NOISE_MARGIN);
}

/** The most that a column can have picked up from its neighbours, if the room's light was `light`. */
function crosstalkInto(column: number, levels: Int16Array, light: Int16Array): number {
  return ((swingOf(column - 1, levels, light) + swingOf(column + 1, levels, light)) * CROSSTALK) >> 9;
}

/** How far a column is above the room's light. */
function swingOf(column: number, levels: Int16Array, light: Int16Array): number {
  if (column < 0 || column >= levels.length) return 0;
  const level = levels[column] as number;
  // A column that is clipped, failed to convert or does not reach its pin may really be at any level.
  const isKnown = level >= DISCONNECTED_BELOW && level < SATURATED;
  return Math.max(0, (isKnown ? level : MAX_TRUE_LEVEL) - (light[column] as number));
}

const FAILED_AFTER_MS = 1000;
/** A sensor comes back this much sooner than it fails. */
const RECOVERY_RATE = 2;
const BLIND_AFTER_SCANS = 4;

/** Keeps count of how long each sensor has been unable to tell whether a card lies on it. */
export class SensorHealth {
  readonly failed: Uint8Array;
  readonly #scanMs: number;
  readonly #blindMs: Int16Array;

  constructor(count: number, scanMs: number) {
    this.#scanMs = scanMs;
    this.failed = new Uint8Array(count);
    this.#blindMs = new Int16Array(count);
  }

  isHealthy(sensor: number): boolean {
    return this.#blindMs[sensor] === 0;
  }

  /** Whether the sensor has seen nothing for a few scans. That shows sooner than `failed`, which suits a self-test. */
  isBlind(sensor: number): boolean {
    return (this.#blindMs[sensor] ?? 0) > BLIND_AFTER_SCANS * this.#scanMs;
  }

  /** Counts one scan's reading. Returns whether that has changed `failed`. */
  count(sensor: number, couldSee: boolean): boolean {
    if (couldSee && this.#blindMs[sensor] === 0) return false;
    const step = couldSee ? -RECOVERY_RATE * this.#scanMs : this.#scanMs;
    const blindMs = Math.max(0, Math.min((this.#blindMs[sensor] ?? 0) + step, FAILED_AFTER_MS));
    this.#blindMs[sensor] = blindMs;
    const wasFailed = this.failed[sensor] === 1;
    const failed = wasFailed ? blindMs > 0 : blindMs === FAILED_AFTER_MS;
    this.failed[sensor] = failed ? 1 : 0;
    return failed !== wasFailed;
  }
}

/** The measurements behind the console's `load`. */

import type { Clock } from "../io/clock.js";

/** The timers, and a count of microseconds. */
export interface Stopwatch {
  readonly clock: Clock;
  readonly microseconds: () => number;
}

export interface TickReport {
  /** The part of the time that other timers' callbacks took, from 0 to 1. */
  readonly busyShare: number;
  /** The longest that a timer had to wait after its tick. */
  readonly worstLateUs: number;
}

const TICK_US = 1000;

/** Which ticks to look at: one in `everyMs`, until `forMs` have passed. */
export interface TickSchedule {
  readonly everyMs: number;
  readonly forMs: number;
}

/**
 * Times a repeating timer. The SDK calls timers in the order in which they were made, so this one comes last, and how
 * late it is shows how much of its tick the others took.
 */
export function watchTicks(stopwatch: Stopwatch, ticks: TickSchedule, onDone: (report: TickReport) => void): void {
  const { microseconds, clock } = stopwatch;
  const { Time, Timer } = clock;
  const { everyMs, forMs } = ticks;
  const startUs = microseconds();
  const startTicks = Time.ticks;
  const elapsedMs = (): number => (Time.ticks - startTicks) | 0;
  let dueMs = 0;
  let ticksSeen = 0;
  // The two clocks are not in step, so each delay is off by the same amount. The least stands for no delay at all.
  let leastDelayUs = Infinity;
  let worstDelayUs = -Infinity;
  /** The ticks that were not yet over when this timer's turn came, and the sum of its delays in them. */
  let partlyFreeTicks = 0;
  let totalDelayUs = 0;

  function schedule(): void {
    // If a tick falls between these two lines, it is not known which one the timer counts from.
    do {
      dueMs = elapsedMs() + everyMs;
      Timer.schedule(timer, everyMs, everyMs);
    } while (dueMs !== elapsedMs() + everyMs);
  }

  function onTick(): void {
    const delayUs = ((microseconds() - startUs) | 0) - dueMs * TICK_US;
    const lateTicks = elapsedMs() - dueMs;
    if (delayUs < leastDelayUs) leastDelayUs = delayUs;
    if (delayUs > worstDelayUs) worstDelayUs = delayUs;
    if (lateTicks === 0) {
      partlyFreeTicks++;
      totalDelayUs += delayUs;
    }
    ticksSeen++;
    dueMs += everyMs;
    if (dueMs > forMs) finish();
    // Left alone, the timer would replay each tick that it has missed, and fall further behind.
    else if (lateTicks >= everyMs) schedule();
  }

  function finish(): void {
    Timer.clear(timer);
    const freeUs = partlyFreeTicks * (TICK_US + leastDelayUs) - totalDelayUs;
    onDone({ busyShare: 1 - freeUs / (ticksSeen * TICK_US), worstLateUs: worstDelayUs - leastDelayUs });
  }

  const timer = Timer.set(onTick, everyMs, everyMs);
  schedule();
}

/** What XS's meter counts for one `Sample.run`. A test keeps it true. */
const CODES_PER_SAMPLE = 1845;
/** The middle one of these is taken, so that an interrupt or a garbage collection does not count. */
const SAMPLES = 9;
const SAMPLE_EVERY_MS = 10;

/** Work like a driver's: calls, private fields, typed arrays, and whole numbers. */
class Sample {
  readonly #levels = new Int16Array(32);
  #total = 0;

  run(): void {
    for (let index = 0; index < this.#levels.length; index++) this.#add(index);
  }

  #add(index: number): void {
    const level = ((this.#levels[index] as number) + index) & 0xff;
    this.#levels[index] = level;
    this.#total = (this.#total + level) & 0xffff;
  }
}

/** Times a known number of byte codes, and gives the microseconds that one takes. */
export function measureByteCode({ clock, microseconds }: Stopwatch, onDone: (usPerCode: number) => void): void {
  const sample = new Sample();
  const times: number[] = [];

  const timer = clock.Timer.set(
    () => {
      // The first two readings give the cost of reading the clock.
      const firstUs = microseconds();
      const startUs = microseconds();
      sample.run();
      const endUs = microseconds();
      times.push(endUs - startUs - (startUs - firstUs));
      if (times.length < SAMPLES) return;

      clock.Timer.clear(timer);
      times.sort((a, b) => a - b);
      onDone(Math.max(0, times[SAMPLES >> 1] as number) / CODES_PER_SAMPLE);
    },
    SAMPLE_EVERY_MS,
    SAMPLE_EVERY_MS,
  );
}

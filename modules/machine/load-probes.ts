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

/**
 * Sets a timer for every tick. The SDK calls timers in the order in which they were made, so this one comes last, and
 * how late it is shows how much of the tick the others took.
 */
export function watchTicks({ clock, microseconds }: Stopwatch, ms: number, onDone: (report: TickReport) => void): void {
  const { Time, Timer } = clock;
  const startTicks = Time.ticks;
  const startUs = microseconds();
  // The two clocks are not in step. `phaseUs` is the least delay seen after any tick, which stands for none.
  let phaseUs = Infinity;
  let worstDelayUs = -Infinity;
  /** Ticks that were over before this timer's turn came, and the delays in the rest. */
  let fullTicks = 0;
  let totalDelayUs = 0;
  let tick = 0;

  const timer = Timer.set(
    () => {
      const sinceStartUs = (microseconds() - startUs) | 0;
      const ticksNow = (Time.ticks - startTicks) | 0;
      tick++;
      const delayUs = sinceStartUs - tick * TICK_US;
      if (ticksNow > tick) fullTicks++;
      else totalDelayUs += delayUs;
      if (delayUs > worstDelayUs) worstDelayUs = delayUs;
      if (ticksNow === tick && delayUs < phaseUs) phaseUs = delayUs;
      if (tick < ms) return;

      Timer.clear(timer);
      // A processor that was never once on time gives no phase, and all of its ticks were full.
      if (fullTicks === ms) return onDone({ busyShare: 1, worstLateUs: worstDelayUs });
      const busyUs = fullTicks * TICK_US + totalDelayUs - (ms - fullTicks) * phaseUs;
      onDone({ busyShare: Math.min(1, busyUs / (ms * TICK_US)), worstLateUs: worstDelayUs - phaseUs });
    },
    1,
    1,
  );
}

/** What XS's meter counts for one `Sample.run`. A test keeps it true. */
const CODES_PER_SAMPLE = 2000;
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

import { Alarm, type Clock } from "../io/clock.js";

/** Work that pauses at each `yield`. */
export type Job<Result = void> = Generator<void, Result, void>;

/** Runs a job with no pauses, and returns its result. */
export function runToEnd<Result>(job: Job<Result>): Result {
  let step = job.next();
  while (!step.done) step = job.next();
  return step.value;
}

/** Runs jobs in order, one step in each turn of the event loop, so that other timers get their turns in between. */
export class JobQueue {
  readonly #jobs: Job<unknown>[] = [];
  readonly #alarm: Alarm | undefined;

  /** With no clock, a job is run to its end as soon as it is added. */
  constructor(clock: Clock | undefined) {
    this.#alarm = clock && new Alarm(clock, () => this.#step());
  }

  get length(): number {
    return this.#jobs.length;
  }

  add(job: Job<unknown>): void {
    if (!this.#alarm) {
      runToEnd(job);
      return;
    }
    this.#jobs.push(job);
    if (!this.#alarm.armed) this.#alarm.set(0);
  }

  close(): void {
    this.#alarm?.close();
  }

  #step(): void {
    if (this.#jobs[0]?.next().done) this.#jobs.shift();
    if (this.#jobs.length > 0) this.#alarm?.set(0);
  }
}

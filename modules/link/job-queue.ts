import { Alarm, type Clock } from "../io/clock.js";

/** Work that pauses at each `yield`. */
export type Job = Generator<void, unknown, void>;

/** Runs jobs in order, one step in each turn of the event loop, so that other timers get their turns in between. */
export class JobQueue {
  readonly #jobs: Job[] = [];
  readonly #alarm: Alarm | undefined;

  /** With no clock, a job is run to its end as soon as it is added. */
  constructor(clock: Clock | undefined) {
    this.#alarm = clock && new Alarm(clock, () => this.#step());
  }

  get length(): number {
    return this.#jobs.length;
  }

  add(job: Job): void {
    if (!this.#alarm) {
      while (!job.next().done);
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

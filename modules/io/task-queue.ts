import { Alarm, type Clock } from "./clock.js";

/** Work that pauses at each `yield`. */
export type Task<Result = void> = Generator<void, Result, void>;

/** Runs a task with no pauses, and returns its result. */
export function runToEnd<Result>(task: Task<Result>): Result {
  let step = task.next();
  while (!step.done) step = task.next();
  return step.value;
}

/** Runs tasks in order, one step in each turn of the event loop, so that other timers get their turns in between. */
export class TaskQueue {
  readonly #tasks: Task<unknown>[] = [];
  readonly #alarm: Alarm | undefined;

  /** With no clock, a task is run to its end as soon as it is added. With one, it never starts from `add`. */
  constructor(clock: Clock | undefined) {
    this.#alarm = clock && new Alarm(clock, () => this.#step());
  }

  get length(): number {
    return this.#tasks.length;
  }

  add(task: Task<unknown>): void {
    if (!this.#alarm) {
      runToEnd(task);
      return;
    }
    this.#tasks.push(task);
    if (!this.#alarm.armed) this.#alarm.set(0);
  }

  close(): void {
    this.#alarm?.close();
  }

  #step(): void {
    if (this.#tasks[0]?.next().done) this.#tasks.shift();
    if (this.#tasks.length > 0) this.#alarm?.set(0);
  }
}

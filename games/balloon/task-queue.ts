import { Alarm, type Clock } from "../../modules/io/clock.js";

/** A piece of work that lets other timers run at each `yield`. */
export type Task = Generator<void, void, void>;

/**
 * Runs tasks in order, one step in each callback. Answering a card takes some 10 ms of the processor, and all at once
 * that would hold up the reader, the tune and the timer that stops the pump.
 */
export class TaskQueue {
  readonly #tasks: Task[] = [];
  readonly #alarm: Alarm;

  constructor(clock: Clock) {
    this.#alarm = new Alarm(clock, () => this.#step());
  }

  /** The task starts once all earlier ones have ended, and never from here. */
  add(task: Task): void {
    this.#tasks.push(task);
    if (!this.#alarm.armed) this.#alarm.set(0);
  }

  #step(): void {
    if (this.#tasks[0]?.next().done) this.#tasks.shift();
    if (this.#tasks.length > 0 && !this.#alarm.armed) this.#alarm.set(0);
  }
}

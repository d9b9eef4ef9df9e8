import { freezeTasks } from "../io/freeze-tasks.js";

export { freezeTasks };

/**
 * An exchange with a card that takes several steps, written as a generator. Call one from another with `yield*`. It
 * yields the milliseconds to sleep, and the driver's one timer resumes it. Through `subtask`, it can also yield another
 * task.
 */
export type Task<Result = void> = Generator<number | Task<unknown>, Result, unknown>;

/**
 * Like `yield* task`, but the caller is off the stack while the task runs. Each level of `yield*` takes about 40 of
 * the ESP32's 512 stack slots, and time at every resumption, so a long chain is cut with this.
 */
export function* subtask<Result>(task: Task<Result>): Task<Result> {
  return (yield task) as Result;
}

/**
 * Runs one task at a time, with its subtasks.
 *
 * @internal
 */
export class TaskRunner {
  readonly #tasks: Task<unknown>[] = [];

  get busy(): boolean {
    return this.#tasks.length > 0;
  }

  /** Replaces any running task. The new one takes its first step at the next `resume`. */
  start(task: Task): void {
    this.#tasks.length = 0;
    this.#tasks.push(task);
  }

  /** Runs the task's next step. Returns the milliseconds that it wants to sleep, or `undefined` once it is done. */
  resume(): number | undefined {
    return this.#run(false, undefined);
  }

  /** Like `resume`, but throws `error` into the task, at the point where it was waiting. */
  interrupt(error: unknown): number | undefined {
    return this.#run(true, error);
  }

  #run(failed: boolean, outcome: unknown): number | undefined {
    const tasks = this.#tasks;
    for (let task = tasks.at(-1); task; task = tasks.at(-1)) {
      try {
        const step = failed ? task.throw(outcome) : task.next(outcome);
        failed = false;
        outcome = step.value;
        if (step.done) tasks.pop();
        else if (typeof step.value === "number") return step.value;
        else tasks.push(step.value);
      } catch (error) {
        tasks.pop();
        failed = true;
        outcome = error;
      }
    }
    if (failed) throw outcome;
    return undefined;
  }
}

freezeTasks(subtask);

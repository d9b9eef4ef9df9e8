import { freezeTasks } from "../io/freeze-tasks.js";

export { freezeTasks };

/**
 * An exchange with a card that takes several steps, written as a generator. Call one from another with `yield*`. It
 * yields the milliseconds to sleep, and the driver's one timer resumes it. Through `subtask`, it can also yield another
 * task.
 */
export type Task<Result = void> = Generator<number | Task<unknown>, Result, unknown>;

/**
 * Yield this between two long pieces of work. The task goes on at once, but in a new callback, after any other timer
 * that is due. So lights, tunes and sensors are never kept waiting for both pieces.
 */
export const NEXT_CALLBACK = 0;

/**
 * Like `yield* task`, but the caller is off the stack while the task runs. Each level of `yield*` takes about 40 of
 * the ESP32's 512 stack slots, and time at every resumption, so a long chain is cut with this.
 * A bare `yield task` does the same more quickly, but its result has no type.
 */
export function* subtask<Result>(task: Task<Result>): Task<Result> {
  return (yield task) as Result;
}

/** What a task has just yielded or returned. */
type Step = IteratorResult<number | Task<unknown>, unknown>;

/**
 * Runs one task at a time, with its subtasks.
 *
 * @internal
 */
export class TaskRunner {
  /** The task that takes the next step: the innermost subtask. It is `undefined` when all is done. */
  current: Task<unknown> | undefined;
  /** The tasks that wait for a subtask, outermost first. */
  readonly #callers: Task<unknown>[] = [];

  /** Replaces any running task. The new one has not yet taken a step. */
  start(task: Task): void {
    this.#callers.length = 0;
    this.current = task;
  }

  /**
   * Follows up the `step` that the current task has just taken: into subtasks and back to their callers, until one sleeps.
   * Returns the milliseconds that it wants to sleep, or `undefined` once all is done.
   * A `try` would cost every step, so it has none: if it throws, pass the error on to `interrupt`.
   */
  resume(step: Step): number | undefined {
    for (;;) {
      if (step.done) {
        this.current = this.#callers.pop();
        if (!this.current) return undefined;
      } else if (typeof step.value === "number") {
        return step.value;
      } else {
        this.#callers.push(this.current as Task<unknown>);
        this.current = step.value;
      }
      step = this.current.next(step.value);
    }
  }

  /**
   * Like `resume`, but throws `error` into the task, and then into each of its callers until one catches it. If none
   * does, it is thrown from here.
   */
  interrupt(error: unknown): number | undefined {
    for (; this.current; this.current = this.#callers.pop()) {
      try {
        return this.resume(this.current.throw(error));
      } catch (uncaught) {
        error = uncaught;
      }
    }
    throw error;
  }
}

freezeTasks(subtask);

import { describe, expect, test } from "@jest/globals";
import { AnalogInputs, FAILED } from "../../modules/io/analog-inputs.js";
import { subtask, TaskRunner, type Task } from "../../modules/rfid/task.js";

test("analog inputs scale and clamp what they read, and mark a conversion that failed", () => {
  const counts = [0, 2048, 4095, 5081, undefined];
  class Analog {
    resolution = 12;
    read: () => number | undefined;
    constructor({ pin }: { pin: number }) {
      this.read = () => counts[pin];
    }
    close() {}
  }
  const levels = new Int16Array(5);
  expect(new AnalogInputs(Analog, [0, 1, 2, 3, 4]).read(levels)).toBe(false);
  expect([...levels]).toEqual([0, 512, 1023, 1023, FAILED]);
});

describe("a subtask", () => {
  function* inner(fails: boolean): Task<string> {
    yield 5;
    if (fails) throw new Error("inside");
    return "done";
  }
  function started(fails: boolean) {
    const seen: string[] = [];
    function* outer(): Task {
      try {
        seen.push(yield* subtask(inner(fails)));
      } catch (error) {
        seen.push((error as Error).message);
      }
      yield 7;
    }
    const runner = new TaskRunner();
    runner.start(outer());
    return { runner, seen };
  }

  /** Takes a step as a driver does, which passes on what a task throws. */
  function step(runner: TaskRunner) {
    try {
      return runner.resume(runner.current!.next());
    } catch (error) {
      return runner.interrupt(error);
    }
  }

  test.each([
    [false, "done"],
    [true, "inside"],
  ])("sleeps, and ends, as yield* would (fails: %s)", (fails, outcome) => {
    const { runner, seen } = started(fails);
    expect(step(runner)).toBe(5);
    expect(step(runner)).toBe(7);
    expect(step(runner)).toBeUndefined();
    expect(runner.current).toBeUndefined();
    expect(seen).toEqual([outcome]);
  });

  test("passes an interruption up until a task catches it, or none does", () => {
    const { runner, seen } = started(false);
    step(runner);
    expect(runner.interrupt(new Error("outside"))).toBe(7);
    expect(seen).toEqual(["outside"]);
    expect(() => runner.interrupt(new Error("again"))).toThrow("again");
    expect(runner.current).toBeUndefined();
  });
});

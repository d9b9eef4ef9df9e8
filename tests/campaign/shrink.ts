import { play, type Episode, type Step } from "./episode.js";
import type { Plan } from "./plan.js";

/** Takes steps, and then their faults, out of a failing episode for as long as the same invariant still breaks. */
export function shrink(plan: Plan, episode: Episode) {
  let best = play(plan, episode);
  const { invariant } = best.violation!;
  let steps = episode.steps.slice(0, best.stepsTaken);
  const stillFails = (fewer: Step[]) => {
    const result = play(plan, { ...episode, steps: fewer });
    if (result.violation?.invariant !== invariant) return false;
    [best, steps] = [result, fewer.slice(0, result.stepsTaken)];
    return true;
  };

  for (let size = steps.length >> 1; size >= 1; size >>= 1) {
    for (let at = 0; at < steps.length; ) if (!stillFails(steps.toSpliced(at, size))) at += size;
  }
  for (let at = 0; at < steps.length; at++) stillFails(steps.with(at, { ...steps[at], faults: undefined }));

  const { run, violation } = best;
  const ending = run.lines.at(-1)!.startsWith("expect") ? [] : ["show"];
  const heading = `# By the end of this, the ${invariant} invariant is broken: ${violation!.message}`;
  return { violation: violation!, scenario: [heading, ...run.lines, ...ending, ""].join("\n") };
}

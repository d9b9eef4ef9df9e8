import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { Dice } from "./dice.js";
import { drawSteps, Life } from "./episode.js";
import type { Plan } from "./plan.js";

const SAMPLES = 12;
/** What the JavaScript engine's own tables drift by. */
export const FLAT_BYTES = 64 * 1024;

function liveBytes() {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc");
  for (let pass = 0; pass < 3; pass++) collect();
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.includes("code"));
  return spaces.reduce((sum, space) => sum + space.space_used_size, 0);
}

/**
 * A restart would hide a leak, so one machine plays on through every other fault. Returns how much more is alive,
 * in firmware and models together, in the last third of the time than in the middle third, at the least of each.
 */
export function memoryGrowth(plan: Plan, seed: number, hours: number) {
  const life = new Life(plan, { seed, unbroken: true });
  const { run } = life;
  const [dice, esp32] = [new Dice(~seed), run.bench.board.esp32];
  const samples: number[] = [];
  while (samples.length < SAMPLES) {
    for (const step of drawSteps(dice, 10)) life.take(step);
    run.lines.length = 0;
    if (run.nowMs >= ((samples.length + 1) * hours * 3_600_000) / SAMPLES) samples.push(liveBytes());
  }
  if (run.bench.board.esp32 !== esp32) throw new Error("the machine restarted");
  const least = (third: number) => Math.min(...samples.slice((third * SAMPLES) / 3, ((third + 1) * SAMPLES) / 3));
  return { bytes: least(2) - least(1), faults: run.tally.faults };
}

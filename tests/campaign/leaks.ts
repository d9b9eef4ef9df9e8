import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeHeapSnapshot } from "node:v8";
import { Dice } from "./dice.js";
import { drawSteps, Life } from "./episode.js";
import type { Plan } from "./plan.js";

const SAMPLES = 12;
/** A game's state differs by up to this much from one moment to another. */
export const FLAT_BYTES = 16 * 1024;
/** The rest of the heap is compiled code and its tables, which grow for hours. */
const DATA = [
  "object",
  "array",
  "closure",
  "string",
  "concatenated string",
  "sliced string",
  "number",
  "regexp",
  "native",
];

function liveBytes() {
  const folder = mkdtempSync(join(tmpdir(), "cardware-heap-"));
  const { snapshot, nodes } = JSON.parse(readFileSync(writeHeapSnapshot(join(folder, "heap")), "utf8"));
  rmSync(folder, { recursive: true });
  const fields: string[] = snapshot.meta.node_fields;
  const [type, size] = [fields.indexOf("type"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    if (DATA.includes(snapshot.meta.node_types[type][nodes[node + type]])) bytes += nodes[node + size];
  }
  return bytes;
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
    run.lines.length = run.bench.terminal.lines.length = 0;
    if (run.nowMs >= ((samples.length + 1) * hours * 3_600_000) / SAMPLES) samples.push(liveBytes());
  }
  if (run.bench.board.esp32 !== esp32) throw new Error("the machine restarted");
  const least = (third: number) => Math.min(...samples.slice((third * SAMPLES) / 3, ((third + 1) * SAMPLES) / 3));
  return { bytes: least(2) - least(1), faults: run.tally.faults };
}

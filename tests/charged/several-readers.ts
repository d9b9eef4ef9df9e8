/** Runs on XS: what four readers cost the processor. */
import { pedestals, SOLUTION } from "../support/pedestals.js";
import type { ScriptedOptions } from "../support/scripted-bench.js";
import { busyPercent } from "./load-report.js";

/** The load with no card and with four at rest, and the longest that a fourth card takes to arrive in 20 tries. */
export function severalReadersLoad(options: ScriptedOptions) {
  const { bench, latest } = pedestals({}, options);
  bench.advance(500);
  const emptyPercent = busyPercent(bench);
  bench.do(...SOLUTION, "wait 500");
  const restingPercent = busyPercent(bench);

  let arrivalMs = 0;
  for (let attempt = 0; attempt < 20; attempt++) {
    bench.do("lift elk", `wait ${400 + attempt}`, SOLUTION[3]);
    let ms = 0;
    for (; latest.readers.west.cards.length === 0 && ms < 1000; ms++) bench.advance(1);
    arrivalMs = Math.max(arrivalMs, ms);
  }
  const { arrivals, departures } = bench.snapshot();
  return { emptyPercent, restingPercent, arrivalMs, arrivals, departures };
}

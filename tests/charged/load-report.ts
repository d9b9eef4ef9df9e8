import { GridTable } from "../support/grid-wars.js";
import type { ScriptedOptions } from "../support/scripted-bench.js";

/** What the hub's `load` prints, and the share of that time that its callbacks really took. It runs on XS. */
export function loadReport(options: ScriptedOptions) {
  const table = new GridTable(options);
  const { processor, clock } = { processor: table.board.esp32!.processor, clock: table.board.clock };
  const call = processor.call.bind(processor);
  let busyUs = 0;
  processor.call = (callback) => {
    const startUs = clock.nowUs;
    call(callback);
    busyUs += clock.nowUs - startUs;
  };
  table.advance(2000);
  const truePercent = busyUs / 20_000;
  return { truePercent, lines: table.ask("load", 3000) };
}

import { GridTable } from "../support/grid-wars.js";
import type { ScriptedBench, ScriptedOptions } from "../support/scripted-bench.js";

/** The share of the next two seconds that a machine's callbacks take. */
export function busyPercent(table: ScriptedBench) {
  const { clock } = table.board;
  const { processor } = table.board.esp32!;
  const call = processor.call.bind(processor);
  let busyUs = 0;
  processor.call = (callback) => {
    const startUs = clock.nowUs;
    call(callback);
    busyUs += clock.nowUs - startUs;
  };
  table.advance(2000);
  return busyUs / 20_000;
}

/** What an idle hub's `load` prints, beside the share of the time that its callbacks really took. */
export function loadReport(options: ScriptedOptions) {
  const table = new GridTable(options);
  const truePercent = busyPercent(table);
  table.do("console load", "wait 6000");
  return { truePercent, lines: table.terminal.reply! };
}

/** The number in the line that starts with `label`. */
export function figureOf(lines: string[], label: string) {
  const line = lines.find((each) => each.startsWith(`${label}: `));
  return parseFloat(line!.slice(label.length + 2));
}

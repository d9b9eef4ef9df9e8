import { hex } from "./hex.js";
import type { ScriptedBench } from "./scripted-bench.js";

export const flashOf = ({ board }: ScriptedBench) =>
  Object.fromEntries([...board.flash.contents].map(([key, value]) => [key, hex(value)]));

export const exported = (bench: ScriptedBench) => bench.do("console export", "wait 2000").console as string[];

/** All at once, as a terminal pastes. Returns the verdicts. */
export function paste(bench: ScriptedBench, lines: string[], waitMs = 3000) {
  bench.terminal.lines.length = 0;
  bench.board.cable.send([...Buffer.from(lines.map((line) => `${line}\r\n`).join(""), "latin1")]);
  bench.advance(waitMs);
  return bench.terminal.lines.filter((line) => /^(error|imported)/.test(line));
}

import { Bench } from "../../hosts/bench/bench.js";
import { CardNames } from "../../hosts/bench/scenario/card-names.js";
import { contextFor, readLine } from "../../hosts/bench/scenario/line.js";

/** A bench that takes scenario lines. */
export class ScriptedBench extends Bench {
  do(...lines: string[]) {
    const context = { ...contextFor(this), cardNames: new CardNames(this.cards.keys()) };
    for (const line of lines) readLine(line, context)(this);
    return this.snapshot();
  }

  ask(command: string) {
    this.do(`console ${command}`);
    return this.terminal.reply!;
  }

  get rows() {
    return this.board.matrix!.rows;
  }
}

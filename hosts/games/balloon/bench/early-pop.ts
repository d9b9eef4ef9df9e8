import { pumpHardware } from "../../../../hardware/parts/pump/hardware.js";
import type { Bench } from "../../../bench/bench.js";

/** Notices a pop that nobody has lost by. The firmware cannot: it has no pressure sensor. */
export class EarlyPop {
  /** True from when play goes on after a pop, until the round ends. */
  happened = false;
  readonly #bench: Bench;
  #round = 0;
  #popsBeforeRound = 0;

  constructor(bench: Bench) {
    this.#bench = bench;
  }

  /** To be called after time has passed. */
  update(): void {
    const { pops } = this.#bench.board.model(pumpHardware);
    const view = this.#bench.tableView()?.punched;
    const round = view?.player ? view.round : 0;
    if (round === 0 || round !== this.#round) {
      this.happened = false;
      this.#round = round;
      this.#popsBeforeRound = pops;
    }
    // A pop in the losing move comes just before the loss, and no card is asked for in between.
    if (pops > this.#popsBeforeRound && view?.wants !== "nothing") this.happened = true;
  }
}

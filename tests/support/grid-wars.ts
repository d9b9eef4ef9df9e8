import gridWars from "../../games/grid-wars/game.js";
import type { HubEvent } from "../../games/grid-wars/station/ports.js";
import pinMap from "../../hardware/boards/grid-wars.js";
import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { withChipUnderTest } from "./chips.js";
import extension, { rigOf } from "../../hosts/games/grid-wars/bench/index.js";
import { ScriptedBench, type ScriptedOptions } from "./scripted-bench.js";

export const GRID_WARS = makeBuild({ game: gridWars, pinMap: withChipUnderTest(pinMap), extension });

/** The hub, the link and the station, and a record of what the link hands to the station. */
export class GridTable extends ScriptedBench {
  readonly events: HubEvent[] = [];
  /** The covered sensors, each time that they change. */
  readonly covers: number[][] = [[]];

  constructor(options: ScriptedOptions = {}) {
    super(GRID_WARS, options);
    this.eavesdrop();
  }

  /** To be called again after the station has restarted. */
  eavesdrop() {
    const { station, link } = this.rig!;
    link!.listener = {
      get lastEventId() {
        return station!.lastEventId;
      },
      hubEvent: (event) => (this.events.push(event), station!.hubEvent(event)),
      hubChanged: (state) => {
        const covered = state.covered.flatMap((flag, sensor) => (flag ? [sensor] : []));
        if (covered.join() !== this.covers.at(-1)!.join()) this.covers.push(covered);
        station!.hubChanged(state);
      },
    };
  }

  get rig() {
    return rigOf(this);
  }

  get alerts() {
    return this.rig!.view!.alerts.join(" ");
  }
}

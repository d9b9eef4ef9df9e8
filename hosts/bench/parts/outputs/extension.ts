import { outputsHardware } from "../../../../hardware/parts/outputs/hardware.js";
import type { Snapshot } from "../../../../modules/machine/definition.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import type { Panel } from "../../extension/panel.js";
import { changing, chosen, duration, type Injection } from "../../lines/fault.js";
import { latchRandomWord } from "../matrix/faults.js";
import { readersOf } from "../reader/readers.js";

/** Whether each load that the game uses has its current, by name. */
export function loadsOf({ board, game }: Bench): { name: string; on: boolean }[] {
  const relays = board.model(outputsHardware);
  return (game.named?.outputs ?? []).map((name) => ({ name, on: relays.get(name)?.on ?? false }));
}

export const outputsExtension: PartExtension = {
  name: "outputs",
  hardware: outputsHardware,

  /** Those that the game does not use are shown too, so that a scenario can expect them to stay off. */
  fields({ board }): Snapshot {
    const relays = [...board.model(outputsHardware)];
    return { outputs: Object.fromEntries(relays.map(([name, { on }]) => [name, on ? "on" : "off"])) };
  },

  faults: {
    "output-welded": {
      summary: "A relay's contacts weld, so that its load stays on. The firmware cannot know",
      prepare: (options, named) =>
        changing(
          chosen(options, "output", named?.outputs, outputsHardware),
          { welded: true },
          duration(options, 10_000),
        ),
    },
    "output-spikes": {
      summary: "A coil has no diode: each switching resets the readers, and latches a random word into the matrix",
      prepare(options, named): Injection {
        const relayOf = chosen(options, "output", named?.outputs, outputsHardware);
        const ms = duration(options, 600_000);
        return (bench) => bench.faults.change(relayOf(bench), { onSwitch: () => spike(bench) }, ms);
      },
    },
  },

  panel(bench): Panel {
    const loads = loadsOf(bench);
    const on = loads.filter((load) => load.on).map(({ name }) => name);
    return {
      title: "Outputs",
      status: on.length > 0 ? `On: ${on.join(", ")}` : "All off",
      level: on.length / loads.length,
    };
  },
};

function spike(bench: Bench): void {
  for (const { chip } of readersOf(bench).values()) chip.loseConfiguration();
  latchRandomWord(bench);
}

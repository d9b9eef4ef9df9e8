import { outputsHardware } from "../../../../hardware/parts/outputs/hardware.js";
import type { Relay } from "../../../../hardware/virtual/relay.js";
import type { Snapshot } from "../../../../modules/machine/definition.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import type { Panel } from "../../extension/panel.js";
import { belongsTo } from "../../lines/expectations.js";
import { changing, chosen, duration, type Injection } from "../../lines/fault.js";
import { LineError, readChoice } from "../../lines/words.js";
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

  expectations: { outputs: Object.assign(expectOutput, { refinesField: true }) },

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

/** `expect outputs.NAME on|off`. Like an LED, it counts as on if it went on during the line before, however briefly. */
function expectOutput(path: readonly string[], words: readonly string[]): (bench: Bench) => void {
  if (path.length !== 1 || words.length !== 1) throw new LineError("write this line as: expect outputs.NAME on|off");
  const expected = readChoice("state", words[0] ?? "", ["on", "off"]);
  return (bench) => {
    const relays = bench.board.model(outputsHardware);
    const name = readChoice("output", path[0] ?? "", [...relays.keys()]);
    const { welded, runs } = relays.get(name) as Relay;
    const state = welded || runs.some((run) => belongsTo(bench.lastLine, run)) ? "on" : "off";
    if (state !== expected) throw new LineError(`expected outputs.${name} to be ${expected}, but it was ${state}`);
  };
}

function spike(bench: Bench): void {
  for (const { chip } of readersOf(bench).values()) chip.loseConfiguration();
  latchRandomWord(bench);
}

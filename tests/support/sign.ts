import concentrationPins from "../../hardware/boards/concentration.js";
import { matrixHardware } from "../../hardware/parts/matrix/hardware.js";
import { defineGame } from "../../modules/machine/definition.js";
import type { Parts } from "../../modules/machine/parts.js";
import { ScriptedBench, type ScriptedOptions } from "./scripted-bench.js";

type SignParts = Pick<Parts, "matrix" | "leds" | "buzzer">;

/** A machine with no rules, whose parts a test works as a game would. */
export function sign(chips = 1, options: ScriptedOptions = {}, fields = {}) {
  let pending: ((parts: SignParts) => void) | undefined;
  const game = defineGame({
    name: "sign",
    title: "Sign",
    howToPlay: ["Read it."],
    parts: ["matrix", "leds", "buzzer"],
    create(parts, { commands }) {
      commands.add({ name: "act", summary: "Do what the test asks", run: () => (pending?.(parts), []) });
      return { snapshot: () => fields, tableView: () => ({ prompt: "" }) };
    },
  });
  const bench = new ScriptedBench({ game, pinMap: { ...concentrationPins, matrix: { select: 4, chips } } }, options);
  return {
    bench,
    chain: bench.board.model(matrixHardware),
    /** Has the firmware do something, during a line that lasts a second. */
    act(work: (parts: SignParts) => void) {
      pending = work;
      return bench.ask("act");
    },
  };
}

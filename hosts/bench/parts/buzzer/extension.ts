import { buzzerHardware } from "../../../../hardware/parts/buzzer/hardware.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import { Listener } from "./listener.js";
import { expectTune } from "./tune-expectation.js";

/** A buzzer takes no scenario lines but `expect`, and each simulator sounds it itself. */
export const buzzerExtension: PartExtension<Listener> = {
  name: "buzzer",
  hardware: buzzerHardware,
  attach: ({ board }) => new Listener(board.model(buzzerHardware)),
  expectations: { tune: expectTune((bench: Bench): Listener => bench.stateOf(buzzerExtension)) },
};

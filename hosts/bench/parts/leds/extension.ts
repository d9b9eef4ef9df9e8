import { ledsHardware } from "../../../../hardware/parts/leds/hardware.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import { belongsTo, watchUntil } from "../../lines/expectations.js";
import { LineError, readChoice } from "../../lines/words.js";
import { LedWatcher, MAX_FLASH_MS } from "./led-watcher.js";

const COLOURS = ["red", "yellow", "green"] as const;
const STATES = ["on", "off", "flash", "fast-flash"] as const;

type Watchers = Record<(typeof COLOURS)[number], LedWatcher>;

/** LEDs take no scenario lines but `expect`, and each simulator draws them itself. */
export const ledsExtension: PartExtension<Watchers> = {
  name: "leds",
  hardware: ledsHardware,
  attach({ board }): Watchers {
    const { red, yellow, green } = board.pinsOf(ledsHardware);
    const watch = (pin: number): LedWatcher => new LedWatcher(board.pins, pin, board.clock);
    return { red: watch(red), yellow: watch(yellow), green: watch(green) };
  },
  expectations: { leds: expectLed },
};

/** `expect leds.COLOUR STATE` */
function expectLed(path: readonly string[], words: readonly string[]): (bench: Bench) => void {
  if (path.length !== 1 || words.length !== 1) {
    throw new LineError(`write this line as: expect leds.${COLOURS.join("|")} ${STATES.join("|")}`);
  }
  const colour = readChoice("LED", path[0] ?? "", COLOURS);
  const expected = readChoice("state", words[0] ?? "", STATES);
  return (bench) => {
    const watcher = bench.stateOf(ledsExtension)[colour];
    // An LED that has just changed may be flashing. Two more changes would show it.
    watchUntil(bench, () => watcher.stillMs >= MAX_FLASH_MS, 2 * MAX_FLASH_MS);
    const seen = watcher.spells.filter((spell) => belongsTo(bench.lastLine, spell)).map(({ state }) => state);
    const states: string[] = seen.length > 0 ? [...new Set(seen)] : ["off"];
    if (states.includes(expected)) return;
    throw new LineError(`expected leds.${colour} to be ${expected}, but it was ${states.join(", then ")}`);
  };
}

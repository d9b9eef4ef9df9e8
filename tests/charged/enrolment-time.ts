/** Runs on XS: how long a blank card must lie on each reader chip for Concentration to enrol it. */
import { buildOnPn532 } from "../support/chips.js";
import { CONCENTRATION } from "../support/concentration.js";
import { ScriptedBench, type ScriptedOptions } from "../support/scripted-bench.js";

const UIDS = { classic: ["01010101", "02020202"], ntag: ["04010101010101", "04020202020202"] };
const STEP_MS = 10;
const LIMIT_MS = 1000;

/** The longer of a new deck's first two cards, to 10 ms. */
export function enrolmentMs(options: ScriptedOptions, chip: "mfrc522" | "pn532", type: keyof typeof UIDS) {
  const bench = new ScriptedBench(chip === "pn532" ? buildOnPn532(CONCENTRATION) : CONCENTRATION, options);
  const times = UIDS[type].map((uid, index) => {
    bench.do(`card new${index} ${type} uid=${uid}`, "wait 1000", `place new${index}`);
    let ms = 0;
    for (; bench.snapshot().cards <= index && ms < LIMIT_MS; ms += STEP_MS) bench.advance(STEP_MS);
    bench.do(`lift new${index}`);
    return ms;
  });
  return Math.max(...times);
}

import { gpio, holdLow } from "../io/pins.js";
import type { PartDefinition } from "../machine/part-definition.js";
import { Buzzer, FULL_VOLUME } from "./buzzer.js";
import { tune } from "./tune.js";

export interface BuzzerPins {
  readonly pin: number;
}

const SETTING_TUNE = tune("A5:200");
const TEST_TUNE = tune("C5:300 E5:300 G5:300");

/**
 * `buzzer`: a passive piezo buzzer.
 *
 * @example
 * ```ts
 * import { tune } from "modules/buzzer/tune.js";
 *
 * buzzer.play(tune("C5:120 -:40 F#5:200 Bb5:80")); // Each note's pitch and milliseconds. A dash is a rest.
 * ```
 */
export default Object.freeze<PartDefinition<"buzzer", BuzzerPins, Buzzer>>({
  name: "buzzer",

  open({ pin }, { io, clock, settings }): Buzzer {
    const buzzer = new Buzzer({ output: { io: io.PWM, pin }, clock });
    settings.add({
      name: "volume",
      summary: "Buzzer volume",
      min: 0,
      max: FULL_VOLUME,
      initial: FULL_VOLUME,
      apply: (volume) => buzzer.configure({ volume }),
      demonstrate: () => buzzer.play(SETTING_TUNE),
    });
    return buzzer;
  },

  stop: (buzzer): void => buzzer.play([]),
  whileHalted: ({ pin }, { io }): void => holdLow(io.Digital, pin),

  testOutputs(buzzer, { pins }): string[] {
    buzzer.play(TEST_TUNE);
    const remedy = buzzer.configuration.volume === 0 ? "set volume, which is 0" : `check ${gpio(pins.pin)}`;
    return [`listen: the buzzer should play three rising notes. If not, ${remedy}`];
  },
});

import { gpio } from "../io/pins.js";
import type { PartDefinition } from "../machine/part-definition.js";
import { GLYPHS } from "./font.js";
import { CROSS } from "./marks.js";
import { DEFAULT_BRIGHTNESS, MAX7219 } from "./max7219.js";
import { BLANK, oriented, ORIENTATIONS, TEST_PICTURE, type Picture } from "./picture.js";
import { frame, MatrixScreen, type Frame } from "./screen.js";

export interface MatrixPins {
  readonly select: number;
  /** How many are chained, 1 to 8. A four-in-one module has 4. The default is 1. */
  readonly chips?: number;
}

const EVERY_DOT = Object.freeze(new Array<number>(8).fill(0xff));
const SETTING_FRAMES = Object.freeze([frame(TEST_PICTURE, 3000)]);
const TEST_FRAMES = Object.freeze([frame(TEST_PICTURE, 2000), frame(EVERY_DOT, 1000)]);
const WARNING_FRAMES = Object.freeze([frame(CROSS, 3000)]);
/** A text in another script would otherwise fill the console, and the memory. */
const MAX_MISSING_NAMED = 16;

/** Each module's number, from the left. They show both the orientation and the direction of a chain. */
function moduleNumbers(chips: number): Picture {
  const digit = (number: number): number[] => [...oriented([0, 0, ...(GLYPHS[0x30 + number] ?? [])], 4)];
  return Array.from({ length: chips }, (_, index) => digit(index + 1)).flat();
}

/** One module is lit at a time, because all of them at once can be too much for the supply. */
function chainTestFrames(chips: number): Frame[] {
  const lit = (chosen: number): Picture =>
    Array.from({ length: chips }, (_, index) => (index === chosen ? EVERY_DOT : BLANK)).flat();
  return [frame(moduleNumbers(chips), 2000), ...Array.from({ length: chips }, (_, index) => frame(lit(index), 600))];
}

/** Returns a function that names each character that the font lacks, once. */
function missingCharacterWarner(print: (line: string) => void): (codePoint: number) => void {
  const named: number[] = [];
  return (codePoint) => {
    if (named.length > MAX_MISSING_NAMED || named.includes(codePoint)) return;
    named.push(codePoint);
    const code = `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
    const others = named.length > MAX_MISSING_NAMED ? ". No more will be named" : "";
    print(`warning: the matrix's font has no ${code}, so it shows a box${others}`);
  };
}

/**
 * `matrix`: an 8x8 LED matrix on a MAX7219, or a chain of up to eight. It shows pictures and text.
 *
 * @example
 * ```ts
 * import { CROSS, TICK } from "modules/matrix/marks.js";
 * import { frame } from "modules/matrix/screen.js";
 *
 * matrix.rest(CROSS); // It shows whenever nothing is playing.
 * matrix.play([frame(TICK, 500)]);
 * matrix.say("Well done, Zoë!"); // It scrolls by once. `rest` takes a text too.
 * ```
 */
export default Object.freeze<PartDefinition<"matrix", MatrixPins, MatrixScreen>>({
  name: "matrix",

  open({ select, chips = 1 }, context): MatrixScreen {
    const { clock, settings } = context;
    const chip = new MAX7219({ display: context.spiDevice(select), chips, clock });
    const screen = new MatrixScreen(chip, clock);
    screen.onMissingCharacter = missingCharacterWarner((line) => context.console.print(line));
    const demonstrate = (): void => screen.play(chips > 1 ? [frame(moduleNumbers(chips), 3000)] : SETTING_FRAMES);
    settings.add({
      name: "brightness",
      summary: "Matrix brightness",
      min: 0,
      max: 15,
      initial: DEFAULT_BRIGHTNESS,
      apply: (brightness) => chip.configure({ brightness }),
      demonstrate,
    });
    settings.add({
      name: "orientation",
      summary: `Try each until the matrix shows ${chips > 1 ? "upright digits" : "an upright F"}`,
      min: 0,
      max: ORIENTATIONS - 1,
      initial: 0,
      apply: (orientation) => chip.configure({ orientation }),
      demonstrate,
    });
    if (chips > 1) {
      settings.add({
        name: "reversed",
        summary: "Switch it if the digits count down from the left",
        min: 0,
        max: 1,
        initial: 0,
        apply: (reversed) => chip.configure({ reversed: reversed === 1 }),
        demonstrate,
      });
    }
    return screen;
  },

  reduceFlashing(screen, on): void {
    screen.calm = on;
  },

  stop: (screen): void => screen.play([]),
  showFault: (screen): void => screen.rest(CROSS),
  showWarning: (screen): void => screen.play(WARNING_FRAMES),

  testOutputs(screen, { pins, spi }): string[] {
    const { chips = 1 } = pins;
    screen.play(chips > 1 ? chainTestFrames(chips) : TEST_FRAMES);
    const wires = `DIN on ${gpio(spi?.out)}, CLK on ${gpio(spi?.clock)}, CS on ${gpio(pins.select)}`;
    const advice = `If not, check ${wires}, and its 5 V supply`;
    if (chips === 1) return [`look: the matrix should show an upright F, then every dot. ${advice}`];
    return [
      `look: the matrix should show 1 to ${chips} from the left, then every dot of each module in turn. ${advice}`,
      "look: if the digits are not upright, set orientation. If they count down, set reversed. If some are dark, check DOUT to DIN there",
    ];
  },
});

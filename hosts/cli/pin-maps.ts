import { Option, type Command } from "commander";
import { BOARD_MAPS, type BoardName } from "../../hardware/boards/index.js";
import { pinMap, type PinMap } from "../../hardware/boards/pin-map.js";
import { wiringProblems } from "../../hardware/boards/wiring-problems.js";
import type { Build } from "../bench/bench.js";
import { Failure } from "./failure.js";
import { parsePinMap } from "./pin-map-file.js";
import { readTextFile } from "./text-file.js";

export const BOARD_NAMES = Object.keys(BOARD_MAPS) as readonly BoardName[];

export interface PinMapOptions {
  readonly board?: BoardName;
  /** The path of a builder's own map. */
  readonly pins?: string;
}

export function addPinMapOptions(command: Command): Command {
  return command
    .addOption(
      new Option(`--board <${BOARD_NAMES.join("|")}>`, "use the pin map for the ESP32 DevKit or the ESP32-S3 DevKit")
        .choices(BOARD_NAMES)
        .conflicts("pins"),
    )
    .option("--pins <file>", "use your own pin map, a JSON file that also names its board");
}

/** The map that the options ask for, or else the DevKit's. It is refused unless it is sound for this game. */
export async function choosePinMap({ game, pinMap: usual }: Build, { board, pins }: PinMapOptions): Promise<PinMap> {
  const { map, problems: fileProblems } =
    pins === undefined
      ? { map: board ? BOARD_MAPS[board][game.name] : usual, problems: [] }
      : parsePinMap(await readTextFile(pins));
  const problems = [...fileProblems, ...(map ? wiringProblems(map, game.parts) : [])];
  if (problems.length) {
    const source = pins === undefined ? "the pin map" : `the pin map in ${pins === "-" ? "standard input" : pins}`;
    throw new Failure([`${source} cannot be used for ${game.title}:`, ...problems].join("\n  - "));
  }
  if (!map) throw new Failure(`${game.title} has no pin map for that board. Give one with --pins.`);
  return pinMap(map);
}

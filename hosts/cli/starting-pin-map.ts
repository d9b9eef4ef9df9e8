/** The pin map of a new game whose parts were chosen on the command line. */

import type { BoardName } from "../../hardware/boards/index.js";
import type { PinMap } from "../../hardware/boards/pin-map.js";
import { withNamedParts } from "../../hardware/pin-rules/assign-pins.js";
import type { PartNames } from "../../modules/machine/parts.js";
import { Failure } from "../node/failure.js";
import { NAMED_PARTS } from "./own-games/named-parts.js";

/** The boards to try, in order, with the usual pins of each part. The S3 has more pins. */
const BOARDS = {
  devkit: {
    board: "ESP32 DevKit",
    target: "esp32/nodemcu",
    console: { port: 0, transmit: 1, receive: 3 },
    spi: { port: 2, clock: 18, in: 19, out: 23 },
    reader: { select: 21, reset: 22 },
    matrix: { select: 4, chips: 4 },
    leds: { red: 25, green: 26, yellow: 27 },
    buzzer: { pin: 32 },
  },
  s3: {
    board: "ESP32-S3 DevKit",
    target: "esp32/esp32s3",
    console: { port: 0, transmit: 43, receive: 44 },
    spi: { port: 2, clock: 12, in: 13, out: 11 },
    reader: { select: 10, reset: 9 },
    matrix: { select: 14, chips: 4 },
    leds: { red: 15, green: 16, yellow: 17 },
    buzzer: { pin: 21 },
  },
} as const satisfies Record<BoardName, PinMap>;

const STARTING_PARTS = ["reader", "matrix", "leds", "buzzer"] as const;

export type StartingPart = (typeof STARTING_PARTS)[number];

/** `parts` get their usual pins, and the named ones get pins that are left. It is `undefined` if those run out. */
function mapOn(boardName: BoardName, parts: readonly StartingPart[], named: PartNames): PinMap | undefined {
  const { board, target, console, spi, ...usual } = BOARDS[boardName];
  const usesSpi = named.readers !== undefined || parts.includes("reader") || parts.includes("matrix");
  const entries = Object.fromEntries(parts.map((part) => [part, usual[part]]));
  return withNamedParts({ board, target, console, ...(usesSpi && { spi }), ...entries }, named);
}

/** The map on the first board that has enough pins. */
export function startingPinMap(parts: readonly StartingPart[], named: PartNames): PinMap {
  const map = mapOn("devkit", parts, named) ?? mapOn("s3", parts, named);
  if (map) return map;
  throw new Failure("neither an ESP32 nor an ESP32-S3 has enough free pins for all of those. Leave some out.");
}

/** A new game's map, with the same parts on the board that the user has. */
export function movedTo(boardName: BoardName, map: PinMap): PinMap {
  const { board, target, matrix } = BOARDS[boardName];
  if (map.target === target) return map;

  const parts = STARTING_PARTS.filter((part) => part in map);
  const names = NAMED_PARTS.filter((part) => part in map).map((part) => [part, Object.keys(map[part] as object)]);
  const moved = mapOn(boardName, parts, Object.fromEntries(names) as PartNames);
  if (!moved) throw new Failure(`an ${board} has too few free pins for all of those. Leave some out.`);
  // The display stays as long as the game was written for.
  return map.matrix ? { ...moved, matrix: { ...map.matrix, select: matrix.select } } : moved;
}

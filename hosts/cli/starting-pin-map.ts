/** The pin map of a new game whose parts were chosen on the command line. */

import type { PinMap } from "../../hardware/boards/pin-map.js";
import { withNamedParts } from "../../hardware/pin-rules/assign-pins.js";
import type { PartNames } from "../../modules/machine/parts.js";
import { Failure } from "../node/failure.js";

/** The boards to try, in order, with the usual pins of each part. The S3 has more pins. */
const BOARDS = [
  {
    board: "ESP32 DevKit",
    target: "esp32/nodemcu",
    console: { port: 0, transmit: 1, receive: 3 },
    spi: { port: 2, clock: 18, in: 19, out: 23 },
    reader: { select: 21, reset: 22 },
    matrix: { select: 4, chips: 4 },
    leds: { red: 25, green: 26, yellow: 27 },
    buzzer: { pin: 32 },
  },
  {
    board: "ESP32-S3 DevKit",
    target: "esp32/esp32s3",
    console: { port: 0, transmit: 43, receive: 44 },
    spi: { port: 2, clock: 12, in: 13, out: 11 },
    reader: { select: 10, reset: 9 },
    matrix: { select: 14, chips: 4 },
    leds: { red: 15, green: 16, yellow: 17 },
    buzzer: { pin: 21 },
  },
] as const satisfies readonly PinMap[];

export type StartingPart = "reader" | "matrix" | "leds" | "buzzer";

/** `parts` get their usual pins, and the named ones get pins that are left. */
export function startingPinMap(parts: readonly StartingPart[], named: PartNames): PinMap {
  const usesSpi = named.readers !== undefined || parts.includes("reader") || parts.includes("matrix");
  for (const { board, target, console, spi, ...usual } of BOARDS) {
    const entries = Object.fromEntries(parts.map((part) => [part, usual[part]]));
    const map = withNamedParts({ board, target, console, ...(usesSpi && { spi }), ...entries }, named);
    if (map) return map;
  }
  throw new Failure("neither an ESP32 nor an ESP32-S3 has enough free pins for all of those. Leave some out.");
}

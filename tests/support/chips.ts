import type { PinMap } from "../../hardware/boards/pin-map.js";
import type { Build } from "../../hosts/bench/extension/build.js";

/** The chip that the rigs and tables of one test file have. Importing `with-pn532.ts` first changes it. */
export const UNDER_TEST = { chip: "mfrc522" };

export function withChipUnderTest(map: PinMap) {
  return UNDER_TEST.chip === "pn532" ? onPn532(map) : map;
}

/** The same wiring, with a PN532 in place of each reader. */
export function onPn532(map: PinMap): PinMap {
  const swapped = (pins: object) => ({ ...pins, chip: "pn532" });
  if (map.reader) return { ...map, reader: swapped(map.reader) };
  if (!map.readers) return map;
  const readers = Object.entries(map.readers).map(([name, pins]) => [name, swapped(pins)]);
  return { ...map, readers: Object.fromEntries(readers) };
}

export function buildOnPn532(build: Build): Build {
  return { ...build, pinMap: onPn532(build.pinMap) };
}

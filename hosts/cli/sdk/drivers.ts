/** Which of the shipped drivers a build needs. Each is named by its manifest. */

import { join } from "node:path";
import type { PinMap } from "../../../hardware/boards/pin-map.js";
import { readerChips } from "../../../hardware/parts/reader-chips.js";
import { PACKAGE_ROOT } from "../../node/paths.js";

/** The list of the shipped parts, each with its folder in `modules`. */
export const PART_FOLDERS: Readonly<Record<string, string>> = {
  reader: "rfid",
  readers: "readers",
  matrix: "matrix",
  leds: "leds",
  buzzer: "buzzer",
  slot: "punched-card",
  pump: "pump",
  outputs: "outputs",
  grid: "ir-grid",
  button: "button",
  buttons: "buttons",
  link: "link",
};

/** The module and the manifest of each chip that a reader can have. */
const READER_CHIPS = {
  mfrc522: { id: "modules/rfid/mfrc522", manifest: join(PACKAGE_ROOT, "modules", "rfid", "mfrc522-driver.json") },
  pn532: { id: "modules/rfid/pn532/pn532", manifest: manifestIn(join("rfid", "pn532")) },
};

/** These modules import every driver, and only the manifest of all the drivers has them. */
const NEED_EVERY_DRIVER = ["modules/index", "modules/machine/boot"];

function manifestIn(folder: string): string {
  return join(PACKAGE_ROOT, "modules", folder, "manifest.json");
}

/** A part of the user's own has none: its files are in the game's manifest. */
export function driversOfParts(names: readonly string[]): string[] {
  return Object.entries(PART_FOLDERS)
    .filter(([name]) => names.includes(name))
    .map(([, folder]) => manifestIn(folder));
}

/** The chips that a map's readers have. */
export function driversOfReaders(map: PinMap): string[] {
  return [...new Set(readerChips(map))].map((chip) => READER_CHIPS[chip].manifest);
}

/** A game may import `modules/matrix/picture`, say, on a machine that has no matrix. */
export function driversOfModules(ids: readonly string[]): string[] {
  if (ids.some((id) => NEED_EVERY_DRIVER.includes(id))) return [manifestIn(".")];
  const chips = Object.values(READER_CHIPS).filter(({ id }) => ids.includes(id));
  const parts = [...Object.values(PART_FOLDERS), "cards"]
    .filter((folder) => ids.some((id) => id.startsWith(`modules/${folder}/`)))
    .map(manifestIn);
  return [...parts, ...chips.map(({ manifest }) => manifest)];
}

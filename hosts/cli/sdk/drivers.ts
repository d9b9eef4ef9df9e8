/** Which of the shipped drivers a build needs. Each is named by its manifest. */

import { join } from "node:path";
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

/** A game may import `modules/matrix/picture`, say, on a machine that has no matrix. */
export function driversOfModules(ids: readonly string[]): string[] {
  if (ids.some((id) => NEED_EVERY_DRIVER.includes(id))) return [manifestIn(".")];
  return [...Object.values(PART_FOLDERS), "cards"]
    .filter((folder) => ids.some((id) => id.startsWith(`modules/${folder}/`)))
    .map(manifestIn);
}

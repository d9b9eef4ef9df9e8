import type { PinMap } from "../../../hardware/boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../../../hardware/parts/index.js";
import { wiredParts, type PartHardware } from "../../../hardware/parts/part-hardware.js";
import { pinMapJson } from "../pin-map-file.js";
import { devKitPicture } from "./dev-kit-picture.js";
import { wiringDiagram } from "./diagram.js";
import { notesFor } from "./notes.js";
import { partsList, pinTable } from "./tables.js";

/** Each sheet's text, by file name. The map is called an example so that a builder edits a copy, which is kept. */
export type Sheets = Readonly<
  Record<"wiring.svg" | "devkit.svg" | "pins.md" | "parts.md" | "pin-map.example.json", string>
>;

/**
 * Makes the build sheets of the circuit in a map. `machine` is the game's name, for the headings and the notes.
 * `cardCount` is for a game with cards of its own, which go on the parts list.
 */
export function buildSheets(
  machine: string,
  map: PinMap,
  hardware: readonly PartHardware[] = SHIPPED_HARDWARE,
  cardCount = 0,
): Sheets {
  const parts = wiredParts(map, hardware).flatMap((part) => part.circuit(map[part.name], map));
  const circuit = { machine, map, parts, cardCount, notes: notesFor(machine, map, hardware, parts) };
  return {
    "wiring.svg": wiringDiagram(circuit),
    "devkit.svg": devKitPicture(circuit),
    "pins.md": pinTable(circuit),
    "parts.md": partsList(circuit),
    "pin-map.example.json": pinMapJson(map),
  };
}

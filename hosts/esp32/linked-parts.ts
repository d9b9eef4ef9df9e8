import Modules from "modules";
import type { AnyPart, ByName } from "../../modules/machine/part-definition.js";

/** The list of the shipped parts, in the order of `modules/index.ts`. Importing that would link every driver. */
const PART_MODULES = Object.freeze([
  "modules/rfid/part",
  "modules/readers/part",
  "modules/matrix/part",
  "modules/leds/part",
  "modules/buzzer/part",
  "modules/punched-card/part",
  "modules/pump/part",
  "modules/outputs/part",
  "modules/ir-grid/part",
  "modules/button/part",
  "modules/buttons/part",
  "modules/link/part",
]);

/** The shipped parts whose manifests this build includes. */
export function linkedParts(): AnyPart[] {
  return PART_MODULES.filter((id) => Modules.has(id)).map((id) => Modules.importNow(id) as AnyPart);
}

/** The module of each driver that a pin map can choose with `chip`. */
const CHIP_MODULES = Object.freeze({ mfrc522: "modules/rfid/mfrc522", pn532: "modules/rfid/pn532/pn532" });

/** Those of them that this build includes. */
export function linkedChips(): ByName<unknown> {
  const linked = Object.entries(CHIP_MODULES).filter(([, id]) => Modules.has(id));
  return Object.fromEntries(linked.map(([chip, id]) => [chip, Modules.importNow(id)]));
}

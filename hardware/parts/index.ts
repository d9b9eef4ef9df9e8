/** The list of the shipped parts that have pins. */

import { buttonHardware, buttonsHardware } from "./button/hardware.js";
import { buzzerHardware } from "./buzzer/hardware.js";
import { gridHardware } from "./grid/hardware.js";
import { ledsHardware } from "./leds/hardware.js";
import { matrixHardware } from "./matrix/hardware.js";
import { outputsHardware } from "./outputs/hardware.js";
import type { PartHardware } from "./part-hardware.js";
import { pumpHardware } from "./pump/hardware.js";
import { readerHardware } from "./reader/hardware.js";
import { readersHardware } from "./reader/readers-hardware.js";
import { slotHardware } from "./slot/hardware.js";

/** In the order of the build sheets. Models draw their random numbers in this order too, so add to its end. */
export const SHIPPED_HARDWARE: readonly PartHardware[] = Object.freeze([
  readerHardware,
  matrixHardware,
  ledsHardware,
  buzzerHardware,
  slotHardware,
  pumpHardware,
  gridHardware,
  buttonHardware,
  readersHardware,
  buttonsHardware,
  outputsHardware,
]);

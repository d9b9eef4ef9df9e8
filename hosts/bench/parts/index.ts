/** The list of the shipped parts' extensions. */

import type { PartExtension } from "../extension/extension.js";
import { buttonsExtension } from "./button/buttons-extension.js";
import { buttonExtension } from "./button/extension.js";
import { buzzerExtension } from "./buzzer/extension.js";
import { gridExtension } from "./grid/extension.js";
import { ledsExtension } from "./leds/extension.js";
import { linkExtension } from "./link/extension.js";
import { matrixExtension } from "./matrix/extension.js";
import { outputsExtension } from "./outputs/extension.js";
import { pumpExtension } from "./pump/extension.js";
import { readerExtension, readersExtension } from "./reader/extension.js";
import { slotExtension } from "./slot/extension.js";

/** In the order of their fields in `show`, and of their widgets on a table. */
export const SHIPPED_EXTENSIONS: readonly PartExtension[] = [
  readerExtension,
  readersExtension,
  pumpExtension,
  slotExtension,
  gridExtension,
  buttonExtension,
  buttonsExtension,
  outputsExtension,
  linkExtension,
  matrixExtension,
  ledsExtension,
  buzzerExtension,
];

/** The list of the parts that the simulator draws itself. Any other part is drawn from its extension's `panel`. */

import type { WidgetMaker } from "../widget.js";
import { buzzerWidget } from "./buzzer/widget.js";
import { ledsWidget } from "./leds/widget.js";
import { matrixWidget } from "./matrix/widget.js";
import { readerWidget } from "./reader/widget.js";
import { slotWidget } from "./slot/widget.js";

export const WIDGETS = new Map<string, WidgetMaker>([
  ["reader", readerWidget],
  ["readers", readerWidget],
  ["matrix", matrixWidget],
  ["leds", ledsWidget],
  ["buzzer", buzzerWidget],
  ["slot", slotWidget],
]);

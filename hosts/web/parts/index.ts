/** The list of the parts that the virtual table draws itself. Any other part is drawn from its extension's `panel`. */

import type { WidgetMaker } from "../widget.js";
import { buzzerWidget } from "./buzzer/widget.js";
import { ledsWidget } from "./leds/widget.js";
import { matrixWidget } from "./matrix/widget.js";
import { outputsWidget } from "./outputs/widget.js";
import { pumpWidget } from "./pump/widget.js";
import { ReaderWidget } from "./reader/widget.js";
import { SlotWidget } from "./slot/widget.js";

export const WIDGETS = new Map<string, WidgetMaker>([
  ["reader", (session): ReaderWidget => new ReaderWidget(session)],
  ["readers", (session): ReaderWidget => new ReaderWidget(session)],
  ["outputs", outputsWidget],
  ["matrix", matrixWidget],
  ["leds", ledsWidget],
  ["buzzer", buzzerWidget],
  ["slot", (session): SlotWidget => new SlotWidget(session)],
  ["pump", pumpWidget],
]);

/** What the front page says that a game with this part reads cards with. */
export const CARD_SENSORS = new Map([
  ["reader", "an RFID reader"],
  ["readers", "several RFID readers"],
  ["slot", "light through punched holes"],
  ["grid", "48 infrared sensors"],
]);

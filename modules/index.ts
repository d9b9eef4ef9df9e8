/** The list of the parts that ship with Cardware. */

import buttonsPart from "./buttons/part.js";
import buttonPart from "./button/part.js";
import buzzerPart from "./buzzer/part.js";
import type { CardGameOptions } from "./cards/card.js";
import gridPart from "./ir-grid/part.js";
import ledsPart from "./leds/part.js";
import linkPart from "./link/part.js";
import matrixPart from "./matrix/part.js";
import outputsPart from "./outputs/part.js";
import pumpPart from "./pump/part.js";
import slotPart from "./punched-card/part.js";
import type { SlotGameOptions, SlotTableView } from "./punched-card/table-view.js";
import { MFRC522 } from "./rfid/mfrc522.js";
import readerPart from "./rfid/part.js";
import { PN532 } from "./rfid/pn532/pn532.js";
import readersPart from "./readers/part.js";
import type { ReaderGameOptions, ReaderTableView } from "./rfid/table-view.js";

/** In the order in which `status` and the self-test take them. */
export const SHIPPED_PARTS = Object.freeze([
  readerPart,
  readersPart,
  matrixPart,
  ledsPart,
  buzzerPart,
  slotPart,
  pumpPart,
  outputsPart,
  gridPart,
  buttonPart,
  buttonsPart,
  linkPart,
] as const);

/** The drivers that a pin map chooses between with `chip`. */
export const SHIPPED_CHIPS: Readonly<Record<string, unknown>> = Object.freeze({ mfrc522: MFRC522, pn532: PN532 });

export type ShippedPart = (typeof SHIPPED_PARTS)[number];

/** What these parts add to a game's definition, and to its table view. */
export type PartGameOptions = CardGameOptions & ReaderGameOptions & SlotGameOptions;
export type PartTableViews = ReaderTableView & SlotTableView;

/** Opens a machine's SPI bus for all the chips in its pin map. One that the game does not use is on the bus too. */

import type { DigitalClass, SPIConnection } from "../io/classes.js";
import { SPIBus } from "../spi-bus/spi-bus.js";
import type { BoardWiring } from "./platform.js";

/** A PN532 cannot follow the bus's usual 4 MHz. */
const WITH_A_PN532 = Object.freeze({ hz: 3_000_000 });

interface ChipPins {
  readonly select: number;
  readonly chip?: unknown;
}

export function openBus(connection: SPIConnection, Digital: DigitalClass, wiring: BoardWiring): SPIBus {
  const chips = chipsIn(wiring);
  const bus = chips.some(({ chip }) => chip === "pn532") ? { ...connection, ...WITH_A_PN532 } : connection;
  return new SPIBus({ bus, Digital, selects: chips.map(({ select }) => select) });
}

/** Every entry with a `select`, at any depth. */
function chipsIn(entry: unknown): ChipPins[] {
  if (typeof entry !== "object" || entry === null) return [];
  const { select } = entry as { readonly select?: unknown };
  return typeof select === "number" ? [entry as ChipPins] : Object.values(entry).flatMap(chipsIn);
}

import type { SpiPins } from "../../boards/pin-map.js";
import type { CircuitBlock } from "../circuit.js";

/** A PN532 module's box on a build sheet. */
export function pn532Circuit(select: number, reset: number | undefined, spi: SpiPins): CircuitBlock {
  return {
    name: "PN532 RFID reader",
    wires: [
      { from: "3V3", to: "VCC" },
      { from: "GND", to: "GND" },
      { from: spi.clock, to: "SCK" },
      { from: spi.out, to: "MOSI" },
      ...(spi.in === undefined ? [] : [{ from: spi.in, to: "MISO" }]),
      { from: select, to: "SS (select)" },
      ...(reset === undefined ? [] : [{ from: reset, to: "RSTPD_N (not RSTO)" }]),
    ],
    inside: "Switches for SPI: 1 off, 2 on",
    items: [
      [
        1,
        "PN532 module",
        "Before the power goes on, set switch 1 (SEL0) off and 2 (SEL1) on. IRQ and RSTO stay unconnected",
      ],
    ],
  };
}

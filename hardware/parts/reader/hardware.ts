import { RfField } from "../../virtual/cards/field.js";
import { Mfrc522Chip } from "../../virtual/chips/mfrc522.js";
import type { SpiPins } from "../../boards/pin-map.js";
import { type CircuitBlock } from "../circuit.js";
import type { Breadboard, PartHardware } from "../part-hardware.js";

export interface ReaderPins {
  readonly select: number;
  /** One of several readers may have its RST tied to 3.3 V instead. */
  readonly reset?: number;
}

export interface ReaderModel {
  readonly chip: Mfrc522Chip;
  /** The air above the antenna, and the cards in it. */
  readonly field: RfField;
}

/** An MFRC522 module. */
export const readerHardware: PartHardware<ReaderPins, ReaderModel> = {
  name: "reader",
  pins: { select: { role: "select" }, reset: { role: "output" } },
  spi: "two-way",
  attach: (board, pins): ReaderModel => attachReader(board, pins, "reader"),
  setPowered: ({ chip }, powered): void => chip.setPowered(powered),
  circuit: (pins, { spi }): CircuitBlock[] => (spi ? readerCircuit(pins, spi) : []),
};

/** Wires up one reader, whether it is a machine's only one or one of several. The bus knows it as `name`. */
export function attachReader(board: Breadboard, { select, reset }: ReaderPins, name: string): ReaderModel {
  const field = new RfField(board.clock, board.radioNoise);
  const chip = new Mfrc522Chip(field, board.clock);
  board.spi?.attach(name, select, chip);
  // The module pulls its reset pin up.
  if (reset !== undefined) board.pins.watchLevel(reset, 1, (level) => chip.setResetPin(level));
  return { chip, field };
}

/** One reader's box on a build sheet. */
export function readerCircuit({ select, reset }: ReaderPins, spi: SpiPins): CircuitBlock[] {
  return [
    {
      name: "MFRC522 RFID reader",
      wires: [
        { from: "3V3", to: "3.3V", also: "never 5 V" },
        { from: "GND", to: "GND" },
        { from: spi.clock, to: "SCK" },
        { from: spi.out, to: "MOSI" },
        ...(spi.in === undefined ? [] : [{ from: spi.in, to: "MISO" }]),
        { from: select, to: "SDA (select)" },
        { from: reset ?? "3V3", to: "RST" },
      ],
      items: [[1, "MFRC522 (RC522) module", "Its IRQ pin stays unconnected"]],
    },
  ];
}

import { RfField } from "../../virtual/cards/field.js";
import { Mfrc522Chip } from "../../virtual/chips/mfrc522.js";
import { Pn532Chip } from "../../virtual/chips/pn532.js";
import type { SpiPins } from "../../boards/pin-map.js";
import { type CircuitBlock } from "../circuit.js";
import type { Breadboard, PartHardware } from "../part-hardware.js";
import { READER_CHIPS, type ReaderChip } from "../reader-chips.js";
import { pn532Circuit } from "./pn532-circuit.js";

export interface ReaderPins {
  /** Without it, the chip is an MFRC522. */
  readonly chip?: ReaderChip;
  readonly select: number;
  /** Without it, an MFRC522's RST is tied to 3.3 V. Many PN532 modules have no such pin on their header. */
  readonly reset?: number;
}

export interface ReaderModel {
  readonly chip: Mfrc522Chip | Pn532Chip;
  /** The air above the antenna, and the cards in it. */
  readonly field: RfField;
}

/** An MFRC522 or a PN532 module. */
export const readerHardware: PartHardware<ReaderPins, ReaderModel> = {
  name: "reader",
  pins: {
    chip: { role: "option", choices: READER_CHIPS, optional: true },
    select: { role: "select" },
    reset: { role: "output", optional: true },
  },
  spi: "two-way",
  attach: (board, pins): ReaderModel => attachReader(board, pins, "reader"),
  setPowered: ({ chip }, powered): void => chip.setPowered(powered),
  circuit: (pins, { spi }): CircuitBlock[] => (spi ? readerCircuit(pins, spi) : []),
};

/** Wires up one reader, whether it is a machine's only one or one of several. The bus knows it as `name`. */
export function attachReader(board: Breadboard, pins: ReaderPins, name: string): ReaderModel {
  const { select, reset } = pins;
  const field = new RfField(board.clock, board.radioNoise);
  const chip =
    pins.chip === "pn532"
      ? new Pn532Chip(field, board.clock, board.random.fork())
      : new Mfrc522Chip(field, board.clock);
  board.spi?.attach(name, select, chip);
  // The module pulls its reset pin up.
  if (reset !== undefined) board.pins.watchLevel(reset, 1, (level) => chip.setResetPin(level));
  return { chip, field };
}

/** One reader's box on a build sheet. */
export function readerCircuit({ chip, select, reset }: ReaderPins, spi: SpiPins): CircuitBlock[] {
  if (chip === "pn532") return [pn532Circuit(select, reset, spi)];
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

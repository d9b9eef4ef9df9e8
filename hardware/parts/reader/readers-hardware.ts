import { eachByName, type ByName } from "../by-name.js";
import type { CircuitBlock, Note } from "../circuit.js";
import type { PartHardware } from "../part-hardware.js";
import { attachReader, readerCircuit, readerHardware, type ReaderModel, type ReaderPins } from "./hardware.js";

/** Several readers on one bus, by name. Each has a select line and a field of its own. */
export const readersHardware: PartHardware<ByName<ReaderPins>, ReadonlyMap<string, ReaderModel>> = {
  name: "readers",
  named: { max: 4, insteadOf: "reader" },
  pins: { ...readerHardware.pins, reset: { role: "output", optional: true, shareable: true } },
  spi: "two-way",
  attach: (board, readers) => eachByName(readers, (pins, name) => attachReader(board, pins, busName(name))),

  setPowered(readers, powered): void {
    for (const reader of readers.values()) readerHardware.setPowered?.(reader, powered);
  },

  circuit(readers, { spi }): CircuitBlock[] {
    if (!spi) return [];
    return Object.entries(readers).flatMap(([name, pins]) =>
      readerCircuit(pins, spi).map((block) => ({ ...block, name: `${block.name}: ${name}` })),
    );
  },

  notes: (): Note[] => [
    {
      heading: "Several readers",
      text:
        "Connect one at a time, and type `selftest` after each: a faulty or unpowered module can hold MISO for all. " +
        "Keep the bus's wires short, and the antennas a card's length apart. " +
        "A reader's antenna may draw 100 mA, so check that the 3.3 V supply can feed them all.",
    },
  ],
};

/** What the SPI bus calls one of the readers. */
export function busName(name: string): string {
  return `readers.${name}`;
}

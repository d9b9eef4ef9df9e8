import type { PinMap } from "../../../../hardware/boards/pin-map.js";
import { readerChips } from "../../../../hardware/parts/reader-chips.js";
import { Pn532Chip } from "../../../../hardware/virtual/chips/pn532.js";
import type { Bench } from "../../bench.js";
import { changing, duration } from "../../lines/fault.js";
import { LineError } from "../../lines/words.js";
import type { ReaderFault, ReaderOf } from "./reader-fault.js";

function lacksPn532(map: PinMap): string | undefined {
  return readerChips(map).includes("pn532") ? undefined : "PN532";
}

function pn532Of(readerOf: ReaderOf): (bench: Bench) => Pn532Chip {
  return (bench) => {
    const { chip } = readerOf(bench);
    if (chip instanceof Pn532Chip) return chip;
    throw new LineError("only a PN532 can have this fault, and that reader is an MFRC522");
  };
}

/** What only a PN532 can suffer. */
export const PN532_FAULTS: Readonly<Record<string, ReaderFault>> = {
  "pn532-slow": {
    summary: "The PN532 takes as long to acknowledge each command as its manual allows",
    lacks: lacksPn532,
    prepare: (options, readerOf) =>
      changing(pn532Of(readerOf), { slowAckUs: options.number("ack", 15, 1, 1000) * 1000 }, duration(options, 10_000)),
  },
  "pn532-overheat": {
    summary: "The PN532 overheats, and switches its antenna off",
    lacks: lacksPn532,
    prepare: (_options, readerOf) => (bench) => pn532Of(readerOf)(bench).overheat(),
  },
  "pn532-switches": {
    summary: "The PN532 module's switches are not set to SPI",
    lacks: lacksPn532,
    prepare: (_options, readerOf) => changing(pn532Of(readerOf), { switchedToSpi: false }),
  },
};

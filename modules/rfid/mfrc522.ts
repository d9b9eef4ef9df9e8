import { ChipSetup } from "./chip-setup.js";
import type { Chip, ChipWiring } from "./chip.js";
import { Lookout } from "./lookout.js";
import { PollingReader, type ReaderConfiguration, type ReaderOptions } from "./polling-reader.js";
import { Registers } from "./registers.js";
import { Transceiver } from "./transceiver.js";

export type { ReaderHealth } from "./card-reader.js";
export { DEFAULT_GAIN } from "./polling-reader.js";

/** What an `MFRC522` is constructed with. */
export type MFRC522Options = ReaderOptions;
/** What can be changed while an `MFRC522` is open. */
export type MFRC522Configuration = ReaderConfiguration;

/** An MFRC522 on SPI. It polls for cards on a timer, never blocks, and recovers from its own faults. */
export class MFRC522 extends PollingReader {
  /** Opens the connection. The chip is reset and configured afterwards, on the timer. */
  constructor(options: MFRC522Options) {
    super(options, openChip);
  }
}

export default MFRC522;

function openChip({ spi, resetPin, clock, onHandover }: ChipWiring): Chip {
  const registers = new Registers(spi);
  return {
    setup: new ChipSetup(registers, resetPin),
    transceiver: new Transceiver(registers),
    lookout: new Lookout(registers, clock, onHandover),
  };
}

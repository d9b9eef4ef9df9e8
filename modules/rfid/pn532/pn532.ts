import type { Chip, ChipWiring } from "../chip.js";
import { PollingReader, type ReaderOptions } from "../polling-reader.js";
import { Lookout } from "./lookout.js";
import { ChipSetup } from "./setup.js";
import { Transceiver } from "./transceiver.js";

/** The datasheet allows 5 MHz, but real chips are reported to need pauses between bytes above 3.5 MHz. */
const DEFAULT_HZ = 3_000_000;

/**
 * A PN532 on SPI, at no more than its default of 3 MHz. It is used exactly as an `MFRC522` is.
 * It blocks only to wake the chip, for 2 ms, when it starts and while it recovers from a fault.
 */
export class PN532 extends PollingReader {
  /** Opens the connection. The chip is reset, woken and configured afterwards, on the timer. */
  constructor(options: ReaderOptions) {
    super({ ...options, sensor: { hz: DEFAULT_HZ, ...options.sensor } }, openChip);
  }
}

export default PN532;

function openChip({ spi, resetPin, clock, onHandover, onExchangeDone }: ChipWiring): Chip {
  const transceiver = new Transceiver(spi, clock, onExchangeDone);
  return {
    transceiver,
    setup: new ChipSetup(transceiver, resetPin),
    lookout: new Lookout(transceiver, clock, onHandover),
  };
}

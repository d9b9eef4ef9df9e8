import { toHex } from "../io/bytes.js";
import type { SPIPins } from "../io/classes.js";
import { gpio } from "../io/pins.js";
import type { PartContext, PartDefinition } from "../machine/part-definition.js";
import { DEFAULT_GAIN, type PollingReader, type ReaderOptions } from "./polling-reader.js";

export interface ReaderPins {
  /** Without it, the chip is an MFRC522. */
  readonly chip?: "mfrc522" | "pn532";
  readonly select: number;
  /** Without it, the driver starts afresh by commands. */
  readonly reset?: number;
}

const HEALTH_ADVICE = Object.freeze({
  starting: "starting",
  ok: "ok",
  dead: "dead (no answer on the SPI bus: check its wires and its 3.3 V supply)",
  reset: "reset (it lost its configuration: check its supply)",
  stuck: "stuck (it answers, but finishes no command)",
});

/**
 * `reader`: an RFID reader, with whichever chip the pin map names.
 *
 * @example
 * ```ts
 * reader.onSample = () => {
 *   const card = reader.sample();
 *   if (card?.present) services.console.print(`${card.type} ${card.uidHex}`);
 * };
 * ```
 */
export default Object.freeze<PartDefinition<"reader", ReaderPins, PollingReader>>({
  name: "reader",

  open(pins, context): PollingReader {
    const reader = openReader(pins, context);
    addGainSetting([reader], context);
    return reader;
  },

  isReady: (reader): boolean => reader.health !== "starting",
  stop: (reader): void => reader.close(),

  status: statusOf,
  describeCards: cardsOn,

  /** A restart tries the reset line. There is nothing to see. */
  testOutputs(reader): string[] {
    reader.restart();
    return [];
  },

  testInputs: (reader, test): void => test.report("the RFID reader", problemsOf(reader, test.pins, test.spi)),
});

/** Opens one reader, whether it is a machine's only one or one of several. */
export function openReader({ chip = "mfrc522", select, reset }: ReaderPins, context: PartContext): PollingReader {
  const { io, clock } = context;
  const Driver = context.chips[chip] as (new (options: ReaderOptions) => PollingReader) | undefined;
  if (!Driver) throw new RangeError(`This firmware has no driver for a reader with the chip "${chip}"`);
  const sensor = context.spiDevice(select);
  return new Driver({ sensor, reset: reset === undefined ? undefined : { io: io.Digital, pin: reset }, clock });
}

/** One setting serves all of a machine's readers. */
export function addGainSetting(readers: readonly PollingReader[], { settings }: PartContext): void {
  settings.add({
    name: "gain",
    summary: "RFID receiver gain",
    min: 0,
    max: 7,
    initial: DEFAULT_GAIN,
    apply: (gain) => {
      for (const reader of readers) reader.configure({ gain });
    },
  });
}

/** A reader's line in the console's `status`. */
export function statusOf(reader: PollingReader): string {
  const { version, cards, faults } = reader.statistics;
  const chip = version === undefined ? "unknown" : toHex([version]);
  return `${HEALTH_ADVICE[reader.health]}, version ${chip}, cards on it ${cards}, faults ${faults}`;
}

/** A reader's lines in the console's `card`. */
export function cardsOn(reader: PollingReader, note: (uidHex: string) => string): string[] {
  if (reader.health !== "ok") return [`the reader is ${reader.health}; type selftest`];
  if (reader.crowded) return ["several cards"];
  return reader.cards.map(({ type, uidHex }) => `${type} ${uidHex}${note(uidHex)}`);
}

/** What the self-test finds wrong with a reader. */
export function problemsOf(reader: PollingReader, pins: ReaderPins, spi: SPIPins | undefined): string[] {
  if (reader.health === "stuck" || reader.health === "reset") {
    return ["The RFID reader answers but does not work: check its 3.3 V supply and its ground"];
  }
  if (reader.health !== "ok") {
    // Any of the four wires gives the same silence.
    const others = `MOSI on ${gpio(spi?.out)}, SCK on ${gpio(spi?.clock)}, ${selectWire(pins)}`;
    return [
      `No answer from the RFID reader: check MISO on ${gpio(spi?.in)}, then ${others}, and its 3.3 V supply${switchAdvice(pins)}`,
    ];
  }
  const label = pins.chip === "pn532" ? "RSTPD_N (not RSTO)" : "RST";
  return reader.resetPinWorks ? [] : [`The RFID reader ignores its reset line: check ${label} on ${gpio(pins.reset)}`];
}

/** The select wire, by the name that is printed on the module. */
export function selectWire({ chip, select }: ReaderPins): string {
  return `${chip === "pn532" ? "SS" : "SDA"} on ${gpio(select)}`;
}

/** A last sentence for a reader that is silent. A PN532 module comes set to its UART. */
export function switchAdvice({ chip }: ReaderPins): string {
  return chip === "pn532" ? ". Set its switches to SPI (1 off, 2 on), and then switch the power off and on" : "";
}

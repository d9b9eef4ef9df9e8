import { readerHardware, type ReaderModel } from "../../../../hardware/parts/reader/hardware.js";
import { readersHardware } from "../../../../hardware/parts/reader/readers-hardware.js";
import type { RfField } from "../../../../hardware/virtual/cards/field.js";
import { MF_CRYPTO1_ON, Reg } from "../../../../hardware/virtual/chips/mfrc522-registers.js";
import type { Bench } from "../../bench.js";
import { changing, chosen, count, duration, share, type Fault, type Faults } from "../../lines/fault.js";
import { PN532_FAULTS } from "./pn532-faults.js";
import type { ReaderFault, ReaderOf } from "./reader-fault.js";

function chipOf(readerOf: ReaderOf): (bench: Bench) => ReaderModel["chip"] {
  return (bench) => readerOf(bench).chip;
}

function fieldOf(readerOf: ReaderOf): (bench: Bench) => RfField {
  return (bench) => readerOf(bench).field;
}

/** An RFID reader, and the air above it. */
const FAULTS: Readonly<Record<string, ReaderFault>> = {
  "reader-reset": {
    summary: "A supply spike returns the reader's registers to their reset values",
    prepare: (_options, readerOf) => (bench) => readerOf(bench).chip.loseConfiguration(),
  },
  "reader-dead": {
    summary: "MISO is stuck for a while, and then the reader comes back unconfigured",
    prepare: (options, readerOf) => {
      const stuckInput = options.byte("miso", 0xff);
      const ms = duration(options, 3000);
      return (bench) => {
        const { board, faults } = bench;
        const reader = readerOf(bench).chip;
        if (board.spi) faults.change(board.spi, { stuckInput }, ms);
        faults.hold(reader, "dead", () => reader.loseConfiguration(), ms);
      };
    },
  },
  "reader-hang": {
    summary: "The reader answers, but no command runs until it is reset",
    prepare: (_options, readerOf) => (bench) => {
      readerOf(bench).chip.hung = true;
    },
  },
  "reader-clone": {
    summary: "The reader gives an unfamiliar version byte, and is slow to start after a reset",
    prepare: (options, readerOf) =>
      changing(chipOf(readerOf), {
        version: options.byte("version", 0x12),
        startUpUs: options.number("start", 120, 1, 10_000) * 1000,
      }),
  },
  "crypto-on": {
    summary: "The reader's encryption is left on, so that no card understands it",
    prepare: (_options, readerOf) => (bench) =>
      readerOf(bench).chip.registers.set(Reg.Status2Reg, MF_CRYPTO1_ON, MF_CRYPTO1_ON),
  },
  "parity-errors": {
    summary: "The next answers to a wake-up are damaged",
    prepare: (options, readerOf) => changing(fieldOf(readerOf), { damagedWakeUps: count(options, "count", 10) }),
  },
  "rf-noise": {
    summary: "Some of the cards' answers are damaged or lost",
    prepare: (options, readerOf) =>
      changing(fieldOf(readerOf), { noise: share(options, 10) }, duration(options, 10_000)),
  },
  "close-card": {
    summary: "Cards lie so close that a high gain overloads the receiver",
    prepare: (options, readerOf) => changing(fieldOf(readerOf), { saturating: true }, duration(options, 600_000)),
  },
  "silent-stack": {
    summary: "Cards that are stacked from now on detune each other, and none answers",
    prepare: (options, readerOf) => changing(fieldOf(readerOf), { stacksFallSilent: true }, duration(options, 10_000)),
  },
  "auth-fails": {
    summary: "The next authentications fail, even with the right key",
    prepare: (options, readerOf) => changing(fieldOf(readerOf), { failingHandshakes: count(options, "count", 1) }),
  },
  ...PN532_FAULTS,
};

/** With one reader, this looks the same as `reader-dead`. */
const UNPLUGGED: ReaderFault = {
  summary: "One reader is unplugged for a while, and leaves the bus to the others",
  prepare: (options, readerOf) => changing(chipOf(readerOf), { unplugged: true }, duration(options, 3000)),
};

function faultsIn(faults: typeof FAULTS, pick: (...line: Parameters<Fault["prepare"]>) => ReaderOf): Faults {
  const entries = Object.entries(faults).map(([name, fault]): [string, Fault] => [
    name,
    { ...fault, prepare: (options, named) => fault.prepare(options, pick(options, named)) },
  ]);
  return Object.fromEntries(entries);
}

export const READER_FAULTS: Faults = faultsIn(FAULTS, () => (bench) => bench.board.model(readerHardware));

/** Each takes `reader=NAME`. */
export const READERS_FAULTS: Faults = faultsIn({ ...FAULTS, "reader-unplugged": UNPLUGGED }, (options, named) =>
  chosen(options, "reader", named?.readers, readersHardware),
);

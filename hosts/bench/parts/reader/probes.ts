/** Puts the reader's traffic into words, on the bus and in the air. */

import { readerHardware, type ReaderModel } from "../../../../hardware/parts/reader/hardware.js";
import { busName } from "../../../../hardware/parts/reader/readers-hardware.js";
import type { AirFrame } from "../../../../hardware/virtual/cards/air.js";
import type { AirEvent, Reception } from "../../../../hardware/virtual/cards/field.js";
import { Cmd, Reg } from "../../../../hardware/virtual/chips/mfrc522-registers.js";
import { Pn532Chip } from "../../../../hardware/virtual/chips/pn532.js";
import type { SpiTransaction } from "../../../../hardware/virtual/spi-wires.js";
import type { Probe } from "../../extension/probe.js";
import { nameIn, spacedHex, spiProbe } from "../../extension/spi-probe.js";
import { describePn532 } from "./pn532-traffic.js";
import { readersOf } from "./readers.js";

export const READER_PROBES: readonly Probe[] = [
  {
    name: "air",
    label: "Radio",
    onByDefault: true,
    listen({ board }, log): () => void {
      const { field } = board.model(readerHardware);
      field.onAir = (event): void => log(describeAir(event));
      return () => {
        field.onAir = undefined;
      };
    },
  },
  {
    name: "reader",
    label: "Reader SPI",
    onByDefault: false,
    listen: (bench, log) => busProbe("reader", bench.board.model(readerHardware)).listen(bench, log),
  },
];

/** The same two, for several readers. Each line starts with its reader's name. */
export const READERS_PROBES: readonly Probe[] = [
  {
    name: "air",
    label: "Radio",
    onByDefault: true,
    listen(bench, log): () => void {
      const readers = [...readersOf(bench)];
      for (const [name, { field }] of readers)
        field.onAir = (event): void => log(`${name} ${describeAir(event)}`, name);
      return () => {
        for (const [, { field }] of readers) field.onAir = undefined;
      };
    },
  },
  {
    name: "reader",
    label: "Reader SPI",
    onByDefault: false,
    listen(bench, log): () => void {
      const stoppers = [...readersOf(bench)].map(([name, reader]) => {
        const probe = busProbe(busName(name), reader);
        return probe.listen(bench, (text) => log(`${name}: ${text}`, name));
      });
      return () => {
        for (const stop of stoppers) stop();
      };
    },
  },
];

/** A probe on the transactions of one reader, which the bus knows as `name`. */
function busProbe(name: string, { chip }: ReaderModel): Probe {
  return spiProbe(
    { name, label: name, onByDefault: false },
    chip instanceof Pn532Chip ? describePn532 : describeMfrc522,
  );
}

function describeAir(event: AirEvent): string {
  if (event.from === "reader") return `reader: ${describeCommand(event.frame)}${event.encrypted ? " (encrypted)" : ""}`;
  if (event.from === "card") return `card: ${describeAnswer(event.reception)}`;
  const [command, block = 0] = event.request;
  const key = command === 0x60 ? "A" : "B";
  return `reader: AUTHENTICATE ${block} with key ${key}: ${event.accepted ? "accepted" : "no answer"}`;
}

function describeMfrc522({ sent, received }: SpiTransaction): string {
  const [first = 0, ...values] = sent;
  const address = (byte: number): number => (byte >> 1) & 0x3f;
  const name = nameIn(Reg, address(first));
  if (!(first & 0x80)) {
    return `${name} ← ${address(first) === Reg.CommandReg ? nameIn(Cmd, values[0] ?? 0) : spacedHex(values)}`;
  }
  if (address(first) === Reg.FIFODataReg) return `${name} → ${spacedHex(received.slice(1))}`;
  const results = received.slice(1).map((value, i) => `${nameIn(Reg, address(sent[i] ?? 0))} → ${spacedHex([value])}`);
  return results.join(", ");
}

const ADDRESSED_COMMANDS = Object.freeze({
  READ: 0x30,
  WRITE: 0xa0,
  TRANSFER: 0xb0,
  DECREMENT: 0xc0,
  INCREMENT: 0xc1,
  RESTORE: 0xc2,
});

function describeCommand({ bytes, bitCount }: AirFrame): string {
  const [command = 0, argument = 0] = bytes;
  if (bitCount === 7) return nameIn({ WUPA: 0x52, REQA: 0x26 }, command);
  if (bytes.length < 16 && [0x93, 0x95, 0x97].includes(command)) {
    const level = (command - 0x91) / 2;
    return argument === 0x70 ? `SELECT ${level}: ${spacedHex(bytes.slice(2, 6))}` : `ANTICOLLISION ${level}`;
  }
  if (bytes.length === 4 && command === 0x50) return "HLTA";
  if (bytes.length === 4) return `${nameIn(ADDRESSED_COMMANDS, command)} ${argument}`;
  if (bytes.length === 8 && command === 0xa2) return `WRITE page ${argument}: ${spacedHex(bytes.slice(2, 6))}`;
  return `data ${spacedHex(bytes.slice(0, -2))}`;
}

function describeAnswer({ frame: { bytes, bitCount }, collisionAt, parityError }: Reception): string {
  if (collisionAt !== undefined) return `collision at bit ${collisionAt + 1}`;
  if (parityError) return `damaged: ${spacedHex(bytes)}`;
  if (bitCount === 4) return bytes[0] === 0x0a ? "ACK" : `NAK ${bytes[0] ?? 0}`;
  if (bytes.length === 2) return `ATQA ${spacedHex(bytes)}`;
  if (bytes.length === 3) return `SAK ${spacedHex(bytes.slice(0, 1))}`;
  return bytes.length === 5 ? `UID ${spacedHex(bytes.slice(0, 4))}` : spacedHex(bytes.slice(0, -2));
}

import { Pn532Command } from "../../../../hardware/virtual/chips/pn532-firmware.js";
import { lsbFirst, Operation, parseFrame } from "../../../../hardware/virtual/chips/pn532-frames.js";
import type { SpiTransaction } from "../../../../hardware/virtual/spi-wires.js";
import { nameIn, spacedHex } from "../../extension/spi-probe.js";

/** Puts a PN532's transaction into words. Its bytes are shown as the chip reads them, lowest bit first. */
export function describePn532({ sent, received }: SpiTransaction): string {
  const [operation, ...written] = sent.map(lsbFirst);
  const read = received.slice(1).map(lsbFirst);
  if (operation === Operation.dataWrite) return describeFrame(written, "←", 0);
  if (operation === Operation.dataRead) return describeFrame(read, "→", 1);
  if (read.length > 1) return "wake-up";
  return `status → ${(read[0] ?? 0) & 1 ? "ready" : "not ready"}`;
}

/** A response's code is its command's, and 1. */
function describeFrame(bytes: readonly number[], arrow: string, codeOffset: number): string {
  const frame = parseFrame(bytes);
  if (!frame) return `no frame ${arrow} ${spacedHex(bytes.slice(0, 6))}`;
  if (typeof frame === "string") return `${arrow} ${frame.toUpperCase()}`;
  const [, code, ...data] = frame;
  if (code === undefined) return `${arrow} syntax error`;
  return `${nameIn(Pn532Command, code - codeOffset)} ${arrow} ${spacedHex(data) || "done"}`;
}

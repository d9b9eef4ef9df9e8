import type { SpiTransaction } from "../../../hardware/virtual/spi-wires.js";
import type { Probe } from "./probe.js";

/** A probe on the transactions of the chip that has the probe's name, as the firmware sees them. */
export function spiProbe(probe: Omit<Probe, "listen">, describe: (transaction: SpiTransaction) => string): Probe {
  return {
    ...probe,
    listen({ board: { spi } }, log): () => void {
      spi?.listeners.set(probe.name, (transaction) => log(describe(transaction) + cutNote(transaction)));
      return () => spi?.listeners.delete(probe.name);
    },
  };
}

/** What was sent looks healthy even if it never arrived, so the line says which wires were cut. */
function cutNote({ cutWires }: SpiTransaction): string {
  return cutWires.size > 0 ? ` (${[...cutWires].join(" and ")} cut)` : "";
}

/** Bytes as a logic analyser shows them: `0A FF`. */
export function spacedHex(bytes: readonly number[]): string {
  return bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, "0")).join(" ");
}

/** The name that a datasheet gives to a value, or else the value. */
export function nameIn(names: Readonly<Record<string, number>>, value: number): string {
  return Object.keys(names).find((name) => names[name] === value) ?? spacedHex([value]);
}

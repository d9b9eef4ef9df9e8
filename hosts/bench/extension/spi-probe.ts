import { SPI_WIRES, type SpiTransaction, type SpiWire } from "../../../hardware/virtual/spi-wires.js";
import type { Probe } from "./probe.js";

/** A probe on the transactions of the chip that has the probe's name, as the firmware sees them. The chip has `wires`. */
export function spiProbe(
  probe: Omit<Probe, "listen">,
  describe: (transaction: SpiTransaction) => string,
  wires: readonly SpiWire[] = SPI_WIRES,
): Probe {
  return {
    ...probe,
    listen({ board: { spi } }, log): () => void {
      spi?.listeners.set(probe.name, (transaction) => log(describe(transaction) + cutNote(transaction, wires)));
      return () => spi?.listeners.delete(probe.name);
    },
  };
}

/** What was sent looks healthy even if it never arrived, so the line says which wires were cut. */
function cutNote({ cutWires }: SpiTransaction, wires: readonly SpiWire[]): string {
  const cut = wires.filter((wire) => cutWires.has(wire));
  return cut.length > 0 ? ` (${cut.join(" and ")} cut)` : "";
}

/** Bytes as a logic analyser shows them: `0A FF`. */
export function spacedHex(bytes: readonly number[]): string {
  return bytes.map((byte) => byte.toString(16).toUpperCase().padStart(2, "0")).join(" ");
}

/** The name that a datasheet gives to a value, or else the value. */
export function nameIn(names: Readonly<Record<string, number>>, value: number): string {
  return Object.keys(names).find((name) => names[name] === value) ?? spacedHex([value]);
}

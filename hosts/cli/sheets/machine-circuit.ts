import type { PinMap } from "../../../hardware/boards/pin-map.js";
import type { CircuitBlock, Note, Wire } from "../../../hardware/parts/circuit.js";
import { CHIPS } from "../../../hardware/pin-rules/chips.js";

/** All that a machine's build sheets are drawn from. */
export interface Circuit {
  readonly machine: string;
  readonly map: PinMap;
  readonly parts: readonly CircuitBlock[];
  readonly notes: readonly Note[];
  /** How many cards of its own the game has. */
  readonly cardCount: number;
}

/** A rail's name, or a GPIO's with the label that the board prints beside it. */
export function sourceName(from: Wire["from"], map: PinMap): string {
  if (typeof from !== "number") return from;
  const label = CHIPS.get(map.target)?.labels[from];
  return label === undefined ? `GPIO ${from}` : `GPIO ${from} (${label})`;
}

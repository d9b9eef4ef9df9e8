import type { PinMap } from "../../../hardware/boards/pin-map.js";

/** `3V3`, `5V` and `GND` are the board's own pins. The other two come from outside it. */
export type Rail = "3V3" | "5V" | "GND" | "5 V regulator" | "12 V supply";

export interface Wire {
  /** A number is a GPIO. */
  readonly from: number | Rail;
  /** The part's pin. */
  readonly to: string;
  /** What lies in series between the two. */
  readonly through?: string;
  /** What else hangs on the part's pin. */
  readonly also?: string;
}

export type Item = readonly [count: number, name: string, note?: string];

export interface Part {
  readonly name: string;
  readonly wires: readonly Wire[];
  readonly items: readonly Item[];
}

export interface Circuit {
  readonly machine: string;
  readonly map: PinMap;
  readonly parts: readonly Part[];
}

export function sourceName(from: Wire["from"]): string {
  return typeof from === "number" ? `GPIO ${from}` : from;
}

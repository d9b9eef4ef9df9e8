/** What a part puts on a build sheet. */

/** `3V3`, `5V` and `GND` are the board's own pins. The others come from outside it. */
export type Rail = "3V3" | "5V" | "GND" | "5 V regulator" | "5 V supply" | "12 V supply";

/** One row of the pin table, and one line of the diagram. */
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

/** One row of the parts list. Items of the same name are added up. */
export type Item = readonly [count: number, name: string, note?: string];

/** One box in the wiring diagram. */
export interface CircuitBlock {
  readonly name: string;
  readonly wires: readonly Wire[];
  /** A wire that stays inside the block, and so has no row. */
  readonly inside?: string;
  readonly items: readonly Item[];
}

/** Something to read before wiring. */
export interface Note {
  readonly heading: string;
  /** Markdown. What is typed or printed stands between backticks. */
  readonly text: string;
  /** Whether ignoring it can do harm. */
  readonly warning?: boolean;
  /** The GPIO that it is about, whose wires the diagram marks. */
  readonly pin?: number;
}

export const DECOUPLING: Item = [1, "Ceramic capacitor, 100 nF"];

export function resistors(count: number, value: string): Item {
  return [count, `Resistor, ${value}`];
}

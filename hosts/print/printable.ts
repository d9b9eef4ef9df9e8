import type { Size } from "./layout.js";
import type { Pdf } from "./pdf.js";
import type { Rulebook } from "./rulebook.js";

/** Draws one side of a card, with the origin at its top left corner. */
export type Side = (pdf: Pdf) => void;

export interface PrintedCard {
  /** Copies of a card share it. */
  readonly front: Side;
  readonly back?: Side;
  /** For the gallery: its name, and what else it says. */
  readonly name?: string;
  readonly text?: string;
}

/** Everything that is printed for one game. */
export interface Printable {
  readonly rules: Rulebook;
  readonly size: Size;
  /** One for each copy. Cards with no `back` are printed on one side of the paper. */
  readonly cards: readonly PrintedCard[];
  /** Whether the usual way to print them is on both sides of the paper. */
  readonly duplex: boolean;
  /** A few words for the margin of each sheet. */
  readonly advice: string;
  /** An SVG for laser cutters, which is written beside the PDF. */
  readonly cutFile?: string;
}

/** Takes whatever will not print as it was meant to. `place` is its cell, such as "row 3, flavour". */
export type Warn = (message: string, place?: string) => void;

/** Lays out a game's cards for this PDF. */
export type Printer = (pdf: Pdf, warn: Warn) => Printable;

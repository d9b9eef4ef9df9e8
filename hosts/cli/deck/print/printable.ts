import type { Size } from "./layout.js";
import type { Pdf } from "./pdf.js";
import type { Rules } from "./rules-sheet.js";

/** Draws one side of a card, with the origin at its top left corner. */
export type Side = (pdf: Pdf) => void;

/** Everything that is printed for one game. */
export interface Printable {
  readonly rules: Rules;
  readonly size: Size;
  /** One for each copy. Cards with no `back` are printed on one side of the paper. */
  readonly cards: readonly { readonly front: Side; readonly back?: Side }[];
  /** Whether the usual way to print them is on both sides of the paper. */
  readonly duplex: boolean;
  /** A few words for the margin of each sheet. */
  readonly advice: string;
}

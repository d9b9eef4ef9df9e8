/** A sheet as it is read from any format, and the limits on its size. */

import { hasLineBreak, plainLines, plainText } from "../plain-text.js";

/** A row that is not empty. `number` is the one that the spreadsheet shows. */
export interface Row {
  readonly number: number;
  /** Each on one line. */
  readonly cells: readonly string[];
  /** The same cells with their line breaks. Absent if none has any. */
  readonly cellsWithBreaks?: readonly string[];
}

export interface Sheet {
  /** A CSV file's one sheet has none. */
  readonly name?: string;
  readonly rows: readonly Row[];
  readonly isHidden?: boolean;
  /** Why `rows` holds only the start of the sheet, if it was too large. */
  readonly cutShort?: string;
}

const MAX_FILLED_ROWS = 20_000;
const MAX_FILLED_CELLS = 500_000;

/** Counts what is filled in on a sheet. A reader stops at the limits, and its caller judges whether the rest matters. */
export class SheetMeter {
  #rows = 0;
  #cells = 0;

  /** Words that follow the sheet's name, once it has passed a limit. */
  get excess(): string | undefined {
    if (this.#rows > MAX_FILLED_ROWS) return "has more than 20,000 rows that are not empty";
    return this.#cells > MAX_FILLED_CELLS ? "has more than 500,000 cells that are not empty" : undefined;
  }

  addRow(filledCells: number): void {
    if (filledCells > 0) this.#rows++;
    this.#cells += filledCells;
  }
}

export function filledCount(cells: readonly string[]): number {
  return cells.reduce((count, cell) => (cell.trim() === "" ? count : count + 1), 0);
}

/** Adds a row as plain text, unless it is empty. */
export function addRow(rows: Row[], number: number, rawCells: readonly string[]): void {
  if (filledCount(rawCells) === 0) return;
  const cells = rawCells.map(plainText);
  if (filledCount(cells) === 0) return;
  if (rawCells.some(hasLineBreak)) rows.push({ number, cells, cellsWithBreaks: rawCells.map(plainLines) });
  else rows.push({ number, cells });
}

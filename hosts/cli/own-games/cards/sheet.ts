/** Reads the rows of one sheet as text, by the name of each field. */

import { asHeading, columnLetters, isBlank, isSumsLabel } from "../../../../modules/sheets/cells.js";
import type { Row, Sheet } from "../../../node/spreadsheet/sheet.js";
import { fieldOf, type Header } from "./header.js";
import { booleanIn, numberIn } from "./values.js";

const MAX_NAME_LENGTH = 40;
const MAX_COLUMNS = 50;

export interface CardRow {
  /** Such as `row 4`, for a message. */
  readonly place: string;
  readonly name: string;
  /** The other cells, by field. */
  readonly cells: ReadonlyMap<string, string>;
}

export interface SheetReading {
  /** All but `name`. */
  readonly fields: readonly string[];
  readonly rows: readonly CardRow[];
  readonly mistakes: readonly string[];
  readonly warnings: readonly string[];
}

export function quoted(text: string): string {
  return `'${text.length > MAX_NAME_LENGTH ? `${text.slice(0, MAX_NAME_LENGTH)}…` : text}'`;
}

/** `prefix` goes before each row's number, to name the sheet. */
export function readSheet(sheet: Sheet, header: Header, prefix: string): SheetReading {
  const mistakes: string[] = [];
  const warnings: string[] = [];
  const placeOf = ({ number }: Row): string => `${prefix}row ${number}`;
  const body = rowsBelow(sheet, header);
  const columns = readColumns(header, (cause) => mistakes.push(`${placeOf(header.row)}: ${cause}`));
  if (sheet.cutShort) mistakes.push(`${prefix}it ${sheet.cutShort}`);

  const used = new Set([header.nameAt, ...columns.values()]);
  header.row.cells.forEach((_, index) => {
    if (used.has(index) || body.every(({ cells }) => isBlank(cells[index]))) return;
    warnings.push(`${prefix}column ${columnLetters(index)} is not used, because it has no heading of its own`);
  });

  const rows: CardRow[] = [];
  for (const row of body) {
    const place = placeOf(row);
    if (row === body.at(-1) && isSums(row, body.slice(0, -1), header)) {
      warnings.push(`${place} is not used, because it holds sums`);
      continue;
    }
    const mistake = mistakeIn(row, header);
    if (mistake) mistakes.push(`${place}: ${mistake}`);
    const cells = new Map([...columns].map(([field, index]) => [field, row.cells[index] ?? ""]));
    rows.push({ place, name: row.cells[header.nameAt] ?? "", cells });
  }
  return { fields: [...columns.keys()], rows, mistakes, warnings };
}

/** The index of each field's column. */
function readColumns({ row, nameAt }: Header, report: (cause: string) => void): Map<string, number> {
  const columns = new Map([["name", nameAt]]);
  for (const [index, heading] of row.cells.entries()) {
    const field = fieldOf(heading);
    if (index === nameAt || field === "") continue;
    if (columns.size === MAX_COLUMNS) {
      report(`there are more than ${MAX_COLUMNS} columns`);
      break;
    }
    const earlier = columns.get(field);
    if (earlier === undefined) columns.set(field, index);
    else report(`${quoted(row.cells[earlier] ?? "")} and ${quoted(heading)} would both be '${field}'; rename one`);
  }
  columns.delete("name");
  return columns;
}

/** Leaves out a header that is repeated, and rows that hold only unticked checkboxes. */
function rowsBelow({ rows }: Sheet, { row: header, nameAt }: Header): Row[] {
  const isHeader = ({ cells }: Row): boolean =>
    header.cells.every((heading, index) => asHeading(heading) === asHeading(cells[index] ?? ""));
  const isUnticked = ({ cells }: Row): boolean =>
    isBlank(cells[nameAt]) && cells.every((cell) => isBlank(cell) || booleanIn(cell) === false);
  return rows.filter((row) => row.number > header.number && !isHeader(row) && !isUnticked(row));
}

/** A card may well be called "Total", so a row with that name must also add up. */
function isSums({ cells }: Row, above: readonly Row[], { nameAt }: Header): boolean {
  const sumOf = (index: number): number => above.reduce((sum, row) => sum + (numberIn(row.cells[index] ?? "") ?? 0), 0);
  const addsUp = cells.some((cell, index) => Math.abs((numberIn(cell) ?? NaN) - sumOf(index)) < 0.01);
  return cells.some(isSumsLabel) && (isBlank(cells[nameAt]) || addsUp);
}

function mistakeIn({ cells }: Row, header: Header): string | undefined {
  const name = cells[header.nameAt] ?? "";
  if (!cells.slice(header.row.cells.length).every(isBlank)) {
    return "it has more cells than the header; put quotes round a cell that has a comma";
  }
  if (name === "") return "it has no name; give it one, or delete the row";
  return name.length > MAX_NAME_LENGTH ? `its name has more than ${MAX_NAME_LENGTH} characters` : undefined;
}

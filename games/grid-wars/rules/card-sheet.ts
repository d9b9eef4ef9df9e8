/** Reads the cards on one sheet of a spreadsheet, and says what else is on it. */

import { asHeading, columnLetters, isBlank, isSumsLabel } from "../../../modules/sheets/cells.js";
import { isInCardLanguage } from "./abilities-column.js";
import type { Card } from "./card.js";
import {
  cellOf,
  type Column,
  columnOf,
  COLUMNS,
  type Header,
  isGuess,
  mayHoldNotes,
  placeColumns,
  type Places,
  type Row,
} from "./card-columns.js";
import { type CardSetAids, looksLikeCount, readCard, type Report } from "./card-row.js";
import { quoted, type Speller } from "./language/mistakes.js";
import { looksLikeAbilities } from "./language/parse-abilities.js";

export interface Sheet {
  /** A CSV file's one sheet has none. */
  readonly name?: string;
  readonly rows: readonly Row[];
  readonly isHidden?: boolean;
  /** Why `rows` holds only the start of the sheet, if it was too large. */
  readonly cutShort?: string;
}

export interface HeadedSheet extends Sheet {
  readonly header: Header;
}

interface Mistake {
  readonly column?: Column;
  readonly text: string;
}

interface UnreadColumn {
  readonly index: number;
  readonly mistakes: readonly string[];
}

export interface SheetReading {
  /** Each card, with its row's number. They must not be used if there are mistakes. */
  readonly cards: ReadonlyMap<Card, number>;
  readonly mistakes: readonly Mistake[];
  /** The columns that may hold other things, and were left out for their mistakes. */
  readonly unreadColumns: readonly string[];
  /** What else is on the sheet and was not used, and why. */
  readonly unused: readonly string[];
}

/** A row above the header that has more cells than this is not just a title. */
const MAX_TITLE_CELLS = 2;
const MAX_ABILITY_WARNINGS = 20;

/** The type of all the cards on a sheet that is called "Creatures" or "Spells". It needs no `type` column. */
export function typeOfSheet({ name = "" }: Sheet): string | undefined {
  return /^(creature|spell)(s| cards)?$/.exec(asHeading(name))?.[1];
}

/** The rows that hold cards. Those that hold only notes or sums, or repeat the header, are left out. */
export function cardRows(sheet: HeadedSheet, places: Places = placeColumns(sheet.header.row)): Row[] {
  return rowsBelowHeader(sheet, places).filter((row) => !isSums(row, places));
}

function rowsBelowHeader({ rows, header }: HeadedSheet, places: Places): Row[] {
  const indices = [...places].filter(([column]) => !mayHoldNotes(column)).map(([, index]) => index);
  const repeatsHeader = (cells: readonly string[]): boolean =>
    indices.every((index) => asHeading(cells[index] ?? "") === asHeading(header.row.cells[index] ?? ""));
  return rows.filter(
    ({ number, cells }) =>
      number > header.row.number && !indices.every((index) => isBlank(cells[index])) && !repeatsHeader(cells),
  );
}

function isSums(row: Row, places: Places): boolean {
  const hasType = cellOf(row, "type", places) !== "";
  return !hasType && row.cells.some(isSumsLabel);
}

/** Reads a sheet. A column that may hold other things is left out, if the sheet has fewer mistakes without it. */
export function readSheet(sheet: HeadedSheet, aids: CardSetAids): SheetReading {
  /** By the index of each column that is left out, the mistakes to show for it. */
  const leftOut = new Map<number, readonly string[]>();
  let best: SheetReading | undefined;
  for (;;) {
    const places = placeColumns(sheet.header.row, [...leftOut.keys()]);
    const reading = readColumns(sheet, places, leftOut, aids);
    if (!best || reading.mistakes.length < best.mistakes.length) best = reading;

    const unread =
      unreadGuess(sheet, places, reading) ??
      unreadCounts(sheet, places, reading) ??
      unreadAbilities(sheet, places, reading, aids.speller);
    if (!unread) return best;
    leftOut.set(unread.index, unread.mistakes);
  }
}

function unreadGuess({ header }: HeadedSheet, places: Places, reading: SheetReading): UnreadColumn | undefined {
  for (const [column, index] of places) {
    const mistake = reading.mistakes.find((each) => each.column === column);
    if (mistake && isGuess(column, header.row.cells[index] ?? "")) return { index, mistakes: [mistake.text] };
  }
  return undefined;
}

/** The first release read only `count`, so its sets may have notes under `Quantity`. One slip is still a mistake. */
function unreadCounts(sheet: HeadedSheet, places: Places, reading: SheetReading): UnreadColumn | undefined {
  const index = places.get("count");
  const mistake = reading.mistakes.find(({ column }) => column === "count");
  if (index === undefined || !mistake || asHeading(sheet.header.row.cells[index] ?? "") === "count") return undefined;

  const filled = cardRows(sheet, places)
    .map((row) => cellOf(row, "count", places))
    .filter((cell) => cell !== "");
  const holdsCounts = filled.filter(looksLikeCount).length >= filled.length / 2;
  return holdsCounts ? undefined : { index, mistakes: [mistake.text] };
}

function unreadAbilities(
  sheet: HeadedSheet,
  places: Places,
  reading: SheetReading,
  speller?: Speller,
): UnreadColumn | undefined {
  const index = places.get("abilities");
  const mistakes = reading.mistakes.filter(({ column }) => column === "abilities").map(({ text }) => text);
  if (index === undefined || mistakes.length === 0) return undefined;

  const cells = cardRows(sheet).map((row) => cellOf(row, "abilities", places));
  const hasOtherMistakes = reading.mistakes.length > mistakes.length;
  if (isInCardLanguage({ cells, cards: [...reading.cards.keys()], hasOtherMistakes }, speller)) return undefined;
  // Someone who meant abilities needs every suggestion. For notes, one line is enough.
  const mayBeMeant = cells.some((cell) => looksLikeAbilities(cell, speller));
  return { index, mistakes: mistakes.slice(0, mayBeMeant ? MAX_ABILITY_WARNINGS : 1) };
}

function readColumns(
  sheet: HeadedSheet,
  places: Map<Column, number>,
  leftOut: ReadonlyMap<number, readonly string[]>,
  aids: CardSetAids,
): SheetReading {
  const mistakes: Mistake[] = [];
  const reportAt = (row: number): Report => {
    return (column, cause) => mistakes.push({ column, text: `row ${row}, ${column}: ${cause}` });
  };
  const { row: header } = sheet.header;
  const required = requiredColumns(sheet, places);
  checkHeader(header, places, required, reportAt(header.number), aids.speller);

  const cards = new Map<Card, number>();
  const warnings: Mistake[] = [];
  const rowOfName = new Map<string, number>();
  const sheetType = places.has("type") ? undefined : typeOfSheet(sheet);
  for (const row of cardRows(sheet, places)) {
    const { number, cells } = row;
    if (!cells.slice(header.cells.length).every(isBlank)) {
      const text = `row ${number}: it has more cells than the header; put quotes round a cell that has a comma`;
      mistakes.push({ text });
    }
    const cell = (column: Column): string => {
      if (column === "type" && sheetType) return sheetType;
      return cellOf(row, column, places);
    };
    const report: Report = (column, cause) => {
      // A missing column is one mistake, not one in every row.
      if (places.has(column) || !required.includes(column)) reportAt(number)(column, cause);
    };
    const earlierRow = rowOfName.get(cell("name"));
    if (earlierRow) report("name", `${quoted(cell("name"))} is already in row ${earlierRow}; rename one, or use count`);
    else if (cell("name") !== "") rowOfName.set(cell("name"), number);
    const warn: Report = (column, cause) => warnings.push({ column, text: `row ${number}, ${column}: ${cause}` });
    cards.set(readCard(cell, report, warn, aids), number);
  }
  const unreadColumns = [...leftOut].flatMap(([index, causes]) => {
    return causes.map((cause) => `column ${quoted(header.cells[index] ?? "")}, which does not read (${cause})`);
  });
  unreadColumns.push(...firstOfEachColumn(warnings), ...nearlyAbilities(header, places, aids.speller));
  const unused = [...unusedColumns(sheet, places, [...leftOut.keys()]), ...unusedRows(sheet, places)];
  return { cards, mistakes, unreadColumns, unused };
}

/** A column of notes would warn in every row, so only its first warning is shown. */
function firstOfEachColumn(warnings: readonly Mistake[]): string[] {
  return COLUMNS.flatMap((column) => {
    const [first, ...others] = warnings.filter((warning) => warning.column === column);
    if (!first) return [];
    return others.length > 0 ? `${first.text} (and ${others.length} more in this column)` : first.text;
  });
}

/** A heading that was probably meant as `abilities`. It is no mistake, because it may be over notes. */
function nearlyAbilities({ cells }: Row, places: Places, speller?: Speller): string[] {
  if (cells.some((cell) => columnOf(cell) === "abilities")) return [];
  // "Ability" may be in use for the effect.
  const headings = cells.filter((_, index) => index !== places.get("effect")).map(asHeading);
  const near = headings.find((heading) => /^(keywords?|ability)$/.test(heading)) ?? speller?.("abilities", headings, 2);
  return near === undefined ? [] : [`column ${quoted(near)}; did you mean 'abilities'?`];
}

/** A sheet of spells needs no attack or health. */
function requiredColumns(sheet: HeadedSheet, places: Places): Column[] {
  const typeIndex = places.get("type");
  const sheetType = typeIndex === undefined ? typeOfSheet(sheet) : undefined;
  const isSpell = ({ cells }: Row): boolean => (sheetType ?? asHeading(cells[typeIndex ?? -1] ?? "")) === "spell";
  const required: Column[] = ["name", "cost"];
  if (!sheetType) required.push("type");
  if (!cardRows(sheet, places).every(isSpell)) required.push("attack", "health");
  return required;
}

/** Reports the columns that are missing, doubled or misspelt. A misspelt one is placed, so that its cells are checked. */
function checkHeader(
  { cells }: Row,
  places: Map<Column, number>,
  required: readonly Column[],
  report: Report,
  speller?: Speller,
): void {
  const headings = cells.map(asHeading);
  const others = headings.filter((heading) => columnOf(heading) === undefined);
  for (const column of COLUMNS.filter((each) => !mayHoldNotes(each))) {
    if (headings.indexOf(column) !== headings.lastIndexOf(column)) {
      report(column, "this column appears twice; rename one");
    }
    if (places.has(column)) continue;
    // "efect" is a slip for an optional column, but "artist" is an extra one.
    const sameInitial = others.filter((heading) => heading[0] === column[0]);
    const misspelt = required.includes(column) ? speller?.(column, others) : speller?.(column, sameInitial, 1);
    if (misspelt !== undefined) {
      places.set(column, headings.indexOf(misspelt));
      report(column, `unknown column ${quoted(misspelt)}; did you mean '${column}'?`);
    } else if (required.includes(column)) {
      report(column, `this column is missing; add one headed '${column}'`);
    }
  }
}

function unusedColumns({ rows, header }: HeadedSheet, places: Places, leftOut: readonly number[]): string[] {
  const filled = new Set<number>();
  for (const { cells } of rows.filter(({ number }) => number >= header.row.number)) {
    cells.forEach((cell, index) => isBlank(cell) || filled.add(index));
  }
  for (const index of [...places.values(), ...leftOut]) filled.delete(index);

  const headingAt = (index = -1): string => header.row.cells[index]?.trim() ?? "";
  const describe = (index: number): string => {
    if (headingAt(index) === "") return `column ${columnLetters(index)}, which has no heading`;
    const name = `column ${quoted(headingAt(index))}`;
    const column = columnOf(headingAt(index));
    if (!column) return name;
    return `${name}, because ${quoted(headingAt(places.get(column)))} is used instead`;
  };
  return [...filled].sort((a, b) => a - b).map(describe);
}

function unusedRows(sheet: HeadedSheet, places: Places): string[] {
  const unused = rowsBelowHeader(sheet, places)
    .filter((row) => isSums(row, places))
    .map(({ number }) => `row ${number}, which holds sums`);
  const { number: headerNumber } = sheet.header.row;
  const isMoreThanTitle = ({ cells }: Row): boolean => cells.filter((cell) => !isBlank(cell)).length > MAX_TITLE_CELLS;
  if (!sheet.rows.some((row) => row.number < headerNumber && isMoreThanTitle(row))) return unused;
  return [`the rows above the header, which is in row ${headerNumber}`, ...unused];
}

/** Makes one typed table of cards from a spreadsheet's sheets. */

import { MAX_CARDS } from "../../../../modules/cards/card.js";
import { asHeading, isSetAside } from "../../../../modules/sheets/cells.js";
import { nearestWord } from "../../../node/spelling.js";
import type { Sheet } from "../../../node/spreadsheet/sheet.js";
import { findHeader } from "./header.js";
import { quoted, readSheet, type CardRow, type SheetReading } from "./sheet.js";
import { typeColumn, type TypedColumn } from "./values.js";

/** All of it goes into the ESP32's flash. */
const MAX_CHARACTERS = 200_000;
/** Columns that, in tools for trading cards, say how many of a card there are. */
const COUNT_FIELD = /^(counts?|cardCount|quantity|qty|copies|(number|no)?OfCopies)$/i;

export interface CardTable {
  readonly rows: readonly CardRow[];
  /** By field, but for `name`. */
  readonly columns: ReadonlyMap<string, TypedColumn>;
  /** The rest must not be used if there are any. */
  readonly mistakes: readonly string[];
  readonly warnings: readonly string[];
}

export function readCardTable(sheets: readonly Sheet[]): CardTable {
  const warnings: string[] = [];
  const readings = chooseSheets(sheets, (warning) => warnings.push(warning));
  const rows = readings.flatMap((reading) => reading.rows);
  const refusal = readings.length === 0 ? missingHeader(sheets) : wrongSize(rows);
  if (refusal) return { rows: [], columns: new Map(), mistakes: [refusal], warnings };

  warnings.push(...readings.flatMap((reading) => reading.warnings));
  const columns = new Map<string, TypedColumn>();
  for (const field of readings[0]?.fields ?? []) {
    const cells = rows.map((row) => row.cells.get(field) ?? "");
    const column = typeColumn(cells);
    columns.set(field, column);
    if (COUNT_FIELD.test(field) && cells.some((cell) => cell !== "" && cell !== "1")) warnings.push(noCopies(field));
    const { doubt } = column;
    if (doubt)
      warnings.push(`${rows[doubt.index]?.place}, ${field}: ${quoted(cells[doubt.index] ?? "")} ${doubt.cause}`);
  }
  return { rows, columns, mistakes: [...readings.flatMap(({ mistakes }) => mistakes), ...repeats(rows)], warnings };
}

function noCopies(field: string): string {
  return (
    `column '${field}' makes no copies, because each row is one card. For two of a card, write two rows, such as ` +
    "'fox 1' and 'fox 2'. If the column means something else, rename it"
  );
}

/** The first sheet of cards that is in use, and any other with the same columns and other names. */
function chooseSheets(sheets: readonly Sheet[], warn: (warning: string) => void): SheetReading[] {
  const isInUse = (sheet: Sheet): boolean => !sheet.isHidden && !isSetAside(sheet);
  const headed = sheets.flatMap((sheet) => {
    const header = findHeader(sheet.rows);
    return header ? [{ sheet, header }] : [];
  });
  const inUse = headed.filter(({ sheet }) => isInUse(sheet));
  const candidates = inUse.length > 0 ? inUse : headed.slice(0, 1);

  const chosen: SheetReading[] = [];
  for (const each of headed) {
    const title = `sheet ${quoted(each.sheet.name ?? "")}`;
    const reading = readSheet(each.sheet, each.header, headed.length > 1 ? `${title}, ` : "");
    const reason = candidates.includes(each) ? reasonToLeaveOut(reading, chosen) : "it is hidden or set aside";
    if (reason) warn(`${title} is not used, because ${reason}`);
    else chosen.push(reading);
  }
  return chosen;
}

function reasonToLeaveOut({ fields, rows }: SheetReading, chosen: readonly SheetReading[]): string | undefined {
  const [first] = chosen;
  if (!first) return undefined;
  if ([...fields].sort().join() !== [...first.fields].sort().join()) return "its columns differ from the first's";
  const names = new Set(chosen.flatMap((reading) => reading.rows.map(({ name }) => name.toLowerCase())));
  const repeated = rows.find(({ name }) => names.has(name.toLowerCase()));
  return repeated && `it looks like a copy: ${quoted(repeated.name)} is on an earlier sheet`;
}

function missingHeader(sheets: readonly Sheet[]): string {
  const headings = sheets.flatMap(({ rows }) => rows[0]?.cells ?? []).map(asHeading);
  const misspelt = nearestWord("name", headings, 1);
  const advice = misspelt ? `did you mean that by ${quoted(misspelt)}?` : "write it above the names of the cards";
  return `no column is headed 'name'; ${advice}`;
}

function wrongSize(rows: readonly CardRow[]): string | undefined {
  if (rows.length === 0) return "there are no cards below the header";
  if (rows.length > MAX_CARDS) return `there are ${rows.length} cards, and a machine holds at most ${MAX_CARDS}`;
  const characters = rows.flatMap(({ cells }) => [...cells.values()]).reduce((sum, cell) => sum + cell.length, 0);
  return characters > MAX_CHARACTERS ? "the cells have more than 200,000 characters in all" : undefined;
}

function repeats(rows: readonly CardRow[]): string[] {
  return rows.flatMap((row) => {
    const first = rows.find(({ name }) => name.toLowerCase() === row.name.toLowerCase());
    if (first === row || row.name === "") return [];
    return `${row.place}: ${quoted(row.name)} is already in ${first?.place}; rename one`;
  });
}

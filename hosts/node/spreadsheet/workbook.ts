/** Reads the sheets of an XLSX workbook as text. Each sheet is checked and mended before the reader gets it. */

import { zipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
import { markupText } from "../escape.js";
import { Failure } from "../failure.js";
import { plainText } from "../plain-text.js";
import { addRow, filledCount, type Row, type Sheet, SheetMeter } from "./sheet.js";
import { hiddenSheets, visitSheet, type SheetCell } from "./sheet-xml.js";
import { unzip } from "./zip.js";

const MAX_CELLS = 5_000_000;

export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const files = await unzip(bytes, (name) => name.endsWith(".xml") || name.endsWith(".xml.rels"));
    let cellsLeft = MAX_CELLS;
    for (const [name, content] of files) {
      if (!content.includes("sheetData")) continue;
      const { xml, cellCount } = prepareSheet(content.toString(), cellsLeft);
      cellsLeft -= cellCount;
      files.set(name, Buffer.from(xml));
    }
    const hidden = hiddenSheets(files.get("xl/workbook.xml")?.toString() ?? "");
    // The reader takes only an archive.
    const archive = zipSync(Object.fromEntries(files), { level: 0 });
    const sheets = await readXlsxFile(Buffer.from(archive));
    return sheets.map(({ sheet, data }) => ({ name: plainText(sheet), isHidden: hidden.has(sheet), ...rowsOf(data) }));
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure("it is damaged, or is not an XLSX workbook; save it again as XLSX or CSV");
  }
}

function rowsOf(data: readonly (readonly unknown[])[]): Sheet {
  const rows: Row[] = [];
  const meter = new SheetMeter();
  for (const [index, values] of data.entries()) {
    const cells = values.map(asText);
    meter.addRow(filledCount(cells));
    if (meter.excess) break;
    addRow(rows, index + 1, cells);
  }
  return { rows, cutShort: meter.excess };
}

/** Turns a sheet's broken formulas into text, and refuses the sheet as soon as it spans more than `maxCells`. */
function prepareSheet(xml: string, maxCells: number): { xml: string; cellCount: number } {
  const extent = new SheetExtent(maxCells);
  const pieces: string[] = [];
  let copiedUpTo = 0;
  visitSheet(xml, {
    onRow: (rowNumber) => extent.addRow(rowNumber),
    onCell: (cell, end) => {
      extent.addCell(cell);
      const text = brokenFormulaText(cell);
      if (text === undefined) return;
      pieces.push(xml.slice(copiedUpTo, cell.start));
      pieces.push(`<c r="${markupText(cell.address)}" t="str"><v>${markupText(text)}</v></c>`);
      copiedUpTo = end;
    },
  });
  pieces.push(xml.slice(copiedUpTo));
  return { xml: pieces.join(""), cellCount: extent.cellCount };
}

/**
 * The text to show for an error such as #REF!, or for a formula that was saved with no result. The reader takes both
 * for an empty cell, so the mistake would go unnoticed.
 */
function brokenFormulaText({ type, content }: SheetCell): string | undefined {
  const value = content.get("v");
  if (value) return type === "e" ? value : undefined;
  const formula = content.get("f");
  // A formula whose result is text may rightly have an empty one.
  const hasTextResult = type === "str" || type === "inlineStr";
  if (formula === undefined || hasTextResult) return undefined;
  return `=${formula}`;
}

/** Counts the cells that the reader will make. It fills in every row, and every column up to the last with a value. */
class SheetExtent {
  readonly #maxCells: number;
  #lastRow = 0;
  #lastFilledRow = 0;
  #lastFilledColumn = 0;

  constructor(maxCells: number) {
    this.#maxCells = maxCells;
  }

  get cellCount(): number {
    return Math.max(this.#lastRow, this.#lastFilledRow * this.#lastFilledColumn);
  }

  addRow(rowNumber: number): void {
    if (rowNumber > this.#lastRow) this.#lastRow = rowNumber;
    if (this.cellCount > this.#maxCells) {
      throw new Failure("its cells lie too far apart; copy the cards to a new workbook");
    }
  }

  addCell({ address, content }: SheetCell): void {
    const [, letters = "", digits = ""] = /^([A-Z]+)(\d+)/.exec(address) ?? [];
    const rowNumber = Number(digits);
    if (content.size > 0) {
      this.#lastFilledRow = Math.max(this.#lastFilledRow, rowNumber);
      this.#lastFilledColumn = Math.max(this.#lastFilledColumn, columnNumber(letters));
    }
    this.addRow(rowNumber);
  }
}

/** A is 1, Z is 26 and AA is 27. */
function columnNumber(letters: string): number {
  const beforeA = "A".charCodeAt(0) - 1;
  return Array.from(letters).reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - beforeA, 0);
}

function asText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A formula's 3.0000000000000004 is shown as 3.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  if (typeof value === "string" || typeof value === "boolean") return String(value);
  return "";
}

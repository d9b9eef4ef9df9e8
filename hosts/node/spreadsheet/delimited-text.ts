/** Splits CSV or TSV text into a spreadsheet's rows. */

import Papa from "papaparse";
import { addRow, filledCount, type Row, type Sheet, SheetMeter } from "./sheet.js";

const DELIMITERS = [",", ";", "\t", "|"];
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;
/** How many characters are looked at to find the delimiter. */
const SAMPLE_LENGTH = 64 * 1024;
/** A run of empty rows that has this many characters is skipped, and not parsed. */
const LONG_GAP = 32;
/** Doubled quotes that are looked past in one cell. Millions would overflow the stack. */
const MAX_INNER_QUOTES = 10_000;

/** How good a header a reader finds in these rows. */
export type HeaderScore = (rows: readonly Row[]) => number;

/** A row that cannot be split into cells. Its message starts with the row's number. */
export class RowError extends Error {}

export function splitRows(file: string, scoreHeader: HeaderScore): Sheet {
  const lines = withLineFeeds(file)
    // A table copied from a chat or a web page may still be in its Markdown fence.
    .replace(/^```\w*$/gm, "");
  // A first line such as `sep=;` names the delimiter. Excel does not show it, so it is not a row.
  const declaration = /^\ufeff?"?sep=(.)"?[,;\t ]*\n/i.exec(lines);
  const text = lines.slice(declaration?.[0].length ?? 0);
  const declared = DELIMITERS.find((known) => known === declaration?.[1]);
  const { sheet, brokenRow } = parse(text, declared ?? delimiterOf(text, scoreHeader));
  if (brokenRow !== undefined) {
    // A stray quote swallows the rows after it, so nothing more can be said about them.
    throw new RowError(
      `row ${brokenRow}: a cell opens with a quote and does not end with one; close it, and double any quotes inside`,
    );
  }
  return sheet;
}

/** Line ends are CR LF, CR, or CR CR LF from a file that was converted twice. */
function withLineFeeds(text: string): string {
  // In bytes, because replacing millions of matches in a string takes hundreds of megabytes.
  const bytes = Buffer.from(text);
  let length = 0;
  let returns = 0;
  for (const byte of bytes) {
    if (byte === LINE_FEED) length -= returns;
    returns = byte === CARRIAGE_RETURN ? returns + 1 : 0;
    bytes[length++] = byte === CARRIAGE_RETURN ? LINE_FEED : byte;
  }
  return bytes.toString("utf8", 0, length);
}

/** The delimiter that gives the best header. Counting each one's uses would be misled by titles and decimal commas. */
function delimiterOf(text: string, scoreHeader: HeaderScore): string {
  const start = Math.max(0, text.search(/[^\s,;|]/));
  const sample = text.slice(start, start + SAMPLE_LENGTH);
  const scores = DELIMITERS.map((delimiter) => scoreHeader(parse(sample, delimiter).sheet.rows));
  return DELIMITERS[scores.indexOf(Math.max(...scores))] ?? ",";
}

/** Parses up to the first broken row, or to the limits on a sheet's size. */
function parse(text: string, delimiter: string): { sheet: Sheet; brokenRow?: number } {
  const rows: Row[] = [];
  const meter = new SheetMeter();
  let number = 0;
  let brokenRow: number | undefined;
  const isOver = (): boolean => brokenRow !== undefined || meter.excess !== undefined;

  function step({ data: cells, errors }: Papa.ParseStepResult<string[]>, parser: Papa.Parser): void {
    number++;
    if (errors.length > 0) brokenRow = number;
    meter.addRow(filledCount(cells));
    if (isOver()) parser.abort();
    else addRow(rows, number, cells);
  }

  for (const { block, rowsSkipped } of blocksOf(text, delimiter)) {
    number += rowsSkipped;
    Papa.parse<string[]>(block, { delimiter, newline: "\n", fastMode: false, step });
    if (isOver()) break;
  }
  return { sheet: { rows, cutShort: meter.excess }, brokenRow };
}

/** The text between long runs of empty rows. `rowsSkipped` counts the run before it. */
function* blocksOf(text: string, delimiter: string): Generator<{ block: string; rowsSkipped: number }> {
  const quotedCell = `(^|[\\n${delimiter}])[ \\u00a0]*("[^"]*(?:""[^"]*){0,${MAX_INNER_QUOTES}}")`;
  // Spaces before an opening quote are dropped, or the parser would take the quote for text.
  const blockAt = (from: number, to: number): string =>
    text.slice(from, to).replace(new RegExp(quotedCell, "g"), "$1$2");
  // Quoted cells are matched too, so that line breaks inside one are not taken for a gap.
  const scanner = new RegExp(`${quotedCell}|\\n[ \\t\\u00a0\\n${delimiter}]*`, "g");

  let start = 0;
  let rowsSkipped = 0;
  for (let found = scanner.exec(text); found; found = scanner.exec(text)) {
    const { index, 0: match, 2: quoted } = found;
    if (quoted !== undefined) continue;
    // What follows the last line break belongs to the next row.
    const gap = match.slice(0, match.lastIndexOf("\n"));
    scanner.lastIndex = index + Math.max(1, gap.length);
    if (gap.length < LONG_GAP) continue;
    // The space keeps a block that is one empty row from being no row at all.
    yield { block: blockAt(start, index) || " ", rowsSkipped };
    rowsSkipped = lineBreaksIn(gap);
    start = index + gap.length + 1;
  }
  yield { block: blockAt(start, text.length), rowsSkipped };
}

function lineBreaksIn(text: string): number {
  let count = 0;
  for (const character of text) if (character === "\n") count++;
  return count;
}

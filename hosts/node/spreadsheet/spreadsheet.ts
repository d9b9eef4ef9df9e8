/** Reads the rows of a spreadsheet from a file, whose content decides its format. */

import { open, readFile, stat } from "node:fs/promises";
import { Failure, reasonFor } from "../failure.js";
import { noteInput } from "../inputs.js";
import { fromUsersFolder } from "../paths.js";
import { plainText } from "../plain-text.js";
import { MAX_BYTES, readTextFile } from "../text-file.js";
import { splitRows, type HeaderScore } from "./delimited-text.js";
import type { Sheet } from "./sheet.js";

const ZIP_SIGNATURE = "504b0304";
const OLD_OFFICE_SIGNATURE = "d0cf11e0";

/** The sheets of a CSV, TSV or XLSX file, as plain text. Throws a `RowError` for a row that cannot be split. */
export async function readSpreadsheet(path: string, scoreHeader: HeaderScore): Promise<Sheet[]> {
  let sheets: Sheet[] | undefined;
  try {
    if (path !== "-") sheets = await readSheets(fromUsersFolder(path));
  } catch (error) {
    throw new Failure(`cannot read ${plainText(path)}: ${reasonFor(error)}`);
  }
  return sheets ?? [splitRows(await readTextFile(path), scoreHeader)];
}

/** A workbook's sheets, or undefined if the file is not a workbook. */
async function readSheets(path: string): Promise<Sheet[] | undefined> {
  const stats = await stat(path);
  // A pipe can be read only once, so it is taken for text.
  if (!stats.isFile()) return undefined;
  if (stats.size > MAX_BYTES) throw new Failure("it is larger than 10 MB");
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4), 0, 4, 0).finally(() => file.close());
  const signature = buffer.toString("hex");
  if (signature === OLD_OFFICE_SIGNATURE) {
    throw new Failure("it is an old XLS workbook, or has a password; save it as plain XLSX or CSV");
  }
  if (signature !== ZIP_SIGNATURE) return undefined;
  noteInput(path);
  const { readWorkbook } = await import("./workbook.js");
  return readWorkbook(await readFile(path));
}

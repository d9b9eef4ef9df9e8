/** Reads the spreadsheet in a game's folder, and keeps the `cards.ts` beside it up to date. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../../node/failure.js";
import { readIfThere } from "../../../node/files.js";
import { writeOutputs } from "../../../node/outputs.js";
import { RowError } from "../../../node/spreadsheet/delimited-text.js";
import { readSpreadsheet } from "../../../node/spreadsheet/spreadsheet.js";
import { loadPictures, type CardPicture } from "./art.js";
import { scoreHeader } from "./header.js";
import { cardsSource, MARK } from "./source.js";
import { readCardTable, type CardTable } from "./table.js";

const MAX_MISTAKES_SHOWN = 20;

export interface GameCards {
  /** The spreadsheet's whole path. */
  readonly file: string;
  /** By a card's name. */
  readonly pictures: ReadonlyMap<string, CardPicture>;
}

/**
 * Returns nothing for a game that does not import `./cards.js`, or has written that file itself. Throws a `Failure`
 * that lists the spreadsheet's mistakes, and then leaves `cards.ts` as it was.
 */
export async function loadGameCards(folder: string): Promise<GameCards | undefined> {
  const sourceFile = join(folder, "cards.ts");
  const oldSource = readIfThere(sourceFile)?.replace(/^\ufeff/, "");
  const isImported = /["']\.\/cards\.js["']/.test(readIfThere(folder, "game.ts") ?? "");
  const isUsersOwn = (oldSource && !oldSource.startsWith(MARK)) || readIfThere(folder, "cards.js") !== undefined;
  if (isUsersOwn || !(isImported || oldSource)) return undefined;

  const name = spreadsheetIn(folder);
  const file = join(folder, name);
  const table = await readTable(file);
  const art = await loadPictures(table, folder);
  for (const warning of [...table.warnings, ...art.warnings]) console.error(`cardware: warning: ${name}: ${warning}`);
  const mistakes = [...table.mistakes, ...art.mistakes];
  if (mistakes.length > 0) throw failureOf(file, mistakes);

  const content = cardsSource(table, name);
  // A file that is left alone is not compiled again. Git may have given it Windows' line ends.
  const isCurrent = content === oldSource?.replaceAll("\r\n", "\n");
  if (!isCurrent) writeOutputs([{ path: sourceFile, content, isOwn: (): boolean => true }], {});
  return { file, pictures: art.pictures };
}

function spreadsheetIn(folder: string): string {
  const files = readdirSync(folder);
  // Windows hides extensions, so people save "cards.csv.csv" and "cards.csv.txt".
  const [name, another] = files.filter((file) => /^cards\.(csv|tsv|xlsx)(\.(csv|txt|xlsx))?$/i.test(file));
  if (name && another) throw new Failure(`${folder} has both ${name} and ${another}. Keep the one that you mean.`);
  if (name) return name;
  const other = files.find((file) => /^cards\.(ods|numbers|xls)$/i.test(file));
  const remedy = other ? `Save ${other} as CSV or XLSX.` : "Make one, with a column headed 'name'.";
  throw new Failure(`${folder} has no cards.csv, cards.tsv or cards.xlsx, which its cards come from. ${remedy}`);
}

async function readTable(file: string): Promise<CardTable> {
  try {
    return readCardTable(await readSpreadsheet(file, scoreHeader));
  } catch (error) {
    throw error instanceof RowError ? failureOf(file, [error.message]) : error;
  }
}

function failureOf(file: string, mistakes: readonly string[]): Failure {
  const { length } = mistakes;
  const more = length > MAX_MISTAKES_SHOWN ? [`and ${length - MAX_MISTAKES_SHOWN} more`] : [];
  const lines = [...mistakes.slice(0, MAX_MISTAKES_SHOWN), ...more];
  return new Failure(`${file} has ${length} ${length === 1 ? "mistake" : "mistakes"}:\n${lines.join("\n")}`);
}

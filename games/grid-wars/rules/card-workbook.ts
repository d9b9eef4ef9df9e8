/** Decides which sheets of a workbook make up the set. */

import { isSetAside } from "../../../modules/sheets/cells.js";
import { cellOf, type Column, findHeader, placeColumns } from "./card-columns.js";
import { cardRows, type HeadedSheet, type Sheet, typeOfSheet } from "./card-sheet.js";
import { quoted } from "./language/mistakes.js";

export interface SheetChoice {
  /** In the workbook's order. Empty if no sheet has a header. */
  readonly chosen: readonly HeadedSheet[];
  /** The other sheets that are not empty. `holdsCards` is false for one of notes or figures. */
  readonly leftOut: readonly { readonly sheet: Sheet; readonly reason: string; readonly holdsCards: boolean }[];
}

/** A sheet of cards has most of these. A price list, with a type and a cost, has too few. */
const CARD_COLUMNS: readonly Column[] = Object.freeze(["type", "cost", "attack", "health", "effect"]);
const MIN_CARD_COLUMNS = 3;

/** The main sheet is always read. Another is read if it holds cards, unless it looks like a copy or a draft. */
export function chooseSheets(sheets: readonly Sheet[]): SheetChoice {
  const all = sheets.map((sheet) => ({ ...sheet, header: findHeader(sheet.rows) }));
  const headed = all.filter((sheet): sheet is HeadedSheet => sheet.header !== undefined);
  const main = mainSheet(headed);
  if (!main) return { chosen: [], leftOut: [] };

  /** By a card's name in small letters, the sheet that it is read from. */
  const homes = new Map(namesOn(main).map((name): [string, Sheet] => [name.toLowerCase(), main]));
  const chosen: HeadedSheet[] = [];
  const leftOut: SheetChoice["leftOut"][number][] = [];
  for (const sheet of all.filter(({ rows }) => rows.length > 0)) {
    const cardSheet = headed.find((each) => each === sheet && (each === main || holdsCards(each)));
    const reason = cardSheet && cardSheet !== main ? reasonToLeaveOut(cardSheet, homes) : undefined;
    if (!cardSheet) {
      leftOut.push({ sheet, reason: "which has no cards under a header", holdsCards: false });
    } else if (reason) {
      leftOut.push({ sheet, reason, holdsCards: true });
    } else {
      chosen.push(cardSheet);
      for (const name of namesOn(cardSheet)) homes.set(name.toLowerCase(), cardSheet);
    }
  }
  return { chosen, leftOut };
}

/** The first sheet with the fullest exact header. If there is none, the first that holds cards, or comes nearest. */
function mainSheet(sheets: readonly HeadedSheet[]): HeadedSheet | undefined {
  const bestScore = Math.max(...sheets.map(({ header }) => header.score));
  const best = sheets.find(({ header }) => header.score === bestScore);
  if (best?.header.isExact) return best;
  return sheets.find((sheet) => holdsCards(sheet) && !reasonToLeaveOut(sheet, new Map())) ?? best;
}

function holdsCards(sheet: HeadedSheet): boolean {
  const places = placeColumns(sheet.header.row);
  const has = (column: Column): boolean => places.has(column) || (column === "type" && !!typeOfSheet(sheet));
  return CARD_COLUMNS.filter(has).length >= MIN_CARD_COLUMNS && cardRows(sheet, places).length > 0;
}

function reasonToLeaveOut(sheet: HeadedSheet, homes: ReadonlyMap<string, Sheet>): string | undefined {
  if (sheet.isHidden) return "which is hidden";
  if (!placeColumns(sheet.header.row).has("name")) return "which has no 'name' column";
  const repeated = namesOn(sheet).find((name) => homes.has(name.toLowerCase()));
  if (repeated !== undefined) {
    const home = homes.get(repeated.toLowerCase())?.name ?? "";
    return `which looks like a copy: ${quoted(repeated)} is also on ${quoted(home)}`;
  }
  return isSetAside(sheet) ? "whose name marks it as set aside" : undefined;
}

function namesOn(sheet: HeadedSheet): string[] {
  const places = placeColumns(sheet.header.row);
  const names = cardRows(sheet, places).map((row) => cellOf(row, "name", places));
  return names.filter((name) => name !== "");
}

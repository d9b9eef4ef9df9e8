/** Finds a sheet's header, and names the field that each of its columns becomes. */

import { headingKey, NAME_ALIASES, toHalfWidth } from "../../../../modules/sheets/cells.js";
import { filledCount, type Row } from "../../../node/spreadsheet/sheet.js";

const NAME_HEADINGS = ["name", "names", ...NAME_ALIASES];

export interface Header {
  readonly row: Row;
  /** The index of the column of names. */
  readonly nameAt: number;
}

/** The first row with a heading for names. A title or a note may stand above it. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  const headers = rows.flatMap((row) => {
    const keys = row.cells.map(headingKey);
    const heading = NAME_HEADINGS.find((each) => keys.includes(each));
    return heading === undefined ? [] : [{ row, nameAt: keys.indexOf(heading), isExact: heading === "name" }];
  });
  // A lone "Card" or "Title" is as likely a title as a heading.
  const [first] = headers;
  const isTitle = first && !first.isExact && filledCount(first.row.cells) <= 2;
  return (isTitle && headers.find(({ isExact, nameAt }) => isExact && nameAt <= first.nameAt)) || first;
}

/** For choosing a text file's delimiter: the right one gives the widest header. */
export function scoreHeader(rows: readonly Row[]): number {
  return filledCount(findHeader(rows)?.row.cells ?? []);
}

/** `Best time (s)` becomes `bestTime`. It is empty for a heading with no letter or digit. */
export function fieldOf(heading: string): string {
  const text = toHalfWidth(heading)
    .replace(/(?<=\S)\s*\(.*\)$|['’]/g, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2");
  const [first = "", ...others] = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return first + others.map((word) => word.replace(/^./u, (initial) => initial.toUpperCase())).join("");
}

/** Writes a table of cards as the TypeScript that a game imports. */

import type { CardTable } from "./table.js";

/** A file that starts so is Cardware's to rewrite. */
export const MARK = "// Made by Cardware from ";

const EMPTY_CELL = "// Empty for ";

/** For a file that `cardsSource` wrote: a sentence on each column of numbers that has an empty cell. */
export function emptyCellsIn(source: string): string[] {
  const remarks = source.matchAll(new RegExp(`^  readonly (.+): number \\| undefined; ${EMPTY_CELL}(.+)`, "gm"));
  return [...remarks].map(
    ([, field, name]) => `In the spreadsheet, the ${field} of ${name} is empty, which makes it undefined.`,
  );
}

function key(field: string): string {
  return /^[a-z]\w*$/.test(field) ? field : JSON.stringify(field);
}

export function cardsSource({ rows, columns }: CardTable, spreadsheet: string): string {
  const literals = rows.map(({ name }, index) => {
    const fields = [...columns].map(([field, { values }]) => `${key(field)}: ${JSON.stringify(values[index])}`);
    return `  { ${[`name: ${JSON.stringify(name)}`, ...fields].join(", ")} },`;
  });
  const typed = [...columns].map(([field, { type, values }]) => {
    const emptyRow = rows[values.indexOf(undefined)];
    const remark = emptyRow ? ` ${EMPTY_CELL}${JSON.stringify(emptyRow.name)}` : "";
    return `  readonly ${key(field)}: ${type};${remark}`;
  });
  const members = ["  readonly name: CardName;", ...typed];
  return `${MARK}${spreadsheet}. Change that, and not this: each cardware command writes this again.

// prettier-ignore
export type CardName = ${rows.map(({ name }) => JSON.stringify(name)).join(" | ")};

export interface Card {
${members.join("\n")}
}

// prettier-ignore
const cards: readonly Card[] = [
${literals.join("\n")}
];

export default cards;
`;
}

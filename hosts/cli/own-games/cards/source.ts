/** Writes a table of cards as the TypeScript that a game imports. */

import type { CardTable } from "./table.js";

/** A file that starts so is Cardware's to rewrite. */
export const MARK = "// Made by Cardware from ";

function key(field: string): string {
  return /^[a-z]\w*$/.test(field) ? field : JSON.stringify(field);
}

export function cardsSource({ rows, columns }: CardTable, spreadsheet: string): string {
  const literals = rows.map(({ name }, index) => {
    const fields = [...columns].map(([field, { values }]) => `${key(field)}: ${JSON.stringify(values[index])}`);
    return `  { ${[`name: ${JSON.stringify(name)}`, ...fields].join(", ")} },`;
  });
  const types = ["name: CardName", ...[...columns].map(([field, { type }]) => `${key(field)}: ${type}`)];
  const members = types.map((type) => `  readonly ${type};`);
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

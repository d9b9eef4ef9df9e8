/** Reads a card set from the cells of a spreadsheet. */

import type { Card, Effect } from "./card.js";
import { EffectError, parseEffects } from "./effects.js";

export class CardSetError extends Error {}

const REQUIRED_COLUMNS = Object.freeze(["name", "type", "cost", "attack", "health", "effect", "count", "art"] as const);
const COLUMNS = Object.freeze([...REQUIRED_COLUMNS, "deck"] as const);
type Column = (typeof COLUMNS)[number];

/** The header row comes first. Columns may be in any order; other columns, and blank rows, are passed over. */
export function readCardSet(rows: string[][]): Card[] {
  const header = (rows[0] ?? []).map((cell) => cell.trim().toLowerCase());
  for (const column of COLUMNS) {
    if (column !== "deck" && !header.includes(column)) fail(1, column, "this column is missing");
    if (header.indexOf(column) !== header.lastIndexOf(column)) fail(1, column, "this column appears twice");
  }

  const cards: Card[] = [];
  const rowOfName = new Map<string, number>();
  rows.forEach((cells, index) => {
    if (index === 0 || cells.every(isBlank)) return;
    const row = index + 1;
    if (!cells.slice(header.length).every(isBlank)) {
      throw new CardSetError(`Row ${row} has more cells than the header: put quotes round a cell that has a comma`);
    }
    const card = readCard(row, (column) => cells[header.indexOf(column)]?.trim() ?? "");
    const earlierRow = rowOfName.get(card.name);
    if (earlierRow) fail(row, "name", `"${card.name}" is already in row ${earlierRow}`);
    rowOfName.set(card.name, row);
    cards.push(card);
  });
  if (cards.length === 0) throw new CardSetError("The set has no cards below its header");
  return cards;
}

function readCard(row: number, cell: (column: Column) => string): Card {
  const wholeNumber = (column: Column, least: number): number => {
    const value = /^\d+$/.test(cell(column)) ? Number(cell(column)) : NaN;
    if (Number.isSafeInteger(value) && value >= least) return value;
    return fail(row, column, `needs a whole number from ${least} up, not "${cell(column)}"`);
  };

  const name = cell("name");
  if (name === "") fail(row, "name", "a card needs a name");
  const type = cell("type").toLowerCase();
  if (type !== "creature" && type !== "spell") fail(row, "type", `needs "creature" or "spell", not "${cell("type")}"`);
  const effects = readEffects(row, cell("effect"));
  if (type === "spell") {
    if (effects.length === 0) fail(row, "effect", "a spell needs an effect");
    for (const column of ["attack", "health"] as const) {
      if (!/^0?$/.test(cell(column))) fail(row, column, `a spell has no ${column}: leave it empty`);
    }
  }
  return {
    name,
    type,
    cost: wholeNumber("cost", 0),
    attack: type === "spell" ? 0 : wholeNumber("attack", 0),
    health: type === "spell" ? 0 : wholeNumber("health", 1),
    effects,
    count: wholeNumber("count", 0),
    ...(cell("art") === "" ? {} : { art: cell("art") }),
    ...(cell("deck") === "" ? {} : { deck: cell("deck") }),
  };
}

function readEffects(row: number, text: string): Effect[] {
  try {
    return parseEffects(text);
  } catch (error) {
    if (error instanceof EffectError) fail(row, "effect", error.message);
    throw error;
  }
}

function isBlank(cell: string): boolean {
  return cell.trim() === "";
}

function fail(row: number, column: Column, cause: string): never {
  throw new CardSetError(`Row ${row}, column "${column}": ${cause}`);
}

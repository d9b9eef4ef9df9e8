/** The columns of a card set, and how they are found in a spreadsheet's header. */

import { ART_GUESSES, asHeading, headingKey, NAME_ALIASES } from "../../../modules/sheets/cells.js";

/** A row that is not empty. `number` is the one that the spreadsheet shows. */
export interface Row {
  readonly number: number;
  /** Each on one line. */
  readonly cells: readonly string[];
  /** The same cells with their line breaks. Absent if none has any. */
  readonly cellsWithBreaks?: readonly string[];
}

interface ColumnHeadings {
  /** Other headings that mean this column, in small letters and with no spaces. The earlier is preferred. */
  readonly aliases: readonly string[];
  /** Headings that often mean it, but may hold something else. Such a column is left out if it does not read. */
  readonly guesses?: readonly string[];
  /** A set from the first release may have this heading over notes of its own, and must still open. */
  readonly mayHoldNotes?: boolean;
  /** A line break in one of its cells parts two things. In other columns it is a space. */
  readonly keepsBreaks?: boolean;
}

/** Every column, by its own heading. A new one needs a line here, and is read in card-row.ts. */
const HEADINGS = Object.freeze({
  name: { aliases: NAME_ALIASES },
  type: { aliases: ["cardtype", "kind", "category"] },
  cost: { aliases: ["manacost", "mana", "castingcost", "cardcost", "energy", "cmc"] },
  attack: { aliases: ["atk", "att", "power", "strength", "damage"] },
  health: { aliases: ["hp", "hitpoints", "life", "toughness", "defense", "defence", "def"] },
  effect: {
    aliases: ["effects"],
    guesses: ["cardeffect", "effecttext", "rulestext", "rules", "cardtext", "text", "ability", "description"],
    keepsBreaks: true,
  },
  count: {
    aliases: ["counts", "quantity", "qty", "copies", "numberofcopies", "noofcopies", "ofcopies", "cardcount"],
    guesses: ["amount"],
  },
  art: { aliases: [], guesses: ART_GUESSES },
  deck: { aliases: ["decks", "deckname"] },
  abilities: { aliases: [], mayHoldNotes: true, keepsBreaks: true },
  flavour: { aliases: ["flavor", "flavourtext", "flavortext"], mayHoldNotes: true },
  rarity: { aliases: [], mayHoldNotes: true },
  colour: { aliases: ["color"], mayHoldNotes: true },
} satisfies Record<string, ColumnHeadings>);

export type Column = keyof typeof HEADINGS;
/** Each column's index in the rows. */
export type Places = ReadonlyMap<Column, number>;

export const COLUMNS = Object.freeze(Object.keys(HEADINGS) as Column[]);
export const USUAL_COLUMNS: readonly Column[] = Object.freeze(["name", "type", "cost", "attack", "health"]);

/** Added to the score of a header that has all the usual columns under their own headings. */
const EXACT_HEADER = 100;
const KNOWN_HEADINGS: ReadonlyMap<string, Column> = new Map(
  COLUMNS.flatMap((column) => headingsOf(column).map((heading): [string, Column] => [heading, column])),
);

export interface Header {
  readonly row: Row;
  readonly score: number;
  /** Whether it has all the usual columns, under their own headings. */
  readonly isExact: boolean;
}

/** Finds the header: the first row that names the most columns, and at least two. So a title may stand above it. */
export function findHeader(rows: readonly Row[]): Header | undefined {
  let best: Header | undefined;
  for (const row of rows) {
    const score = scoreOf(row.cells);
    if (score > (best?.score ?? 1)) best = { row, score, isExact: score > EXACT_HEADER };
  }
  return best;
}

function scoreOf(cells: readonly string[]): number {
  const known = cells.filter((cell) => {
    const column = columnOf(cell);
    return column !== undefined && !mayHoldNotes(column);
  });
  if (known.length < 2) return 0;
  const headings = known.map(asHeading);
  const exact = COLUMNS.filter((column) => headings.includes(column));
  if (USUAL_COLUMNS.every((column) => exact.includes(column))) return EXACT_HEADER + exact.length;
  return new Set(known.map((cell) => KNOWN_HEADINGS.get(headingKey(cell)))).size;
}

/** Finds the columns that a header has, but for those at the indices in `leftOut`. A column's own heading wins. */
export function placeColumns({ cells }: Row, leftOut: readonly number[] = []): Map<Column, number> {
  const kept = cells.map((cell, index) => (leftOut.includes(index) ? "" : cell));
  const headings = kept.map(asHeading);
  const keys = kept.map(headingKey);
  const places = new Map<Column, number>();
  for (const column of COLUMNS) {
    const candidates = [headings.indexOf(column), ...headingsOf(column).map((key) => keys.indexOf(key))];
    const place = candidates.find((index) => index >= 0);
    if (place !== undefined) places.set(column, place);
  }
  return places;
}

/** A row's text in a column, which is empty if the sheet lacks that column. */
export function cellOf({ cells, cellsWithBreaks = cells }: Row, column: Column, places: Places): string {
  const { keepsBreaks }: ColumnHeadings = HEADINGS[column];
  return (keepsBreaks ? cellsWithBreaks : cells)[places.get(column) ?? -1]?.trim() ?? "";
}

/** The column that a heading stands for, if any. */
export function columnOf(heading: string): Column | undefined {
  return KNOWN_HEADINGS.get(headingKey(heading));
}

/** Whether this heading only may mean the column. */
export function isGuess(column: Column, heading: string): boolean {
  const { guesses = [] }: ColumnHeadings = HEADINGS[column];
  return guesses.includes(headingKey(heading));
}

export function mayHoldNotes(column: Column): boolean {
  const headings: ColumnHeadings = HEADINGS[column];
  return headings.mayHoldNotes ?? false;
}

function headingsOf(column: Column): string[] {
  const { aliases, guesses = [] }: ColumnHeadings = HEADINGS[column];
  return [column, ...aliases, ...guesses];
}

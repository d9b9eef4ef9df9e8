/** Reads a card set from the cells of a spreadsheet. */

import { isBlank } from "../../../modules/sheets/cells.js";
import type { Card } from "./card.js";
import { USUAL_COLUMNS } from "./card-columns.js";
import type { CardSetAids } from "./card-row.js";
import { cardRows, type HeadedSheet, readSheet, type Sheet } from "./card-sheet.js";
import { chooseSheets } from "./card-workbook.js";
import { quoted } from "./language/mistakes.js";

export class CardSetError extends Error {
  readonly mistakes: readonly string[];

  constructor(mistakes: readonly string[]) {
    super(mistakes.join("\n"));
    this.mistakes = mistakes;
  }
}

export interface CardSetReading {
  /** Each card, with where it stands, such as "row 3". They must not be used if there are mistakes. */
  readonly cards: ReadonlyMap<Card, string>;
  readonly mistakes: readonly string[];
  /** Each sheet, column and row that was not used, and why. */
  readonly unused: readonly string[];
  /** Those of them that may have been meant for use: sheets of cards, and columns that did not read. */
  readonly doubtful: readonly string[];
}

const MAX_CARDS = 5000;
/** Four of each. */
const MAX_COPIES = 20_000;

/** Reads one sheet, whose `rows[0]` is row 1. Throws a `CardSetError` with every mistake in it. */
export function readCardSet(rows: string[][], aids: CardSetAids = {}): Card[] {
  const numbered = rows.map((cells, index) => ({ number: index + 1, cells }));
  const { cards, mistakes } = readSheets([{ rows: numbered.filter(({ cells }) => !cells.every(isBlank)) }], aids);
  if (mistakes.length > 0) throw new CardSetError(mistakes);
  return [...cards.keys()];
}

/** Reads every sheet that holds cards. Throws a `CardSetError` only if there is no header, or far too much to read. */
export function readSheets(sheets: readonly Sheet[], aids: CardSetAids): CardSetReading {
  const { chosen, leftOut } = chooseSheets(sheets);
  checkSize(chosen);
  const cards = new Map<Card, string>();
  let mistakes: string[] = [];
  let unused: string[] = [];
  let unreadColumns: string[] = [];
  for (const sheet of chosen) {
    const onSheet = (text: string): string => (chosen.length > 1 ? `${nameOf(sheet)}, ${text}` : text);
    const reading = readSheet(sheet, aids);
    for (const [card, row] of reading.cards) cards.set(card, onSheet(`row ${row}`));
    mistakes = mistakes.concat(reading.mistakes.map(({ text }) => onSheet(text)));
    unused = unused.concat(reading.unused.map(onSheet));
    unreadColumns = unreadColumns.concat(reading.unreadColumns.map(onSheet));
  }
  const describe = ({ sheet, reason }: (typeof leftOut)[number]): string => `${nameOf(sheet)}, ${reason}`;
  return {
    cards,
    mistakes: [...mistakes, ...countMistakes([...cards.keys()], mistakes.length > 0)],
    unused: [...leftOut.map(describe), ...unreadColumns, ...unused],
    doubtful: [...leftOut.filter(({ holdsCards }) => holdsCards).map(describe), ...unreadColumns],
  };
}

/** The cards that are played. A count of 0 leaves a card out. */
export function cardsInPlay(cards: readonly Card[]): Card[] {
  return cards.filter(({ count }) => count > 0);
}

function checkSize(sheets: readonly HeadedSheet[]): void {
  if (sheets.length === 0) {
    throw new CardSetError([`there is no header; put a row with ${USUAL_COLUMNS.join(", ")} above the cards`]);
  }
  const cards = sheets.reduce((sum, sheet) => sum + cardRows(sheet).length, 0);
  if (cards > MAX_CARDS) throw new CardSetError(["the set has more than 5,000 cards; split it up"]);
  for (const sheet of sheets) {
    if (sheet.cutShort) throw new CardSetError([`${nameOf(sheet)} ${sheet.cutShort}; copy the cards to a new file`]);
  }
}

/** A count that has a mistake is read as 0, so a total of 0 means nothing until the mistakes are mended. */
function countMistakes(cards: readonly Card[], hasOtherMistakes: boolean): string[] {
  if (cards.length === 0) return ["the set has no cards below its header; add a row for each card"];
  const copies = cards.reduce((sum, { count }) => sum + count, 0);
  if (copies > MAX_COPIES) return [`the counts add up to ${copies} cards, and the most is 20,000; lower them`];
  if (copies === 0 && !hasOtherMistakes) return ["every card's count is 0, so there is nothing to play with"];
  return [];
}

function nameOf({ name }: Sheet): string {
  return name === undefined ? "the sheet" : `sheet ${quoted(name)}`;
}

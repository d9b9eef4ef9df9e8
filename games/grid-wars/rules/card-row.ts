/** Reads one card from its row of a spreadsheet. */

import { toHalfWidth } from "../../../modules/sheets/cells.js";
import type { Card } from "./card.js";
import type { Column } from "./card-columns.js";
import { COLOUR_NAMES, readColour } from "./colours.js";
import { parseEffects } from "./effects.js";
import { EffectError, quoted, type Speller, unknownWord } from "./language/mistakes.js";
import { parseAbilities } from "./language/parse-abilities.js";

/** Help that only a host can give, because it takes packages or files. */
export interface CardSetAids {
  readonly speller?: Speller;
  /** Returns the card's `art`, and reports what is wrong with it. */
  readonly readArt?: (cell: string, report: (cause: string) => void) => string;
}

export type Report = (column: Column, cause: string) => void;

const TYPES = Object.freeze(["creature", "spell"] as const);
const MAX_COUNT = 5000;
/** Of a card or a deck. */
const MAX_NAME_LENGTH = 200;
const MAX_ART_LENGTH = 500;
const MAX_LOOK_LENGTHS = Object.freeze({ flavour: 500, rarity: 40 });

/**
 * Reads one row. If it reports a mistake, the card that it returns must not be used. A cell that only changes how the
 * card looks is no mistake: it is left out, with a word to `warn`.
 */
export function readCard(rawCell: (column: Column) => string, report: Report, warn: Report, aids: CardSetAids): Card {
  const { speller, readArt } = aids;
  const cell = (column: Column): string => toHalfWidth(rawCell(column));
  const text = (column: Column, maxLength: number): string => {
    const { length } = rawCell(column);
    if (length <= maxLength) return rawCell(column);
    report(column, `it has ${length} characters, and the most is ${maxLength}; shorten it`);
    return "";
  };
  const wholeNumber = (column: Column, min: number, max?: number, digits = cell(column)): number => {
    const value = asWholeNumber(digits);
    if (value >= min && value <= (max ?? Number.MAX_SAFE_INTEGER)) return value;
    const wanted = `a whole number from ${min} ${max === undefined ? "up" : `to ${max}`}`;
    if (digits === "") report(column, `it is empty; write ${wanted}`);
    else if (/^\d+[.,]000$/.test(digits)) report(column, `${quoted(digits)} can be read two ways; write digits only`);
    else report(column, `needs ${wanted}, not ${quoted(digits)}`);
    return min;
  };

  const name = text("name", MAX_NAME_LENGTH);
  if (cell("name") === "") report("name", "it is empty; give the card a name");
  const typeWord = cell("type").toLowerCase();
  if (typeWord === "") report("type", "it is empty; write 'creature' or 'spell'");
  else if (typeWord !== "creature" && typeWord !== "spell") {
    report("type", unknownWord("type", typeWord, TYPES, speller));
  }
  // The rest of the row is checked as the type that was meant, or as far as it can be without one.
  const type = TYPES.find((known) => known === typeWord) ?? speller?.(typeWord, TYPES);
  const statistic = (column: "attack" | "health", min: number): number => {
    if (type === "creature") return wholeNumber(column, min);
    if (/^[-\u2013\u2014]?$/.test(cell(column)) || asWholeNumber(cell(column)) === 0) return 0;
    if (type !== "spell") return wholeNumber(column, min);
    report(column, `a spell has no ${column}; leave it empty`);
    return 0;
  };

  const cost = wholeNumber("cost", 0);
  const attack = statistic("attack", 0);
  const health = statistic("health", 1);
  if (type === "spell" && cell("effect") === "") {
    report("effect", "a spell needs an effect, such as 'damage 2 opponent'");
  }
  const cardType = type === "spell" ? "spell" : "creature";
  const effects = parsed("effect", () => parseEffects(cell("effect"), speller, cardType), report);
  const abilities = parsed("abilities", () => parseAbilities(cell("abilities"), speller), report);
  const [firstAbility] = abilities;
  if (type === "spell" && firstAbility) {
    report("abilities", `a spell has no abilities; leave it empty, or use 'give ${firstAbility.name}' in its effect`);
  }
  const count = cell("count") === "" ? 1 : wholeNumber("count", 0, MAX_COUNT, withoutTimesSign(cell("count")));
  const artCell = text("art", MAX_ART_LENGTH);
  const art = artCell !== "" && readArt ? readArt(artCell, (cause) => report("art", cause)) : artCell;
  const deck = text("deck", MAX_NAME_LENGTH);
  return {
    name,
    type: cardType,
    cost,
    attack,
    health,
    ...(firstAbility ? { abilities } : {}),
    effects,
    count,
    ...(art === "" ? {} : { art }),
    ...(deck === "" ? {} : { deck }),
    ...readLooks(rawCell, warn, speller),
  };
}

function parsed<Item>(column: Column, parse: () => Item[], report: Report): Item[] {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof EffectError)) throw error;
    for (const cause of error.mistakes) report(column, cause);
    return [];
  }
}

type Looks = Pick<Card, "flavour" | "rarity" | "colour">;

function readLooks(cell: (column: Column) => string, warn: Report, speller?: Speller): Looks {
  const looks: { -readonly [Key in keyof Looks]: Looks[Key] } = {};
  for (const column of ["flavour", "rarity"] as const) {
    const text = cell(column).replace(/\s+/g, " ");
    const maxLength = MAX_LOOK_LENGTHS[column];
    if (text.length > maxLength) warn(column, `it has ${text.length} characters, and the most is ${maxLength}`);
    else if (text !== "") looks[column] = text;
  }
  const word = toHalfWidth(cell("colour")).toLowerCase();
  const colour = readColour(word);
  if (colour) looks.colour = colour;
  else if (!/^(colou?rless|none|-|)$/.test(word)) {
    const meant = speller?.(word, COLOUR_NAMES);
    const advice = meant ? `did you mean '${meant}'?` : "write a name such as 'teal', or a code such as '#b87333'";
    warn("colour", `unknown colour ${quoted(word)}; ${advice}`);
  }
  return looks;
}

/** Deck lists write three copies as x3 or 3x. */
function withoutTimesSign(count: string): string {
  const [, after, before] = /^[x×] ?(\d+)$|^(\d+) ?[x×]$/i.exec(count) ?? [];
  return after ?? before ?? count;
}

/** Whether a cell was meant as a count, even if it is out of range. */
export function looksLikeCount(cell: string): boolean {
  return /^[+-]?\d[\d .,]*(e[+-]?\d+)?$/i.test(withoutTimesSign(toHalfWidth(cell)));
}

/** Spreadsheets write 2 as 2.0, 2,00 or 2.00E+00 too. 2.000 is two thousand in some countries, so it is NaN. */
function asWholeNumber(text: string): number {
  if (!/^\+?\d+([.,]\d*)?(e[+-]?\d+)?$/i.test(text) || /^\+?[1-9]\d{0,2}[.,]\d{3}$/.test(text)) return NaN;
  const value = Number(text.replace(",", "."));
  return Number.isInteger(value) ? value : NaN;
}

import { dirname } from "node:path";
import type { Card } from "../../../../../games/grid-wars/rules/card.js";
import { findHeader } from "../../../../../games/grid-wars/rules/card-columns.js";
import { CardSetError, cardsInPlay, readSheets } from "../../../../../games/grid-wars/rules/card-set.js";
import { Failure } from "../../../../node/failure.js";
import { fromUsersFolder } from "../../../../node/paths.js";
import type { PageCardSet } from "../../bench/page-card-set.js";
import type { CardImage } from "../../../../node/image-files.js";
import { plainText } from "../../../../node/plain-text.js";
import { fileOfSet, shippedFile } from "./set-names.js";

export interface CardFile {
  cards: Card[];
  /** By a card's `art`, where that names an image file beside the set. */
  images: ReadonlyMap<string, CardImage>;
  /** By a card's name, where it stands in the file, such as "row 3". */
  places: ReadonlyMap<string, string>;
}

/** A set with its cards whose count is 0, and with what else the file holds. See `CardSetReading`. */
export interface CheckedCardFile extends CardFile {
  unused: readonly string[];
  doubtful: readonly string[];
}

export const STARTER_FILE: string = shippedFile("starter");

/** Reads the cards to play with. It warns of whatever was left out that may have been meant for use. */
export async function loadCardFile(path: string): Promise<CardFile> {
  const { cards, images, places, doubtful } = await checkCardFile(path);
  for (const part of doubtful) console.error(`cardware: warning: ${plainText(path)}: not used: ${part}`);
  return { cards: cardsInPlay(cards), images, places };
}

/** Reads a CSV, TSV or XLSX file, or a shipped set by its name. Throws a `Failure` that lists every mistake in it. */
export async function checkCardFile(nameOrPath: string): Promise<CheckedCardFile> {
  const path = fileOfSet(nameOrPath);
  // Loaded late, so that commands which read no cards start fast.
  const [{ readSpreadsheet }, { RowError }, { CardArt }, { nearestWord }] = await Promise.all([
    import("../../../../node/spreadsheet/spreadsheet.js"),
    import("../../../../node/spreadsheet/delimited-text.js"),
    import("../../../../print/card-art.js"),
    import("../../../../node/spelling.js"),
  ]);
  const art = new CardArt(dirname(fromUsersFolder(path)));
  try {
    const sheets = await readSpreadsheet(path, (rows) => findHeader(rows)?.score ?? 0);
    const { cards, mistakes, unused, doubtful } = readSheets(sheets, {
      speller: nearestWord,
      readArt: art.read.bind(art),
    });
    const { images, mistakes: artMistakes } = await art.load(new Set([...cards.keys()].map((card) => card.art)));
    const allMistakes = [...mistakes];
    for (const [card, place] of cards) {
      const mistake = artMistakes.get(card.art ?? "");
      if (mistake) allMistakes.push(`${place}, art: ${mistake}`);
    }
    if (allMistakes.length > 0) throw new CardSetError(allMistakes);
    const places = new Map([...cards].map(([{ name }, place]) => [name, place]));
    return { cards: withOneSpellingOfEachDeck([...cards.keys()]), images, places, unused, doubtful };
  } catch (error) {
    if (!(error instanceof CardSetError || error instanceof RowError)) throw error;
    const count = error instanceof CardSetError ? error.mistakes.length : 1;
    throw new Failure(`${plainText(path)} has ${count} ${count === 1 ? "mistake" : "mistakes"}:\n${error.message}`);
  }
}

/** The set as JSON, with its images as data URLs. */
export function forPage({ cards, images }: CardFile): PageCardSet {
  const asDataUrl = ({ type, bytes }: CardImage): string => `data:${type};base64,${bytes.toString("base64")}`;
  return { cards, images: [...images].map(([art, image]) => [art, asDataUrl(image)]) };
}

/** Gives each deck the spelling that it first had, so that "tide" under "Tide" is not another deck. */
function withOneSpellingOfEachDeck(cards: Card[]): Card[] {
  const spellings = new Map<string, string>();
  return cards.map((card) => {
    if (card.deck === undefined) return card;
    const deck = spellings.get(card.deck.toLowerCase()) ?? card.deck;
    spellings.set(deck.toLowerCase(), deck);
    return { ...card, deck };
  });
}

/** Finds each card's picture. */

import { ART_GUESSES } from "../../../../modules/sheets/cells.js";
import type { CardImage } from "../../../node/image-files.js";
import { CardArt } from "../../../print/card-art.js";
import { iconBodies } from "../../../print/icons.js";
import type { CardTable } from "./table.js";

/** An image, or the name of an icon from game-icons.net. */
export type CardPicture = CardImage | string;

export interface CardPictures {
  /** By a card's name. A card with no `art` has the icon of its own name, if there is one. */
  readonly pictures: ReadonlyMap<string, CardPicture>;
  readonly mistakes: readonly string[];
  readonly warnings: readonly string[];
}

/** A column whose heading only may mean `art` is taken for it if every cell reads. */
export async function loadPictures(table: CardTable, folder: string): Promise<CardPictures> {
  const guess = [...table.columns.keys()].find((field) => ART_GUESSES.includes(field.toLowerCase()));
  if (table.columns.has("art") || guess === undefined) return picturesIn("art", table, folder);
  const guessed = await picturesIn(guess, table, folder);
  const [mistake] = guessed.mistakes;
  if (mistake === undefined) return guessed;
  const warning = `column '${guess}' is not used as the cards' art, because it does not read (${mistake})`;
  return { ...(await picturesIn("art", table, folder)), warnings: [warning] };
}

async function picturesIn(field: string, { rows }: CardTable, folder: string): Promise<CardPictures> {
  const reader = new CardArt(folder);
  const mistakes: string[] = [];
  const arts = rows.map(({ place, name, cells }) => {
    const cell = cells.get(field);
    if (!cell) return name.toLowerCase().replaceAll(" ", "-");
    if (cell.toLowerCase() === "none") return "";
    return reader.read(cell, (cause) => mistakes.push(`${place}, ${field}: ${cause}`));
  });
  const loaded = await reader.load(new Set(arts));

  const pictures = new Map<string, CardPicture>();
  for (const [index, { place, name }] of rows.entries()) {
    const art = arts[index] ?? "";
    const picture = loaded.images.get(art) ?? (iconBodies().has(art) ? art : undefined);
    if (picture) pictures.set(name, picture);
    if (loaded.mistakes.has(art)) mistakes.push(`${place}, ${field}: ${loaded.mistakes.get(art)}`);
  }
  return { pictures, mistakes, warnings: [] };
}

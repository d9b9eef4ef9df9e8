import { join } from "node:path";
import type { Card } from "../../../games/grid-wars/rules/card.js";
import { CardSetError, readCardSet } from "../../../games/grid-wars/rules/card-set.js";
import { Failure } from "../failure.js";
import { PACKAGE_ROOT } from "../paths.js";
import { readTextFile } from "../text-file.js";

export interface CardFile {
  cards: Card[];
  /** By a card's `art`, where that names an image file beside the set. */
  images: ReadonlyMap<string, { type: "image/png" | "image/jpeg"; bytes: Buffer }>;
}

export const STARTER_FILE: string = join(PACKAGE_ROOT, "games/grid-wars/starter.csv");

export async function loadCardFile(path: string): Promise<CardFile> {
  const { default: Papa } = await import("papaparse");
  try {
    return { cards: readCardSet(Papa.parse<string[]>(await readTextFile(path)).data), images: new Map() };
  } catch (error) {
    throw error instanceof CardSetError ? new Failure(`${path}: ${error.message}`) : error;
  }
}

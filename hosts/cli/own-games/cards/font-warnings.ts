/** Finds the cards' texts that the matrix's font cannot draw, before any player meets one. */

import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { AnyGame } from "../../../../modules/machine/definition.js";
import { missingCharacters } from "../../../../modules/matrix/font.js";
import { readIfThere } from "../../../node/files.js";
import { quoted } from "./sheet.js";

const MAX_CHARACTERS_SHOWN = 20;
const MAX_CARDS_SHOWN = 3;

/**
 * The machine asks for each card by name, so it always shows those. Another column may be shown if the game's source
 * has its name. One that only holds notes, a caption or a picture's file can be in any alphabet.
 */
export function fontWarnings({ parts, cards = [] }: AnyGame, folder: string): string[] {
  if (!parts.includes("matrix")) return [];
  const rows = cards.map((card) => ({ name: card.name, cells: new Map<string, unknown>(Object.entries(card)) }));
  const fields = new Set(rows.flatMap(({ cells }) => [...cells.keys()]));
  const words = wordsOfSource(folder);

  return [...fields].flatMap((field) => {
    if (field !== "name" && !words.has(field)) return [];
    const unreadable = rows
      .map(({ name, cells }) => ({ name, missing: missingIn(cells.get(field)) }))
      .filter(({ missing }) => missing.length > 0);
    if (unreadable.length === 0) return [];

    const characters = [...new Set(unreadable.flatMap(({ missing }) => missing))];
    const where = field === "name" ? "the cards' names" : `the ${field} of ${listOf(unreadable)}`;
    const shown = characters.slice(0, MAX_CHARACTERS_SHOWN).join(" ");
    return `in ${where}, the matrix cannot show ${shown}. It draws a box for each.`;
  });
}

function missingIn(cell: unknown): string[] {
  return typeof cell === "string" ? missingCharacters(cell) : [];
}

function listOf(cards: readonly { name: string }[]): string {
  const names = cards.slice(0, MAX_CARDS_SHOWN).map(({ name }) => quoted(name));
  const others = cards.length - names.length;
  return names.join(", ") + (others > 0 ? ` and ${others} more` : "");
}

function wordsOfSource(folder: string): Set<string> {
  const files = readdirSync(folder).filter((file) => /(?<!^cards|\.test)\.ts$/.test(file));
  const source = files.map((file) => readIfThere(join(folder, file))).join("\n");
  return new Set(source.match(/[\p{L}\p{M}\p{N}]+/gu));
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { TEMPLATES } from "../game-template.js";
import { loadGameCards } from "./cards/load.js";
import type { PageGame } from "./own-build.js";

/** What the virtual table needs of each template, by the word that `--template` takes. */
export async function templatesForPage(): Promise<Map<string, PageGame>> {
  const games = new Map<string, PageGame>();
  for (const [word, { folder }] of TEMPLATES) {
    games.set(word, {
      files: { game: join(folder, "game.ts"), parts: [], bench: undefined, web: undefined, simulator: undefined },
      pinMap: JSON.parse(readFileSync(join(folder, "pins.json"), "utf8")) as PageGame["pinMap"],
      cards: await loadGameCards(folder),
    });
  }
  return games;
}

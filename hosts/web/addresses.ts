/** The page's addresses. They are only queries, so that it works from any folder of any web server. */

import type { GameDefinition } from "../../modules/machine/definition.js";
import { OPENING_GAME } from "./extras.js";

/** A table that opens on one game needs another address for its front page. */
export const FRONT_PAGE = OPENING_GAME ? "?games" : location.pathname;

export function playAddress({ name }: GameDefinition): string {
  return `?game=${name}`;
}

export function watchAddress(game: GameDefinition): string {
  return `${playAddress(game)}&watch`;
}

export function readAddress(): { name: string | undefined; watch: boolean } {
  const query = new URLSearchParams(location.search);
  return { name: query.get("game") ?? (query.has("games") ? undefined : OPENING_GAME), watch: query.has("watch") };
}

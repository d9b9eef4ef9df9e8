import type { PinMap } from "../../hardware/boards/pin-map.js";

/** What the command line tells a page. It is the file `options.json` beside the page. */
export interface PageOptions {
  /** The game to open when the address names none. */
  readonly opening?: string;
  /** The opening game's pin map, if it is not its usual one. */
  readonly pinMap?: PinMap;
  /** By a game's name, whatever its own code wants, such as a set of cards. */
  readonly gameData: Readonly<Record<string, unknown>>;
  /** The game whose cards are in the table's gallery, if it has one. */
  readonly galleryOf?: string;
}

export const PAGE_OPTIONS_FILE = "options.json";

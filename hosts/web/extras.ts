/** What the command line adds to a page. It replaces this module while it builds the page. */

import type { Card } from "../../games/grid-wars/rules/card.js";
import type { Build } from "../bench/bench.js";

/** The game to open when the address names none. */
export const OPENING_GAME: string | undefined = undefined as string | undefined;
/** The user's own games. */
export const OWN_BUILDS: readonly Build[] = [];
/** A Grid Wars set, in place of the starter set. */
export const OWN_CARDS: readonly Card[] | undefined = undefined as readonly Card[] | undefined;
/** That set's pictures: each card's `art`, with its data URL. */
export const OWN_IMAGES: readonly (readonly [string, string])[] = [];

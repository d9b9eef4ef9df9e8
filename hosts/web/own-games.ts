/** The command line builds the page with its own version of this module, in which the lists are filled. */

import type { BuildSources } from "../bench/parts/make-build.js";
import type { WebGameMaker } from "./web-game.js";

export const OWN_GAMES: readonly (BuildSources & { readonly web?: WebGameMaker })[] = [];

/** The games that `cardware new` can copy, each with the word that `--template` takes. */
export const TEMPLATE_GAMES: readonly (BuildSources & { readonly template: string })[] = [];

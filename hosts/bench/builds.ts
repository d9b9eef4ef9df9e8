import { GAMES } from "../../games/index.js";
import { PIN_MAPS } from "../../hardware/boards/index.js";
import type { Build } from "./bench.js";

/** Every game that ships, each on its own pin map. */
export const BUILDS: readonly Build[] = Object.freeze(
  GAMES.map((game) => {
    const pinMap = PIN_MAPS[game.name];
    if (!pinMap) throw new Error(`${game.name} has no pin map in hardware/boards`);
    return Object.freeze({ game, pinMap });
  }),
);

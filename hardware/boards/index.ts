import balloon from "./balloon.js";
import concentration from "./concentration.js";
import gridWars from "./grid-wars.js";
import type { PinMap } from "./pin-map.js";

/** By the name of the game. */
export const PIN_MAPS: Readonly<Record<string, PinMap>> = Object.freeze({
  balloon,
  concentration,
  "grid-wars": gridWars,
});

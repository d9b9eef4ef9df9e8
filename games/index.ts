import type { GameDefinition } from "../modules/machine/definition.js";
import balloon from "./balloon/game.js";
import concentration from "./concentration/game.js";
import gridWars from "./grid-wars/game.js";

export const GAMES: readonly GameDefinition[] = Object.freeze([concentration, balloon, gridWars]);

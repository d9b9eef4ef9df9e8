import type { GameDefinition } from "../modules/machine/definition.js";
import concentration from "./concentration/game.js";

export const GAMES: readonly GameDefinition[] = Object.freeze([concentration]);

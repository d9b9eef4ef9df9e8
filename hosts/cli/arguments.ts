import { InvalidArgumentError } from "commander";
import type { Build } from "../bench/bench.js";
import { BUILDS } from "../bench/builds.js";
import { ownGames } from "./own-games.js";
import { fromUsersFolder } from "./paths.js";

export const GAME_NAMES = BUILDS.map(({ game }) => game.name).join(", ");

export function readGame(name: string): Build {
  const known = [...BUILDS, ...ownGames];
  const build =
    known.find(({ game }) => game.name === name.toLowerCase()) ??
    ownGames.find(({ folder }) => folder === fromUsersFolder(name));
  if (!build) throw new InvalidArgumentError(`The games are: ${known.map(({ game }) => game.name).join(", ")}.`);
  return build;
}

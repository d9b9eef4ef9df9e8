import { InvalidArgumentError } from "commander";
import type { Build } from "../bench/bench.js";
import { BUILDS } from "../bench/builds.js";

export const GAME_NAMES = BUILDS.map(({ game }) => game.name).join(", ");

export function readGame(name: string): Build {
  const build = BUILDS.find(({ game }) => game.name === name.toLowerCase());
  if (!build) throw new InvalidArgumentError(`The games are: ${GAME_NAMES}.`);
  return build;
}

import { BUILDS } from "../games/builds.js";
import { buildNamedIn, Scenario, ScenarioError } from "../bench/scenario/scenario.js";
import { LocatedFailure } from "../node/failure.js";
import type { OwnBuild } from "./own-games/own-build.js";
import { wiredAsChosen, type PinMapOptions } from "./pin-maps.js";
import { readTextFile } from "../node/text-file.js";
import { thrownAt } from "./thrown-at.js";

export async function runScenarioFile(
  file: string,
  ownGames: readonly OwnBuild[],
  print: (json: string) => void,
  pins: PinMapOptions = {},
): Promise<void> {
  const source = await readTextFile(file);
  try {
    const build = await wiredAsChosen(buildNamedIn(source, [...BUILDS, ...ownGames]), pins);
    new Scenario(source, [build]).run(print);
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    const folders = ownGames.map(({ folder }) => folder);
    throw new LocatedFailure(`${file}:${error.line}: ${error.message}${thrownAt(error.cause, folders)}`);
  }
}

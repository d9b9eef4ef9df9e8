import { BUILDS } from "../games/builds.js";
import { buildNamedIn, Scenario, ScenarioError } from "../bench/scenario/scenario.js";
import { LocatedFailure } from "../node/failure.js";
import { plainText } from "../node/plain-text.js";
import type { OwnBuild } from "./own-games/own-build.js";
import { wiredAsChosen, type PinMapOptions } from "./pin-maps.js";
import { readTextFile } from "../node/text-file.js";
import { thrownAt } from "./thrown-at.js";

/** How the firmware tells its console of a character that it could not draw. */
const MISSING_CHARACTER = /warning: (the matrix's font has no) U\+([0-9A-F]{4,5})(.*)/;

/** Nobody watches the matrix or the console of a scenario, so a box in place of a letter would go unseen. */
function warnOfMissingCharacters(file: string, consoleLines: readonly string[]): void {
  for (const line of new Set(consoleLines)) {
    const [, start, hex, end] = MISSING_CHARACTER.exec(line) ?? [];
    if (hex === undefined) continue;
    const character = plainText(String.fromCodePoint(parseInt(hex, 16)));
    console.error(`cardware: warning: ${file}: ${start} ${character} (U+${hex})${end}`);
  }
}

export async function runScenarioFile(
  file: string,
  ownGames: readonly OwnBuild[],
  print: (json: string) => void,
  pins: PinMapOptions = {},
): Promise<void> {
  const source = await readTextFile(file);
  try {
    const build = await wiredAsChosen(buildNamedIn(source, [...BUILDS, ...ownGames]), pins);
    const scenario = new Scenario(source, [build]);
    try {
      scenario.run(print);
    } finally {
      warnOfMissingCharacters(file, scenario.bench.terminal.lines);
    }
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    const folders = ownGames.map(({ folder }) => folder);
    throw new LocatedFailure(`${file}:${error.line}: ${error.message}${thrownAt(error.cause, folders)}`);
  }
}

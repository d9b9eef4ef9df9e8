/** Loads a user's game and its parts from their TypeScript, and checks that they are what a host needs. */

import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { AnyGame } from "../../../modules/machine/definition.js";
import type { BenchExtension, PartExtension } from "../../bench/extension/extension.js";
import { SHIPPED_EXTENSIONS } from "../../bench/parts/index.js";
import { hardwareWith, makeBuild } from "../../bench/parts/make-build.js";
import { BUILDS } from "../../games/builds.js";
import { Failure, reasonFor } from "../../node/failure.js";
import { needsOf, readPinMap } from "../pin-maps.js";
import { thrownAt } from "../thrown-at.js";
import { namesProblem } from "./named-parts.js";
import { fontWarnings } from "./cards/font-warnings.js";
import { loadGameCards } from "./cards/load.js";
import "./import-hooks.js";
import type { OwnBuild } from "./own-build.js";

const NAME = /^[a-z][a-z0-9-]*$/;
const SHIPPED_PARTS = SHIPPED_EXTENSIONS.map(({ name }) => name);
/** The keys of a pin map that belong to no part. */
const RESERVED_NAMES = ["version", "board", "target", "console", "spi", "accept"];

async function defaultExport<Value>(file: string, folder: string): Promise<Partial<Value> | undefined> {
  try {
    return ((await import(pathToFileURL(file).href)) as { default?: Partial<Value> }).default;
  } catch (error) {
    throw new Failure(`cannot load ${file}: ${reasonFor(error)}${thrownAt(error, [folder])}`);
  }
}

/** With `usesOtherPins`, the command has --board or --pins, so the game's parts need not be in its own map. */
export async function loadOwnGame(folder: string, usesOtherPins: boolean): Promise<OwnBuild> {
  const gameFile = join(folder, "game.ts");
  const cards = await loadGameCards(folder);
  const game = checkedGame(gameFile, await defaultExport<AnyGame>(gameFile, folder));
  for (const warning of fontWarnings(game, folder)) console.error(`cardware: warning: ${warning}`);
  const partFile = (name: string): string => join(folder, "parts", name, "extension.ts");
  const hostFile = (host: string): string | undefined => [join(folder, host, "index.ts")].find(existsSync);
  const files = {
    game: gameFile,
    parts: (game.ownParts ?? []).map(({ name }) => partFile(name)),
    bench: hostFile("bench"),
    web: hostFile("web"),
    simulator: hostFile("simulator"),
  };

  const ownParts: PartExtension[] = [];
  for (const part of game.ownParts ?? []) ownParts.push(await loadPart(partFile(part.name), part, folder));
  const extension = files.bench === undefined ? undefined : await defaultExport<BenchExtension>(files.bench, folder);
  if (files.bench !== undefined && !extension)
    throw new Failure(`${files.bench} must export a BenchExtension as its default`);

  const needs = needsOf({ game, hardware: hardwareWith(ownParts) });
  const pinMap = await readPinMap(join(folder, "pins.json"), usesOtherPins ? { ...needs, parts: [] } : needs);
  return { ...makeBuild({ game, pinMap, ownParts, extension }), folder, files, cards };
}

function checkedGame(file: string, game: Partial<AnyGame> | undefined): AnyGame {
  if (typeof game?.create !== "function" || !Array.isArray(game.parts) || !NAME.test(game.name ?? "")) {
    throw new Failure(
      `${file} must export defineGame({ … }) as its default, with a name of small letters, digits and hyphens`,
    );
  }
  const { name, parts, named = {}, ownParts = [] } = game as AnyGame;
  if (BUILDS.some((build) => build.game.name === name)) {
    throw new Failure(`${file} takes the name of one of Cardware's games. Choose another.`);
  }
  const problem = namesProblem(named, parts);
  if (problem) throw new Failure(`${file}: ${problem}`);
  for (const part of parts) {
    if (SHIPPED_PARTS.includes(part)) continue;
    throw new Failure(
      `${file} lists a part that Cardware does not have: ${JSON.stringify(part)}. ` +
        `The parts are ${SHIPPED_PARTS.join(", ")}. A part of your own goes in ownParts.`,
    );
  }
  const taken = [...SHIPPED_PARTS, ...RESERVED_NAMES];
  for (const part of ownParts) {
    if (typeof part.open !== "function" || !NAME.test(part.name)) {
      throw new Failure(
        `${file}: each of ownParts must be a PartDefinition, with a name of small letters, digits and hyphens`,
      );
    }
    if (taken.includes(part.name)) throw new Failure(`${file}: the part name "${part.name}" is taken. Choose another.`);
    taken.push(part.name);
  }
  return game as AnyGame;
}

async function loadPart(
  file: string,
  part: { name: string; hasNoPins?: boolean },
  folder: string,
): Promise<PartExtension> {
  const { name, hasNoPins = false } = part;
  if (!existsSync(file)) throw new Failure(`the part "${name}" needs ${file}, which gives its pins and its model`);
  const extension = await defaultExport<PartExtension>(file, folder);
  if (extension?.name !== name) throw new Failure(`${file} must export as its default a PartExtension named "${name}"`);
  if (!hasNoPins && extension.hardware?.name !== name) {
    throw new Failure(`the extension in ${file} must have as its hardware a PartHardware named "${name}"`);
  }
  return extension as PartExtension;
}

/** Finds the game that this simulator was built for, and what the game adds to the hosts. */

import config from "mc/config";
import Modules from "modules";
import type { Build } from "../bench/extension/build.js";
import type { BenchExtension, PartExtension } from "../bench/extension/extension.js";
import { makeBuild } from "../bench/parts/make-build.js";
import { chosenGame } from "../esp32/chosen-game.js";
import type { SimulatorGame, SimulatorGameMaker } from "./simulator-game.js";

/** A shipped game keeps these files under `hosts/games`, and a user's game in its own folder. */
function importIfLinked(game: string, file: string): unknown {
  const id = [`hosts/games/${game}/${file}`, `games/${game}/${file}`].find((each) => Modules.has(each));
  return id === undefined ? undefined : Modules.importNow(id);
}

function ownExtension(game: string, part: string): PartExtension {
  const extension = importIfLinked(game, `parts/${part}/extension`);
  if (extension) return extension as PartExtension;
  throw new Error(`parts/${part}/extension.ts is not in this build. \`cardware sim\` adds it.`);
}

export function linkedGame(): { build: Build; additions: SimulatorGame } {
  const { game, pinMap } = chosenGame();
  const ownParts = game.ownParts?.map(({ name }) => ownExtension(game.name, name));
  const extension = importIfLinked(game.name, "bench/index") as BenchExtension | undefined;
  const makeAdditions = importIfLinked(game.name, "simulator/index") as SimulatorGameMaker | undefined;
  const cardArt = config.cardArt as Build["cardArt"];
  return { build: makeBuild({ game, pinMap, ownParts, extension, cardArt }), additions: makeAdditions?.() ?? {} };
}

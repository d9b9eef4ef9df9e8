import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromUsersFolder } from "../../node/paths.js";
import { choosesPinMap } from "../pin-maps.js";
import type { OwnBuild } from "./own-build.js";

const COMMANDS_WITH_GAMES = ["table", "play", "test", "sim", "build", "flash", "check", "wiring"];

function isGameFolder(folder: string): boolean {
  return ["game.ts", "pins.json"].every((file) => existsSync(join(folder, file)));
}

/**
 * Finds the games that `cardware new` has made. It looks in the folder that the command was typed in, in each one that
 * the command names, and beside each file that it names.
 */
export async function findOwnGames([command = "", ...words]: readonly string[]): Promise<OwnBuild[]> {
  return COMMANDS_WITH_GAMES.includes(command) ? gamesNear(words) : [];
}

/** The same, for a command that first has to see whether it needs any. */
export async function gamesNear(words: readonly string[]): Promise<OwnBuild[]> {
  const named = words.filter((word) => !word.startsWith("-")).map(fromUsersFolder);
  const places = [...named, ...named.filter(existsSync).map(dirname), fromUsersFolder(".")];
  const folders = new Set(places.filter(isGameFolder));
  if (folders.size === 0) return [];

  // Loaded late, because it brings a TypeScript compiler that Cardware's own games do without.
  const { loadOwnGame } = await import("./load.js");
  const games: OwnBuild[] = [];
  for (const folder of folders) games.push(await loadOwnGame(folder, choosesPinMap(words)));
  return games;
}

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fromUsersFolder } from "../../node/paths.js";
import { choosesPinMap } from "../pin-maps.js";
import type { OwnBuild } from "./own-build.js";

/** `table` loads its games itself, and again at each save. */
const COMMANDS_WITH_GAMES = ["play", "test", "sim", "build", "flash", "check", "wiring"];

function isGameFolder(folder: string): boolean {
  return ["game.ts", "pins.json"].every((file) => existsSync(join(folder, file)));
}

/**
 * Finds the games that `cardware new` has made. It looks in the folder that the command was typed in, in each one that
 * the command's words name, and beside each file that they name.
 */
export function findGameFolders(words: readonly string[]): string[] {
  const named = words.filter((word) => !word.startsWith("-")).map(fromUsersFolder);
  const places = [...named, ...named.filter(existsSync).map(dirname), fromUsersFolder(".")];
  return [...new Set(places.filter(isGameFolder))];
}

export async function loadOwnGames(folders: readonly string[], words: readonly string[]): Promise<OwnBuild[]> {
  if (folders.length === 0) return [];
  // Loaded late, because it brings a TypeScript compiler that Cardware's own games do without.
  const { loadOwnGame } = await import("./load.js");
  const games: OwnBuild[] = [];
  for (const folder of folders) games.push(await loadOwnGame(folder, choosesPinMap(words)));
  return games;
}

/** The user's games, if this command has a use for them. */
export async function findOwnGames([command = "", ...words]: readonly string[]): Promise<OwnBuild[]> {
  return COMMANDS_WITH_GAMES.includes(command) ? gamesNear(words) : [];
}

/** The same, for a command that first has to see whether it needs any. */
export function gamesNear(words: readonly string[]): Promise<OwnBuild[]> {
  return loadOwnGames(findGameFolders(words), words);
}

/** What goes into a virtual table: the user's games and card sets, read from their files. */

import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { InvalidArgumentError } from "commander";
import { CLI_GAMES } from "../../games/cli.js";
import { buildPage, builtPage, GALLERY_PAGE, TABLE_PAGE } from "../../node/built-pages.js";
import { Failure, reasonFor } from "../../node/failure.js";
import { GALLERY_FOLDER } from "../../node/gallery-index.js";
import { PAGE_OPTIONS_FILE, type PageOptions } from "../../node/page-options.js";
import type { Printer } from "../../print/printable.js";
import { gameReader } from "../game-argument.js";
import { loadOwnGames } from "../own-games/find.js";
import type { KnownBuild, OwnBuild } from "../own-games/own-build.js";
import { ownGamesPlugin } from "../own-games/page-plugin.js";
import { gameOnChosenMap, type PinMapOptions } from "../pin-maps.js";

/** What the command line asks for. It is plain data, so that it can be sent to another process. */
export interface TableRequest {
  /** The command line itself. */
  readonly words: readonly string[];
  readonly gameFolders: readonly string[];
  /** The game to open, by its name or its folder. */
  readonly game: string | undefined;
  readonly wiring: PinMapOptions;
  /** By the name of its game, the file of each card set. */
  readonly cardFiles: Readonly<Record<string, string>>;
}

export interface TableContents {
  readonly ownGames: readonly OwnBuild[];
  readonly pageOptions: PageOptions;
  /** Draws the cards for the gallery, if there is one. */
  readonly printer: (() => Promise<Printer>) | undefined;
}

interface Gallery {
  readonly game: string;
  readonly printer: () => Promise<Printer>;
}

/** Throws a `Failure` for a mistake in a file, and an `InvalidArgumentError` for a game that there is not. */
export async function readContents(request: TableRequest): Promise<TableContents> {
  const { words, gameFolders, game, wiring, cardFiles } = request;
  const ownGames = await loadOwnGames(gameFolders, words);
  const named = game === undefined ? undefined : gameCalled(game, ownGames);
  const { build: first, pinMap } = await gameOnChosenMap<KnownBuild>(named, ownGames, wiring);
  const gameData: Record<string, unknown> = {};
  let gallery = galleryOfOwn(first ? [first] : ownGames);
  for (const { name, cardSets } of CLI_GAMES) {
    const file = cardFiles[name];
    if (!cardSets || file === undefined) continue;
    const { forPage, printer } = await cardSets.read(file);
    gameData[name] = forPage();
    gallery = { game: name, printer };
  }
  // With none named, it is the game whose folder the command was typed in, if there is one.
  const opening = first?.game.name ?? Object.keys(gameData)[0] ?? ownGames[0]?.game.name;
  return { ownGames, pageOptions: { opening, pinMap, gameData, galleryOf: gallery?.game }, printer: gallery?.printer };
}

function galleryOfOwn(games: readonly KnownBuild[]): Gallery | undefined {
  const build = games.find((each): each is OwnBuild => each.cards !== undefined && each.game.cards !== undefined);
  if (!build) return undefined;
  // Loaded late, because it brings a PDF library.
  const printer = async (): Promise<Printer> => (await import("../own-games/cards/printer.js")).ownGamePrinter(build);
  return { game: build.game.name, printer };
}

function gameCalled(word: string, ownGames: readonly OwnBuild[]): KnownBuild {
  try {
    return gameReader(ownGames)(word);
  } catch (error) {
    throw new InvalidArgumentError(`there is no game called '${word}'. ${reasonFor(error)}`);
  }
}

/** The folder of the table's page, with no game of the user's in it. */
export function plainPage(): Promise<string> {
  return builtPage(TABLE_PAGE, [ownGamesPlugin([])]);
}

/** Writes the table's pages. `drawGallery` adds the cards. */
export async function writePages(folder: string, { ownGames, pageOptions, printer }: TableContents): Promise<void> {
  mkdirSync(folder, { recursive: true });
  if (ownGames.length === 0) cpSync(await plainPage(), folder, { recursive: true });
  else await buildWith(ownGames, folder);
  if (printer) cpSync(await builtPage(GALLERY_PAGE), join(folder, GALLERY_FOLDER), { recursive: true });
  writeFileSync(join(folder, PAGE_OPTIONS_FILE), JSON.stringify(pageOptions));
}

export async function drawGallery(folder: string, { printer }: TableContents): Promise<void> {
  if (!printer) return;
  // Loaded late, because it brings a PDF library.
  const { writeGallery } = await import("../../print/gallery.js");
  await writeGallery(await printer(), join(folder, GALLERY_FOLDER));
}

async function buildWith(ownGames: readonly OwnBuild[], folder: string): Promise<void> {
  try {
    await buildPage(TABLE_PAGE, folder, [ownGamesPlugin(ownGames)]);
  } catch (error) {
    throw new Failure(`cannot build the virtual table with your game: ${reasonFor(error)}`);
  }
}

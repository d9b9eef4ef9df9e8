import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Command } from "commander";
import type { Build } from "../../bench/extension/build.js";
import { CLI_GAMES } from "../../games/cli.js";
import { buildPage, builtPage, TABLE_PAGE } from "../../node/built-pages.js";
import { Failure, reasonFor } from "../../node/failure.js";
import { requireUnusedFolder } from "../../node/files.js";
import { portOption } from "../../node/options.js";
import { PAGE_OPTIONS_FILE, type PageOptions } from "../../node/page-options.js";
import { fromUsersFolder } from "../../node/paths.js";
import { GAME_NAMES, gameReader } from "../game-argument.js";
import type { OwnBuild } from "../own-games/own-build.js";
import { ownGamesPlugin } from "../own-games/page-plugin.js";
import { addPinMapOptions, gameOnChosenMap, type PinMapOptions } from "../pin-maps.js";

const DEFAULT_PORT = 4200;

interface TableOptions extends PinMapOptions {
  readonly port?: number;
  readonly out?: string;
  /** A game with card sets adds an option that names a file. */
  readonly [cardSetOption: string]: unknown;
}

export function addTableCommand(program: Command, ownGames: readonly OwnBuild[]): void {
  const command = program
    .command("table")
    .description("serve the virtual table on this computer, to play in a browser")
    .argument("[game]", `the game to open: ${GAME_NAMES}, or the folder of your own`, gameReader(ownGames));
  for (const { cardSets } of CLI_GAMES) if (cardSets) command.addOption(cardSets.option());
  addPinMapOptions(command)
    .addOption(portOption(`the port (default: ${DEFAULT_PORT}, or the next free one)`))
    .option("--out <folder>", "write the table as static files, and do not serve it")
    .action((first: Build | undefined, options: TableOptions) => table(ownGames, first, options));
}

async function table(ownGames: readonly OwnBuild[], named: Build | undefined, options: TableOptions): Promise<void> {
  const { port, out } = options;
  const { build: first, pinMap } = await gameOnChosenMap<Build>(named, ownGames, options);
  const gameData = await readCardSets(options);
  const pageOptions = { opening: first?.game.name ?? Object.keys(gameData)[0], pinMap, gameData };
  if (out !== undefined) return writeTable(out, ownGames, pageOptions);

  const { servePage } = await import("../../node/page-server.js");
  const choice = { port: port ?? DEFAULT_PORT, strictPort: port !== undefined };
  const { address } = await servePage(await pageWith(ownGames), pageOptions, choice);
  console.log(`The virtual table is at ${address}${first ? `?game=${first.game.name}` : ""} (Ctrl+C stops it)`);
}

/** By the name of its game, each set that an option names. */
async function readCardSets(options: TableOptions): Promise<PageOptions["gameData"]> {
  const gameData: Record<string, unknown> = {};
  for (const { name, cardSets } of CLI_GAMES) {
    const file = cardSets && options[cardSets.option().attributeName()];
    if (typeof file === "string") gameData[name] = await cardSets?.forPage(file);
  }
  return gameData;
}

/** The folder of the built page. One with the user's games is built now, and lasts as long as the process. */
async function pageWith(ownGames: readonly OwnBuild[]): Promise<string> {
  if (ownGames.length === 0) return builtPage(TABLE_PAGE, [ownGamesPlugin([])]);
  const folder = mkdtempSync(join(tmpdir(), "cardware-page-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  try {
    await buildPage(TABLE_PAGE, folder, [ownGamesPlugin(ownGames)]);
  } catch (error) {
    throw new Failure(`cannot build the virtual table with your game: ${reasonFor(error)}`);
  }
  return folder;
}

async function writeTable(out: string, ownGames: readonly OwnBuild[], pageOptions: PageOptions): Promise<void> {
  const folder = fromUsersFolder(out);
  try {
    requireUnusedFolder(folder);
    mkdirSync(folder, { recursive: true });
    cpSync(await pageWith(ownGames), folder, { recursive: true });
    writeFileSync(join(folder, PAGE_OPTIONS_FILE), JSON.stringify(pageOptions));
  } catch (error) {
    throw new Failure(`cannot write the table to ${out}: ${reasonFor(error)}`);
  }
  console.log(`The virtual table is in ${folder}. Any web server can serve it.`);
}

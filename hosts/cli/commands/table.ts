import { existsSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Command, CommanderError, InvalidArgumentError } from "commander";
import { CLI_GAMES } from "../../games/cli.js";
import { builtPage, WAITING_PAGE } from "../../node/built-pages.js";
import { Failure, reasonFor } from "../../node/failure.js";
import { requireUnusedFolder } from "../../node/files.js";
import { portOption } from "../../node/options.js";
import type { PortChoice } from "../../node/page-server.js";
import { fromUsersFolder } from "../../node/paths.js";
import { GAME_NAMES } from "../game-argument.js";
import { findGameFolders } from "../own-games/find.js";
import { addPinMapOptions, type PinMapOptions } from "../pin-maps.js";
import {
  drawGallery,
  plainPage,
  readContents,
  type TableContents,
  type TableRequest,
  writePages,
} from "../table/contents.js";
import { LiveTable } from "../table/live-table.js";

const DEFAULT_PORT = 4200;
const FAILED = 1;
const WRONG_USAGE = 2;

interface TableOptions extends PinMapOptions {
  readonly port?: number;
  readonly out?: string;
  /** A game with card sets adds an option that names a file. */
  readonly [cardSetOption: string]: unknown;
}

export function addTableCommand(program: Command): void {
  const command = program
    .command("table")
    .description("serve the virtual table on this computer, to play in a browser; it reloads when you save")
    .argument("[game]", `the game to open: ${GAME_NAMES}, or the folder of your own`);
  for (const { cardSets } of CLI_GAMES) if (cardSets) command.addOption(cardSets.option());
  addPinMapOptions(command)
    .addOption(portOption(`the port (default: ${DEFAULT_PORT}, or the next free one)`))
    .option("--out <folder>", "write the table as static files, and do not serve it")
    .action(async (game: string | undefined, options: TableOptions) => {
      const words = program.args.slice(1);
      const wiring = { pins: options.pins, board: options.board };
      const request = { words, gameFolders: findGameFolders(words), game, wiring, cardFiles: cardFilesIn(options) };
      try {
        await table(request, options);
      } catch (error) {
        // The user's games must be loaded before their names are known, so Commander cannot check this argument.
        if (error instanceof InvalidArgumentError) command.error(`cardware: ${error.message}`);
        throw error;
      }
    });
}

function cardFilesIn(options: TableOptions): TableRequest["cardFiles"] {
  const files: Record<string, string> = {};
  for (const { name, cardSets } of CLI_GAMES) {
    const file = cardSets && options[cardSets.option().attributeName()];
    if (typeof file === "string") files[name] = file;
  }
  return files;
}

async function table(request: TableRequest, { port, out }: TableOptions): Promise<void> {
  if (out !== undefined) return writeTable(out, await readContents(request));

  const choice = { port: port ?? DEFAULT_PORT, strictPort: port !== undefined };
  const isLive = canFollow(request);
  const { address, opening } = await (isLive ? serveLive(request, choice) : serveOnce(request, choice));
  const query = request.game !== undefined && opening !== undefined ? `?game=${opening}` : "";
  console.log(`The virtual table is at ${address}${query} (Ctrl+C stops it)`);
  if (isLive) console.log("It reloads when you save.");
}

/** Whether there are files to follow. A pipe can be read only once, and a name that is no file's is a mistake now. */
function canFollow({ gameFolders, cardFiles, wiring }: TableRequest): boolean {
  const sets = Object.values(cardFiles);
  const files = [...sets, ...(wiring.pins === undefined ? [] : [wiring.pins])].map(fromUsersFolder);
  const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();
  return gameFolders.length + sets.length > 0 && files.every(isFile);
}

interface ServedTable {
  readonly address: string;
  readonly opening: string | undefined;
}

async function serveOnce(request: TableRequest, port: PortChoice): Promise<ServedTable> {
  const contents = await readContents(request);
  const { ownGames, printer, pageOptions } = contents;
  const isPlain = ownGames.length === 0 && !printer;
  const folder = isPlain ? await plainPage() : temporaryFolder();
  if (!isPlain) {
    await writePages(folder, contents);
    await drawGallery(folder, contents);
  }
  const { servePage } = await import("../../node/page-server.js");
  const { address } = await servePage(folder, pageOptions, port);
  return { address, opening: pageOptions.opening };
}

async function serveLive(request: TableRequest, port: PortChoice): Promise<ServedTable> {
  const live = new LiveTable(request, temporaryFolder());
  // Its processes must stop before their folders go.
  process.prependListener("exit", () => live.close());
  try {
    const { opening, isWrongUsage, mistakes = "" } = await live.firstDraft;
    if (isWrongUsage) throw new CommanderError(WRONG_USAGE, "cardware.unknownGame", mistakes);
    // A person will mend the mistake, which has been printed. A script would wait for ever.
    if (mistakes && !process.stdout.isTTY) process.exit(FAILED);
    const { serveLivePages } = await import("../../node/page-server.js");
    const { address } = await serveLivePages(live, await builtPage(WAITING_PAGE), port);
    return { address, opening };
  } catch (error) {
    live.close();
    throw error;
  }
}

/** It lasts as long as the process. */
function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "cardware-page-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => process.exit(0));
  return folder;
}

async function writeTable(out: string, contents: TableContents): Promise<void> {
  const folder = fromUsersFolder(out);
  try {
    requireUnusedFolder(folder);
    await writePages(folder, contents);
    await drawGallery(folder, contents);
  } catch (error) {
    throw new Failure(`cannot write the table to ${out}: ${reasonFor(error)}`);
  }
  console.log(`The virtual table is in ${folder}. Any web server can serve it.`);
}

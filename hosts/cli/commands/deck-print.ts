import { existsSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CLI_GAMES } from "../../games/cli.js";
import { Failure } from "../../node/failure.js";
import { forceOption } from "../../node/options.js";
import { fromUsersFolder } from "../../node/paths.js";
import type { Printer } from "../../print/printable.js";
import { type Command, InvalidArgumentError, Option } from "commander";
import { GAME_NAMES } from "../game-argument.js";
import { gamesNear } from "../own-games/find.js";
import type { OwnBuild } from "../own-games/own-build.js";
import { PAPERS, type PaperName, type Point } from "../../print/layout.js";
import type { PrintOptions } from "../../print/print.js";

/** Any more, and the cards on Letter paper would reach its edge. */
const MAX_OFFSET_MM = 5;

const CARD_SETS = CLI_GAMES.find((known) => known.cardSets)?.cardSets;
const SET_NAMES = CARD_SETS?.shipped ?? [];

function readOffset(text: string): Point {
  const numbers = text.replaceAll("\u2212", "-").split(",");
  const [x = NaN, y = NaN] = numbers.map((number) => Number(/^\s*([+-]?[\d.]+)\s*(mm)?\s*$/i.exec(number)?.[1]));
  if (numbers.length === 2 && Math.abs(x) <= MAX_OFFSET_MM && Math.abs(y) <= MAX_OFFSET_MM) return { x, y };
  throw new InvalidArgumentError(`Give two distances from -${MAX_OFFSET_MM} to ${MAX_OFFSET_MM} mm, such as 1.5,-0.5.`);
}

function readPaper(word: string): PaperName {
  const name = word.toLowerCase();
  if (Object.hasOwn(PAPERS, name)) return name as PaperName;
  throw new InvalidArgumentError(`The papers are: ${Object.keys(PAPERS).join(", ")}.`);
}

function readPdfName(path: string): string {
  if (/\.pdf$/i.test(path)) return path;
  throw new InvalidArgumentError("Its name must end in .pdf.");
}

export function addDeckPrintCommand(deck: Command): void {
  deck
    .command("print")
    .description("make a PDF of true-scale cards, their backs and the rules")
    .argument("<file|game>", `a card set, a game of your own, or one of: ${[GAME_NAMES, ...SET_NAMES].join(", ")}`)
    .requiredOption("-o, --out <file>", "the PDF to write; an SVG for laser cutters may go beside it", readPdfName)
    .addOption(new Option("--paper <size>", "a4 or letter").default("a4").argParser(readPaper))
    .option("--duplex-offset <right,down>", "move the backs by so many millimetres, to line them up", readOffset)
    .addOption(forceOption())
    .action(async (source: string, options: PrintOptions) => {
      // Loaded late, because it brings a PDF library that the other commands can do without.
      const { print } = await import("../../print/print.js");
      await print(await printerFor(source), options);
    });
}

/** The game of the user's own that `source` means: by its name, its folder or its spreadsheet. */
async function ownGameCalled(source: string): Promise<OwnBuild | undefined> {
  const path = fromUsersFolder(source);
  const isFile = statSync(path, { throwIfNoEntry: false })?.isDirectory() === false;
  const isGamesSpreadsheet = /^cards\./i.test(basename(path)) && existsSync(join(dirname(path), "game.ts"));
  if (source === "-" || (isFile && !isGamesSpreadsheet)) return undefined;
  const games = await gamesNear([source]);
  return games.find(({ game, folder, cards }) => game.name === source || folder === path || cards?.file === path);
}

/** `source` is a game, or a card set's name or file. */
async function printerFor(source: string): Promise<Printer> {
  const game = CLI_GAMES.find(({ name }) => name === source.toLowerCase());
  if (game) return game.printer();
  const ownGame = await ownGameCalled(source);
  if (ownGame) return (await import("../own-games/cards/printer.js")).ownGamePrinter(ownGame);
  const isSet = SET_NAMES.includes(source) || source === "-" || existsSync(fromUsersFolder(source));
  if (CARD_SETS && isSet) return (await CARD_SETS.read(source)).printer();
  const sets = SET_NAMES.length > 0 ? ` The card sets are: ${SET_NAMES.join(", ")}.` : "";
  throw new Failure(`${source}: there is no such file or game. The games are: ${GAME_NAMES}.${sets}`);
}

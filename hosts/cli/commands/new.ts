import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InvalidArgumentError, Option, type Command } from "commander";
import type { BoardName } from "../../../hardware/boards/index.js";
import type { PinMap } from "../../../hardware/boards/pin-map.js";
import type { PartNames } from "../../../modules/machine/parts.js";
import { BUILDS } from "../../games/builds.js";
import { Failure, reasonFor } from "../../node/failure.js";
import { requireUnusedFolder } from "../../node/files.js";
import { cardGameFiles } from "../cards-template.js";
import { filesFor, LINK, TEMPLATES, type Template } from "../game-template.js";
import { addNameOptions, namedGameFiles, namesIn } from "../named-template.js";
import { pinMapJson } from "../pin-map-file.js";
import { boardOption } from "../pin-maps.js";
import { movedTo } from "../starting-pin-map.js";
import { fromUsersFolder, PACKAGE_ROOT } from "../../node/paths.js";

const TEMPLATE_NAMES = [...TEMPLATES.keys()].join(", ");

function readTemplate(word: string): Template {
  const template = TEMPLATES.get(word.toLowerCase());
  if (!template) throw new InvalidArgumentError(`The templates are: ${TEMPLATE_NAMES}.`);
  return template;
}

interface NewOptions extends PartNames {
  readonly template?: Template;
  readonly cards?: boolean;
  readonly board?: BoardName;
}

function chooseFiles(name: string, options: NewOptions): Record<string, string> {
  const named = namesIn(options);
  if (options.cards) return cardGameFiles(name, named ?? {});
  return named ? namedGameFiles(name, named) : filesFor(name, options.template);
}

function onBoard(board: BoardName | undefined, files: Record<string, string>): Record<string, string> {
  if (board === undefined) return files;
  const map = JSON.parse(files["pins.json"] ?? "") as PinMap;
  return { ...files, "pins.json": pinMapJson(movedTo(board, map)) };
}

function newGame(path: string, options: NewOptions): void {
  const folder = fromUsersFolder(path);
  const name = basename(folder);
  // It also names the game's storage domain, which the ESP32 limits to 15 characters.
  if (!/^[a-z](-?[a-z0-9])*$/.test(name) || name.length > 15) {
    throw new Failure(
      `${JSON.stringify(name)} cannot name a game. Use up to 15 small letters, digits and hyphens, starting with a letter.`,
    );
  }
  if (name === "cardware" || BUILDS.some(({ game }) => game.name === name))
    throw new Failure(`the name ${name} is taken. Choose another.`);
  const files = onBoard(options.board, chooseFiles(name, options));
  try {
    requireUnusedFolder(folder);
    mkdirSync(join(folder, "node_modules"), { recursive: true });
    for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
    // As `npm install` would link it. A junction needs no special rights on Windows.
    symlinkSync(PACKAGE_ROOT, join(folder, LINK), "junction");
  } catch (error) {
    throw new Failure(`cannot create ${path}: ${reasonFor(error)}`);
  }
  console.log(`${name} is in ${folder}. There, \`npm start\` plays it and \`npm test\` tests it.`);
  if ("cards.csv" in files) console.log("Its cards are in cards.csv, and its rules in game.ts.");
  else if (namesIn(options)) console.log("For one with a spreadsheet of cards and a display for text, add --cards.");
}

export function addNewCommand(program: Command): void {
  const command = program
    .command("new")
    .description("start a game of your own: a folder with a small game, a quiz or a lock that works")
    .argument("<name>", "its name, and its folder's")
    .option("--template <name>", `start from a game whose cards are a spreadsheet: ${TEMPLATE_NAMES}`, readTemplate)
    .addOption(
      new Option(
        "--cards",
        "start a game with a spreadsheet of cards, a display for text, and any parts named below",
      ).conflicts("template"),
    )
    .addOption(boardOption("write its pin map for the ESP32 DevKit or the ESP32-S3 DevKit"))
    .action(newGame);
  addNameOptions(command);
}

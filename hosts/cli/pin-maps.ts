import { Option, type Command } from "commander";
import { BOARD_MAPS, PIN_MAPS, type BoardName } from "../../hardware/boards/index.js";
import { isWiredAs, MACHINES, machinesWith } from "../../hardware/pin-rules/machines.js";
import { pinMap, type PinMap } from "../../hardware/boards/pin-map.js";
import type { PartHardware } from "../../hardware/parts/part-hardware.js";
import { entryOnFreePins, withNamedParts } from "../../hardware/pin-rules/assign-pins.js";
import { optionsIn, partsLacking } from "../../hardware/pin-rules/pin-uses.js";
import { pinWarnings } from "../../hardware/pin-rules/pin-warnings.js";
import { wiringProblems } from "../../hardware/pin-rules/wiring-problems.js";
import { partNames } from "../../modules/machine/definition.js";
import type { PartNames } from "../../modules/machine/parts.js";
import type { Build } from "../bench/extension/build.js";
import { rewired } from "../bench/parts/make-build.js";
import { Failure } from "../node/failure.js";
import { oneLineJson, parsePinMap } from "./pin-map-file.js";
import { readTextFile } from "../node/text-file.js";

export const BOARD_NAMES = Object.keys(BOARD_MAPS) as readonly BoardName[];

/** The parts that any free pins will do for. */
const SIMPLE_PARTS = ["matrix", "leds", "buzzer", "button"];

const OWN_MAP_HINT = "For a pins.json to copy, make the same kind of game with `cardware new NAME --board BOARD`.";

export interface PinMapOptions {
  readonly board?: BoardName;
  /** The path of a builder's own map. */
  readonly pins?: string;
}

/** What a map is judged against. */
export interface GameNeeds {
  readonly title: string;
  /** The parts that must be in it. */
  readonly parts: readonly string[];
  /** What the game calls its readers, buttons and outputs. */
  readonly named?: PartNames;
  /** The parts that may be. */
  readonly hardware: readonly PartHardware[];
}

export function needsOf({ game, hardware }: Pick<Build, "game" | "hardware">): GameNeeds {
  const named = Object.entries(game.named ?? {}).flatMap(([part, names]) => names.map((name) => `${part}.${name}`));
  return { title: game.title, parts: [...partNames(game), ...named], named: game.named, hardware };
}

/** Whether a command line has one of the options, for use before it is parsed. */
export function choosesPinMap(words: readonly string[]): boolean {
  return words.some((word) => /^--(board|pins)(=|$)/.test(word));
}

export function boardOption(summary: string): Option {
  return new Option(`--board <${BOARD_NAMES.join("|")}>`, summary).choices(BOARD_NAMES);
}

export function addPinMapOptions(command: Command): Command {
  return command
    .addOption(boardOption("use the pin map for the ESP32 DevKit or the ESP32-S3 DevKit").conflicts("pins"))
    .option("--pins <file>", "use your own pin map, a JSON file that also names its board");
}

/** The map that the options ask for, or else the game's usual one. It is refused unless it is sound for this game. */
export async function choosePinMap(build: Build, { board, pins }: PinMapOptions): Promise<PinMap> {
  const needs = needsOf(build);
  let map = build.pinMap;
  if (pins !== undefined) map = await readPinMap(pins, needs);
  else if (board) map = shippedMap(build, board);

  const problems = wiringProblems(map, needs.parts, needs.hardware);
  if (problems.length) throw refusal(needs, "the pin map", problems);
  for (const { pin, text } of pinWarnings(map, needs.hardware)) {
    if (!map.accept?.includes(pin)) console.error(`warning: ${text}`);
  }
  return map;
}

/** A game on the machine that the options ask for, to be simulated. With none, it is as it was. */
export async function wiredAsChosen<AnyBuild extends Build>(
  build: AnyBuild,
  options: PinMapOptions,
): Promise<AnyBuild> {
  if (options.pins === undefined && options.board === undefined) return build;
  return rewired(build, await choosePinMap(build, options));
}

/** For a command whose game is optional: the game that a chosen map is for, on that map. With no map, it is `named`. */
export async function gameOnChosenMap<AnyBuild extends Build>(
  named: AnyBuild | undefined,
  ownGames: readonly AnyBuild[],
  options: PinMapOptions,
): Promise<{ build: AnyBuild | undefined; pinMap?: PinMap }> {
  if (options.pins === undefined && options.board === undefined) return { build: named };
  const build = named ?? (ownGames.length === 1 ? ownGames[0] : undefined);
  if (!build)
    throw new Failure("name the game that the pin map is for, as in: cardware table concentration --pins FILE");
  return { build, pinMap: await choosePinMap(build, options) };
}

/** Reads a builder's map, and refuses it unless it is sound for this game. */
export async function readPinMap(path: string, game: GameNeeds): Promise<PinMap> {
  const text = await readTextFile(path);
  // Some editors save an accent apart from its letter, which would count as two characters.
  const { map, problems } = parsePinMap(text.normalize(), game.hardware);
  const source = `the pin map in ${path === "-" ? "standard input" : path}`;
  if (!map) throw refusal(game, source, problems);
  const allProblems = [
    ...problems,
    ...wiringProblems(map, game.parts, game.hardware),
    ...shippedMapHint(map, game),
    ...freePinsHint(map, game),
  ];
  if (allProblems.length) throw refusal(game, source, allProblems);
  return pinMap(map);
}

function refusal({ title }: GameNeeds, source: string, problems: readonly string[]): Failure {
  return new Failure([`${source} cannot be used for ${title}:`, ...problems].join("\n  - "));
}

/** For a map that lacks a part, where to get a whole one. */
function shippedMapHint(map: PinMap, { parts, hardware }: GameNeeds): string[] {
  const [machine] = machinesWith(parts, hardware);
  if (machine === undefined || partsLacking(map, parts, hardware).length === 0) return [];
  const command = `cardware wiring ${machine} --out FOLDER`;
  return [`The ${machine} machine has all of this game's parts. \`${command}\` writes its pin map, to copy.`];
}

/** For a map that lacks some of the game's parts or names, entries on free pins that would do. */
function freePinsHint(map: PinMap, { parts, named = {}, hardware }: GameNeeds): string[] {
  const lacking = Object.entries(named)
    .filter(([part, names]) => parts.includes(part) && names.some((name) => !Object.hasOwn(map[part] ?? {}, name)))
    .map(([part]) => part);
  let whole = lacking.length > 0 ? withNamedParts(map, named, hardware) : map;
  if (!whole) return [];
  const offered = [...lacking];
  // A shipped machine's whole map is the better offer.
  const others = machinesWith(parts, hardware).length > 0 ? [] : partsLacking(whole, parts, hardware);
  for (const part of hardware.filter(({ name }) => others.includes(name) && SIMPLE_PARTS.includes(name))) {
    const entry = entryOnFreePins(whole, part, hardware);
    if (!entry) continue;
    whole = { ...whole, [part.name]: entry };
    offered.push(part.name);
  }
  const entries = whole;
  return offered.map((part) => `This would do, on free pins: "${part}": ${oneLineJson(entries[part])}`);
}

/** A shipped game has a map of its own. A user's game gets the whole map of the machine that it fits. */
function shippedMap(build: Build, board: BoardName): PinMap {
  const { name, title } = build.game;
  const machine = MACHINES.includes(name) ? name : machineFor(build);
  const map = BOARD_MAPS[board][machine];
  if (!map) throw new Failure(`${title} has no pin map for that board. Give one with --pins.`);
  if (machine === name) return map;

  console.error(`${title} gets the pins of the ${machine} machine, on the ${map.board}.`);
  const lost = optionsIn(build.pinMap, build.hardware);
  if (lost.length > 0)
    console.error(`warning: that leaves out what pins.json sets (${lost.join(", ")}). ${OWN_MAP_HINT}`);
  return map;
}

/** Never guesses between machines: one's LED pin is another's pump. */
function machineFor({ game, pinMap: ownMap, hardware }: Build): string {
  const parts = partNames(game);
  const fitting = machinesWith(parts, hardware);
  const [first] = fitting;
  if (first === undefined) {
    const lacks = Object.entries(PIN_MAPS).map(
      ([machine, map]) => `${machine} has no ${partsLacking(map, parts, hardware).join(" or ")}`,
    );
    throw new Failure(
      `--board needs a shipped machine with all of ${game.title}'s parts, but ${lacks.join("; ")}.\n` +
        `Give the pins in the game's pins.json and leave out --board, or use --pins. ${OWN_MAP_HINT}`,
    );
  }
  if (fitting.length === 1) return first;

  const [wired, alsoWired] = fitting.filter((machine) => isWiredAs(ownMap, machine));
  if (wired !== undefined && alsoWired === undefined) return wired;
  throw new Failure(
    `--board cannot tell which machine ${game.title} is for: its parts fit ${fitting.join(" and ")}, and its pins.json does not settle it.\n` +
      "`cardware wiring MACHINE --board BOARD --out FOLDER` writes the pin map of the one that you built. Give that with --pins.",
  );
}

/** The new game of `cardware new --readers`, `--buttons` and `--outputs`: its names and its scenario. */

import { join } from "node:path";
import { Option, type Command } from "commander";
import type { PartNames } from "../../modules/machine/parts.js";
import { Failure } from "../node/failure.js";
import { PACKAGE_ROOT } from "../node/paths.js";
import { DEFAULT_TEMPLATE, filesFor, type Template } from "./game-template.js";
import { namesProblem } from "./own-games/named-parts.js";
import { oneLineJson, pinMapJson } from "./pin-map-file.js";
import { startingPinMap } from "./starting-pin-map.js";

const TEMPLATE: Template = {
  ...DEFAULT_TEMPLATE,
  folder: join(PACKAGE_ROOT, "examples", "named-parts"),
  files: ["game.ts", "machine.ts", "manifest.json"],
};

const SUMMARIES = {
  readers: "start a game with these RFID readers, such as left,right",
  buttons: "start a game with these buttons, such as yes,no",
  outputs: "start a game with these switched outputs, such as lock,lamp",
};

export function addNameOptions(command: Command): void {
  const list = (text: string, earlier: string[] = []): string[] => [
    ...earlier,
    ...text.split(/[\s,]+/).filter(Boolean),
  ];
  for (const [part, summary] of Object.entries(SUMMARIES)) {
    command.addOption(new Option(`--${part} <names>`, summary).argParser(list).conflicts("template"));
  }
}

/** The names among a command's options, if it has any. */
export function namesIn({ readers, buttons, outputs }: PartNames): PartNames | undefined {
  const given = Object.entries({ readers, buttons, outputs }).filter(([, names]) => names !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

/** A game's source, with these names in its `named`. Throws a `Failure` for a name that cannot be used. */
export function withNames(source: string, named: PartNames): string {
  const problem = namesProblem(named, []);
  if (problem) throw new Failure(problem);
  return source.replace(/named: \{.*\}/, `named: ${oneLineJson(named).replace(/"(\w+)":/g, "$1:")}`);
}

/** All the files of a new game's folder. */
export function namedGameFiles(name: string, named: PartNames): Record<string, string> {
  const files = filesFor(name, TEMPLATE);
  return {
    ...files,
    "game.ts": withNames(files["game.ts"] ?? "", named),
    "pins.json": pinMapJson(startingPinMap(["buzzer"], named)),
    "game.scenario": scenarioFor(name, named),
  };
}

/** A scenario's lines that expect every output to be in this state. */
export function expectOutputs(outputs: readonly string[], state: "on" | "off"): string[] {
  return outputs.map((name) => `expect outputs.${name} ${state}`);
}

function scenarioFor(game: string, { readers = [], buttons = [], outputs = [] }: PartNames): string {
  const steps = [...readers.map((name) => `tap key on ${name}`), ...buttons.map((name) => `press ${name}`)];
  const lines = [
    "# The whole firmware, on the virtual board.",
    `game ${game}`,
    ...(readers.length > 0 ? ["card key classic uid=01020304"] : []),
    ...expectOutputs(outputs, "off"),
    ...(steps.length > 0 ? steps : ["console win"]),
    "expect wins 1",
    ...expectOutputs(outputs, "on"),
    "wait 5000",
    ...expectOutputs(outputs, "off"),
  ];
  return `${lines.join("\n")}\n`;
}

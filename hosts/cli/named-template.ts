/** The new game of `cardware new --readers`, `--buttons` and `--outputs`: its names, its pin map and its scenario. */

import { join } from "node:path";
import { Option, type Command } from "commander";
import type { PinMap } from "../../hardware/boards/pin-map.js";
import { withNamedParts } from "../../hardware/pin-rules/assign-pins.js";
import type { PartNames } from "../../modules/machine/parts.js";
import { Failure } from "../node/failure.js";
import { PACKAGE_ROOT } from "../node/paths.js";
import { DEFAULT_TEMPLATE, filesFor, type Template } from "./game-template.js";
import { namesProblem } from "./own-games/named-parts.js";
import { oneLineJson, pinMapJson } from "./pin-map-file.js";

const TEMPLATE: Template = {
  ...DEFAULT_TEMPLATE,
  folder: join(PACKAGE_ROOT, "examples", "named-parts"),
  files: ["game.ts", "machine.ts", "manifest.json"],
};

/** The boards to try, in order. The S3 has more pins. */
const BOARDS: readonly PinMap[] = [
  {
    board: "ESP32 DevKit",
    target: "esp32/nodemcu",
    console: { port: 0, transmit: 1, receive: 3 },
    spi: { port: 2, clock: 18, in: 19, out: 23 },
    buzzer: { pin: 32 },
  },
  {
    board: "ESP32-S3 DevKit",
    target: "esp32/esp32s3",
    console: { port: 0, transmit: 43, receive: 44 },
    spi: { port: 2, clock: 12, in: 13, out: 11 },
    buzzer: { pin: 21 },
  },
];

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

/** All the files of a new game's folder. */
export function namedGameFiles(name: string, named: PartNames): Record<string, string> {
  const problem = namesProblem(named, []);
  if (problem) throw new Failure(problem);
  const files = filesFor(name, TEMPLATE);
  const source = oneLineJson(named).replace(/"(\w+)":/g, "$1:");
  return {
    ...files,
    "game.ts": (files["game.ts"] ?? "").replace(/named: \{.*\}/, `named: ${source}`),
    "pins.json": pinMapJson(pinMapFor(named)),
    "game.scenario": scenarioFor(name, named),
  };
}

function pinMapFor(named: PartNames): PinMap {
  for (const { spi, buzzer, ...board } of BOARDS) {
    const map = withNamedParts(named.readers ? { ...board, spi, buzzer } : { ...board, buzzer }, named);
    if (map) return map;
  }
  throw new Failure("neither an ESP32 nor an ESP32-S3 has enough free pins for all of those. Leave some out.");
}

function scenarioFor(game: string, { readers = [], buttons = [], outputs = [] }: PartNames): string {
  const expectOutputs = (state: string): string[] => outputs.map((name) => `expect outputs.${name} ${state}`);
  const steps = [...readers.map((name) => `tap key on ${name}`), ...buttons.map((name) => `press ${name}`)];
  const lines = [
    "# The whole firmware, on the virtual board.",
    `game ${game}`,
    ...(readers.length > 0 ? ["card key classic uid=01020304"] : []),
    ...expectOutputs("off"),
    ...(steps.length > 0 ? steps : ["console win"]),
    "expect wins 1",
    ...expectOutputs("on"),
    "wait 5000",
    ...expectOutputs("off"),
  ];
  return `${lines.join("\n")}\n`;
}

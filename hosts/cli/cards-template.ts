/** The new game of `cardware new --cards`: a spreadsheet and a display, with any readers, buttons and outputs. */

import { join } from "node:path";
import type { PartNames } from "../../modules/machine/parts.js";
import { PACKAGE_ROOT } from "../node/paths.js";
import { DEFAULT_TEMPLATE, filesFor, type Template } from "./game-template.js";
import { expectOutputs, withNames } from "./named-template.js";
import { oneLineJson, pinMapJson } from "./pin-map-file.js";
import { startingPinMap, type StartingPart } from "./starting-pin-map.js";

const TEMPLATE: Template = {
  ...DEFAULT_TEMPLATE,
  folder: join(PACKAGE_ROOT, "examples", "own-cards"),
  files: ["game.ts", "cards.csv", "cards.ts", "manifest.json"],
};
const USUAL_PARTS: readonly StartingPart[] = ["matrix", "leds", "buzzer"];

/** All the files of a new game's folder. */
export function cardGameFiles(name: string, named: PartNames): Record<string, string> {
  const files = filesFor(name, TEMPLATE);
  const parts: readonly StartingPart[] = named.readers ? USUAL_PARTS : ["reader", ...USUAL_PARTS];
  return {
    ...files,
    "game.ts": sourceFor(files["game.ts"] ?? "", parts, named),
    "pins.json": pinMapJson(startingPinMap(parts, named)),
    "game.scenario": scenarioFor(name, named),
  };
}

/** The example has the button `go` and the output `lock`. The line of each is written once for each name of the user's. */
function sourceFor(example: string, parts: readonly string[], named: PartNames): string {
  const { buttons = [], outputs = [] } = named;
  const drivers = ["deck", ...USUAL_PARTS, ...Object.keys(named).filter((part) => part !== "readers")];
  return withNames(example, named)
    .replace(/^ *named: \{\s*\},\r?\n/m, "")
    .replace(/parts: \[.*\]/, `parts: ${oneLineJson(parts)}`)
    .replace(/create\(\{.*\}\)/, `create({ ${drivers.join(", ")} })`)
    .replace(/^.*buttons\.go\b.*\r?\n/m, (line) =>
      buttons.map((name) => line.replace("Button go", `Button ${name}`).replace(".go", member(name))).join(""),
    )
    .replace(/^.*outputs\.lock\b.*\r?\n/m, (line) =>
      outputs.map((name) => line.replace(".lock", member(name))).join(""),
    );
}

/** A name with a hyphen cannot follow a dot. */
function member(name: string): string {
  return /^[a-z][a-z0-9]*$/.test(name) ? `.${name}` : `["${name}"]`;
}

function scenarioFor(game: string, { readers, buttons = [], outputs = [] }: PartNames): string {
  const onEachReader = readers?.map((name) => ` on ${name}`) ?? [""];
  const lines = [
    "# The whole firmware, on the virtual board. It knows the cards in cards.csv already.",
    `game ${game}`,
    "expect text Find the key",
    ...onEachReader.flatMap((where) => [`tap apple${where}`, "expect text Only a snack"]),
    ...buttons.flatMap((name) => [`press ${name}`, `expect text Button ${name}`]),
    ...expectOutputs(outputs, "off"),
    "",
    `tap key${onEachReader[0]}`,
    "expect wins 1",
    ...expectOutputs(outputs, "on"),
    "expect text You found it!",
    "wait 5000",
    ...expectOutputs(outputs, "off"),
  ];
  return `${lines.join("\n")}\n`;
}

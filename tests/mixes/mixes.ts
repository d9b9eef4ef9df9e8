/** Generates machines: every mix of the shipped parts, each with a pin map if its pins fit a chip. */

import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { PinMap } from "../../hardware/boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../../hardware/parts/index.js";
import { CHIPS } from "../../hardware/pin-rules/chips.js";
import { mapEntries, namingOf } from "../../hardware/pin-rules/pin-uses.js";
import { pinWarnings } from "../../hardware/pin-rules/pin-warnings.js";
import { wiringProblems } from "../../hardware/pin-rules/wiring-problems.js";
import { SeededRandom } from "../../hardware/virtual/random.js";
import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { filesFor, LINK } from "../../hosts/cli/game-template.js";
import { pinMapJson } from "../../hosts/cli/pin-map-file.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { SHIPPED_PARTS } from "../../modules/index.js";
import { defineGame } from "../../modules/machine/definition.js";
import type { PartName } from "../../modules/machine/parts.js";
import { createMachine } from "./any-parts.js";

export interface Mix {
  /** For a test's title. */
  readonly label: string;
  readonly parts: PartName[];
  readonly pinMap: PinMap;
}

export const MIX_NAME = "mix";
/** Those with names are left out, because they would make five times as many mixes. */
const PART_NAMES = SHIPPED_PARTS.map(({ name }) => name).filter((name) => !namingOf(name, SHIPPED_HARDWARE));
/** The roles that the fewest pins suit choose first. */
const ROLE_ORDER = ["analog", "hazard", "load", "pull-up", "output", "select", "input"];

const suitablePins = new Map<string, number[]>();

/** The pins that Cardware's own rules allow for a role, with no warning. */
function pinsFor(target: string, role: string) {
  const key = `${target} ${role}`;
  if (!suitablePins.has(key)) {
    const hardware = [{ name: "probe", pins: { pin: { role } } }] as never;
    const suits = (pin: number) => {
      const map = { ...bareMap(target), probe: { pin } };
      return wiringProblems(map, [], hardware).length === 0 && pinWarnings(map, hardware).length === 0;
    };
    suitablePins.set(key, CHIPS.get(target)!.pins.filter(suits));
  }
  return suitablePins.get(key)!;
}

function bareMap(target: string) {
  const { name, serial } = CHIPS.get(target)!;
  return { board: name, target, console: { port: 0, ...serial } };
}

/** Deals each signal a pin at random. It gives nothing if they run out. */
function wire(parts: string[], target: string, random: SeededRandom) {
  const usesSpi = SHIPPED_HARDWARE.some(({ name, spi }) => spi && parts.includes(name));
  const entries = [...mapEntries(SHIPPED_HARDWARE)].filter(
    ([key]) => parts.includes(key) || (key === "spi" && usesSpi),
  );
  const signals = entries
    .flatMap(([key, fields]) => Object.entries(fields).map(([field, needs]) => ({ key, field, ...needs })))
    .filter(({ role }) => role !== "option")
    .sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role));

  const map = bareMap(target);
  const taken = new Set<number>();
  for (const { key, field, role, length } of signals) {
    const free = role === "port" ? [2] : random.shuffled(pinsFor(target, role).filter((pin) => !taken.has(pin)));
    const pins = free.slice(0, length ?? 1);
    if (pins.length < (length ?? 1)) return undefined;
    if (role !== "port") for (const pin of pins) taken.add(pin);
    map[key] = { ...map[key], [field]: length ? pins : pins[0] };
  }
  return map as PinMap;
}

/** These parts in a random order, on random pins of whichever chip they fit. */
export function mixOf(parts: PartName[], seed = 1): Mix | undefined {
  const random = new SeededRandom(seed);
  const [pinMap] = random.shuffled([...CHIPS.keys()]).flatMap((target) => wire(parts, target, random) ?? []);
  const label = `${parts.join(" + ") || "no parts"} on the ${pinMap?.board}`;
  return pinMap && { label, parts: random.shuffled(parts), pinMap };
}

/** Every subset of the shipped parts. */
export const EVERY_SUBSET = Array.from({ length: 2 ** PART_NAMES.length }, (_, bits) =>
  PART_NAMES.filter((_name, index) => bits & (1 << index)),
);

export const EVERY_MIX = EVERY_SUBSET.flatMap((parts, index) => mixOf(parts, index) ?? []);

/** The same few for the same seed. */
export function someMixes(count: number, seed: number) {
  return new SeededRandom(seed).shuffled(EVERY_MIX).slice(0, count);
}

/** Between them they have every part: the two that need analog pins never fit together. */
export const LARGEST_MIXES = ["slot", "grid"].map((left) => mixOf(PART_NAMES.filter((name) => name !== left))!);

export function buildOf({ parts, pinMap }: Mix) {
  const game = defineGame({
    name: MIX_NAME,
    title: "Mix",
    howToPlay: ["Try each part."],
    parts,
    create: createMachine,
  });
  return makeBuild({ game, pinMap });
}

/** A scenario's lines that give each of a mix's inputs one thing to report. */
export function inputLines({ parts }: Mix) {
  const lines = {
    reader: ["card a classic uid=01020304", "tap a"],
    slot: ["insert 5", "remove"],
    grid: ["console ir-calibrate", "cover 7", "wait 1000"],
    button: ["press"],
    link: ["poll ask=now"],
  };
  return ["console poke", ...parts.flatMap((part) => lines[part] ?? [])];
}

/** The folder that `cardware new` would make, with the mix's game and pins in it. */
export function writeMix(folder: string, mix: Mix) {
  const machine = readFileSync(join(PACKAGE_ROOT, "tests", "mixes", "any-parts.ts"), "utf8");
  const files = {
    ...filesFor(MIX_NAME),
    "machine.ts": machine.replaceAll("../../modules/", "modules/"),
    "pins.json": pinMapJson(mix.pinMap),
    "game.scenario": [`game ${MIX_NAME}`, "wait 1000", ...inputLines(mix), "show", ""].join("\n"),
    "game.ts": `import { defineGame } from "modules/machine/definition.js";
import { createMachine } from "./machine.js";

export default defineGame({
  name: "${MIX_NAME}",
  title: "Mix",
  howToPlay: ["Try each part."],
  parts: ${JSON.stringify(mix.parts)},
  create: createMachine,
});
`,
  };
  mkdirSync(join(folder, "node_modules"), { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(folder, file), text);
  symlinkSync(PACKAGE_ROOT, join(folder, LINK), "junction");
  return folder;
}

/** A machine with four readers, two buttons and two outputs: put each object on its pedestal, and a lock opens. */

import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { defineGame } from "../../modules/machine/definition.js";
import { ScriptedBench, type ScriptedOptions } from "./scripted-bench.js";
import { createPedestals, NAMES } from "./pedestals-machine.js";

/** Two readers share a reset line, one has its own, and one has none. */
export const PEDESTALS_PINS = {
  board: "ESP32 DevKit",
  target: "esp32/nodemcu",
  console: { port: 0, transmit: 1, receive: 3 },
  spi: { port: 2, clock: 18, in: 19, out: 23 },
  matrix: { select: 4 },
  readers: {
    north: { select: 21, reset: 22 },
    east: { select: 5, reset: 22 },
    south: { select: 15, reset: 27 },
    west: { select: 14 },
  },
  buttons: { open: { pin: 13 }, light: { pin: 32 } },
  outputs: {
    lock: { pin: 25, active: "high", maxOnMs: 4000, restMs: 8000 },
    lamp: { pin: 26, active: "low", maxOnMs: 6000, restMs: 1000 },
  },
};

export const PEDESTALS = makeBuild({
  game: defineGame({
    name: "pedestals",
    title: "Pedestals",
    howToPlay: ["Put each object on its pedestal."],
    parts: ["matrix"],
    named: NAMES,
    create: createPedestals,
  }),
  pinMap: PEDESTALS_PINS,
});

export const OBJECT_LINES = [
  "card owl classic uid=01020301",
  "card fox classic uid=01020302",
  "card bee ntag uid=04020304050603",
  "card elk ntag uid=04020304050604",
];
export const SOLUTION = ["place owl on north", "place fox on east", "place bee on south", "place elk on west"];

/** A bench with the four objects beside it. `latest` has the drivers of its latest boot. */
export function pedestals(pins: object = {}, options: ScriptedOptions = {}) {
  const latest = {} as Parameters<typeof createPedestals>[0];
  const create = (parts) => createPedestals(Object.assign(latest, parts));
  const bench = new ScriptedBench(
    { game: { ...PEDESTALS.game, create }, pinMap: { ...PEDESTALS_PINS, ...pins } },
    options,
  );
  bench.do(...OBJECT_LINES);
  return { bench, latest };
}

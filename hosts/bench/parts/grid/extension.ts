import { gridHardware } from "../../../../hardware/parts/grid/hardware.js";
import { REFLECTANCE } from "../../../../hardware/virtual/optics/ir-board.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import type { Control, Panel } from "../../extension/panel.js";
import { silently, thenWait, type Action, type Verb } from "../../lines/verb.js";
import { readChoice, readNumber } from "../../lines/words.js";
import { Box, SLOT_NAMES, type Lie } from "./box.js";
import { GRID_FAULTS } from "./faults.js";
import { readIrLevels } from "./ir-levels.js";

const LAST_SENSOR = 47;
const MAX_WAVE_MS = 3_600_000;
const CALIBRATE = ["console ir-calibrate", "wait 1000"];

/** The card slots of a bench that has a grid. */
export function boxOf(bench: Bench): Box {
  return bench.stateOf(gridExtension);
}

function readIsDark(colour: string | undefined): boolean {
  return colour !== undefined && readChoice("colour", colour, ["dark", "pale"]) === "dark";
}

function readMove(slotWord: string, lie: Lie, colour: string | undefined): (bench: Bench) => void {
  const slot = readChoice("slot", slotWord, SLOT_NAMES);
  const dark = readIsDark(colour);
  return (bench) => boxOf(bench).move(slot, lie, dark);
}

function moveVerb(lie: Lie, usage = "SLOT"): Verb {
  return { usage, read: ([slot = "", colour]) => thenWait(readMove(slot, lie, colour)) };
}

function readCovering(sensorWord: string, reflectance: number): Action {
  const sensor = readNumber("SENSOR", sensorWord, 0, LAST_SENSOR);
  return silently(({ board }) => board.model(gridHardware).cover(sensor, reflectance));
}

export const gridExtension: PartExtension<Box> = {
  name: "grid",
  hardware: gridHardware,
  readModelOptions: readIrLevels,
  attach: ({ board }) => new Box(board.model(gridHardware)),
  faults: GRID_FAULTS,
  starterLines: () => [...CALIBRATE],
  refitLines: () => [...CALIBRATE],

  verbs: {
    // By the sensor's number, as the firmware knows it.
    cover: {
      usage: "SENSOR [dark]",
      read: ([sensor = "", colour]) => readCovering(sensor, readIsDark(colour) ? REFLECTANCE.dark : REFLECTANCE.pale),
    },
    uncover: { usage: "SENSOR", read: ([sensor = ""]) => readCovering(sensor, 0) },

    // By the slot's name, in the build guide's box.
    put: moveVerb("straight", "SLOT [dark]"),
    take: moveVerb("off"),
    turn: moveVerb("turned"),
    straighten: moveVerb("straight"),
    move: {
      usage: "SLOT off|straight|turned [dark]",
      read: ([slot = "", lie = "", colour]) =>
        silently(readMove(slot, readChoice("way to lie", lie, ["off", "straight", "turned"]), colour)),
    },
    wave: {
      usage: "SLOT MS",
      read([slotWord = "", msWord = ""]): Action {
        const slot = readChoice("slot", slotWord, SLOT_NAMES);
        const ms = readNumber("MS", msWord, 0, MAX_WAVE_MS);
        return thenWait((bench) => {
          boxOf(bench).setHand(slot, true);
          bench.advance(ms);
          boxOf(bench).setHand(slot, false);
        });
      },
    },
  },

  panel({ board }): Panel {
    const controls = board.model(gridHardware).sensors.map(({ reflectance }, sensor): Control => {
      const isCovered = reflectance > 0;
      return { label: String(sensor), line: `${isCovered ? "uncover" : "cover"} ${sensor}`, pressed: isCovered };
    });
    const covered = controls.filter(({ pressed }) => pressed).length;
    const columns = board.pinsOf(gridHardware).columns.length;
    return { title: "IR sensors", status: `${covered} of ${controls.length} covered`, controls, columns };
  },
};

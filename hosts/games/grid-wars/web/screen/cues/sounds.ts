import type { Verb } from "../../../../../../games/grid-wars/rules/language/verbs.js";
import type { Cue } from "../../../../../../games/grid-wars/station/view.js";

/** Times are in seconds. For noise, the pitch is the middle of its band. */
export interface Note {
  readonly wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  readonly hz: number;
  readonly toHz?: number;
  readonly at: number;
  readonly length: number;
  readonly gain: number;
}

function run(wave: Note["wave"], pitches: number[], shape: Omit<Note, "wave" | "hz"> & { step: number }): Note[] {
  return pitches.map((hz, index) => ({ ...shape, wave, hz, at: shape.at + index * shape.step }));
}

function thud(at: number): Note[] {
  return [
    { wave: "sine", hz: 170, toHz: 42, at, length: 0.4, gain: 0.8 },
    { wave: "noise", hz: 1500, toHz: 160, at, length: 0.35, gain: 0.7 },
  ];
}

/** Blows are timed to land with their animations: a spell's at 0.4 s, a clash's at 0.8 s. */
const SOUNDS: Readonly<Record<Exclude<Cue["type"], "effect"> | Verb, readonly Note[]>> = {
  scanned: run("sine", [988, 1480], { at: 0, step: 0.07, length: 0.2, gain: 0.25 }),
  refused: run("square", [185, 139], { at: 0, step: 0.14, length: 0.2, gain: 0.12 }),
  undone: [{ wave: "triangle", hz: 740, toHz: 280, at: 0, length: 0.3, gain: 0.35 }],
  summoned: [
    { wave: "sine", hz: 130, toHz: 60, at: 0, length: 0.3, gain: 0.7 },
    ...run("triangle", [294, 440], { at: 0.05, step: 0.05, length: 0.5, gain: 0.2 }),
  ],
  turn: run("triangle", [294, 392, 587], { at: 0, step: 0.11, length: 0.7, gain: 0.25 }),
  won: [
    ...run("sawtooth", [294, 440, 392, 494, 587], { at: 0, step: 0.16, length: 0.3, gain: 0.1 }),
    ...run("triangle", [196, 392, 494, 587, 784], { at: 0.85, step: 0.02, length: 2, gain: 0.16 }),
  ],
  clash: [
    { wave: "noise", hz: 300, toHz: 2600, at: 0.5, length: 0.35, gain: 0.4 },
    ...thud(0.8),
    ...run("square", [1245, 1790, 2630], { at: 0.8, step: 0.008, length: 0.5, gain: 0.05 }),
  ],
  damage: [{ wave: "sawtooth", hz: 1100, toHz: 140, at: 0, length: 0.5, gain: 0.18 }, ...thud(0.4)],
  heal: run("sine", [523, 659, 784, 1047, 1319], { at: 0.1, step: 0.1, length: 0.8, gain: 0.18 }),
  attack: [
    { wave: "noise", hz: 2200, toHz: 7000, at: 0.1, length: 0.35, gain: 0.4 },
    ...run("sawtooth", [147, 220, 294], { at: 0.4, step: 0.06, length: 0.55, gain: 0.12 }),
  ],
  health: [
    { wave: "triangle", hz: 110, toHz: 220, at: 0, length: 0.6, gain: 0.4 },
    ...run("sine", [220, 330, 554], { at: 0.4, step: 0, length: 1, gain: 0.22 }),
  ],
  ready: [
    { wave: "square", hz: 330, toHz: 1760, at: 0.15, length: 0.28, gain: 0.08 },
    ...run("triangle", [1760, 1319, 1760, 2349], { at: 0.4, step: 0.06, length: 0.16, gain: 0.2 }),
  ],
  destroy: [{ wave: "square", hz: 220, toHz: 40, at: 0.1, length: 0.8, gain: 0.14 }, ...thud(0.4)],
  freeze: run("sine", [2637, 2093, 1760, 1319], { at: 0.3, step: 0.08, length: 0.6, gain: 0.14 }),
  give: run("triangle", [392, 494, 740], { at: 0.3, step: 0.09, length: 0.6, gain: 0.22 }),
  mana: run("sine", [880, 1760], { at: 0.4, step: 0.1, length: 0.5, gain: 0.2 }),
  draw: [{ wave: "noise", hz: 900, toHz: 4200, at: 0.3, length: 0.25, gain: 0.4 }],
};

export function soundOf(cue: Cue): readonly Note[] {
  return SOUNDS[cue.type === "effect" ? cue.verb : cue.type];
}

/** One note of a tune, or a rest. */
export interface Note {
  /** The pitch. 0 is a rest. */
  readonly hz: number;
  /** How long it lasts. */
  readonly ms: number;
}

/** Notes, in the order in which they are played. */
export type Tune = readonly Note[];

/** Each letter's index is its number of semitones above C. */
const SCALE = "C D EF G A B";

/** Reads notes such as `C5:120 -:40 F#5:200 Bb4:80`: a pitch, or `-` for a rest, and a length in milliseconds. */
export function tune(notation: string): Tune {
  return Object.freeze(notation.trim().split(/\s+/).map(readNote));
}

function semitonesFor(accidental: string): number {
  if (accidental === "") return 0;
  return "#♯".includes(accidental) ? 1 : -1;
}

function readNote(text: string): Note {
  const [, letter, accidental = "", octave, ms] = /^(?:([A-G])([#♯b♭]?)([1-8])|-):(\d+)$/.exec(text) ?? [];
  if (!ms) throw new RangeError(`"${text}" is not a note: write it as C5:120, F#4:80, Bb4:80 or -:40`);
  if (!letter) return Object.freeze({ hz: 0, ms: Number(ms) });
  const semitonesAboveA4 = SCALE.indexOf(letter) + semitonesFor(accidental) - 9 + (Number(octave) - 4) * 12;
  return Object.freeze({ hz: Math.round(440 * 2 ** (semitonesAboveA4 / 12)), ms: Number(ms) });
}

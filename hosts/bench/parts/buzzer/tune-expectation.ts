import type { Bench } from "../../bench.js";
import { watchUntil, type Expectation } from "../../lines/expectations.js";
import { LineError, quoted, shown } from "../../lines/words.js";
import { TUNE_GAP_MS, type HeardNote, type Listener } from "./listener.js";

/** With flats, because `#` starts a comment in a scenario. */
const NAMES = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"];
const A4_SEMITONE = 4 * 12 + 9;
const ACCIDENTALS: Readonly<Record<string, number>> = { "#": 1, "♯": 1, b: -1, "♭": -1 };
const MAX_WAIT_MS = 60_000;
/** Timers run late, so a note's length may be this far out. */
const TOLERANCE_MS = 10;
const MAX_SHOWN_LENGTH = 200;

interface WrittenNote {
  /** Counted from C0. */
  readonly semitone: number;
  readonly ms: number | undefined;
}

/** Reads a note as `tune` does, but its length may be left out. A rest gives `undefined`. */
function readNote(word: string): WrittenNote | undefined {
  if (/^-(:\d+)?$/.test(word)) return undefined;
  const [, letter, accidental = "", octave, ms] = /^([A-Ga-g])([#♯b♭]?)([1-8])(?::(\d+))?$/.exec(word) ?? [];
  if (letter === undefined) {
    const advice = 'write it as C5, Bb4 or C5:120, and put a sharp in quotes, "F#5", because # starts a comment';
    throw new LineError(`${quoted(word)} is not a note: ${advice}`);
  }
  const semitone = 12 * Number(octave) + NAMES.indexOf(letter.toUpperCase()) + (ACCIDENTALS[accidental] ?? 0);
  return { semitone, ms: ms === undefined ? undefined : Number(ms) };
}

/** A pitch that is repeated with no rest between sounds as one note, so it is read as one. */
function readTune(words: readonly string[]): WrittenNote[] {
  const notes: WrittenNote[] = [];
  let previous: WrittenNote | undefined;
  for (const word of words) {
    let note = readNote(word);
    if (note && previous?.semitone === note.semitone && previous.ms !== undefined && note.ms !== undefined) {
      note = { semitone: note.semitone, ms: previous.ms + note.ms };
      notes.pop();
    }
    if (note) notes.push(note);
    previous = note;
  }
  return notes;
}

const semitoneOf = ({ hz }: HeardNote): number => A4_SEMITONE + Math.round(12 * Math.log2(hz / 440));

function matches(heard: HeardNote | undefined, { semitone, ms }: WrittenNote): boolean {
  if (!heard || semitoneOf(heard) !== semitone) return false;
  return ms === undefined || Math.abs(heard.toMs - heard.fromMs - ms) <= TOLERANCE_MS;
}

function describe(note: HeardNote): string {
  const semitone = semitoneOf(note);
  const length = note.toMs === Infinity ? "" : `:${Math.round(note.toMs - note.fromMs)}`;
  return `${NAMES[semitone % 12] ?? ""}${Math.floor(semitone / 12)}${length}`;
}

/** `expect tune NOTES`, or `expect tune none` */
export function expectTune(listenerOf: (bench: Bench) => Listener): Expectation {
  return (path, words) => {
    if (path.length > 0) throw new LineError("write this line as: expect tune NOTES");
    const notation = words.join(" ").trim();
    const expected = notation.toLowerCase() === "none" ? [] : readTune(notation.split(/\s+/));
    return (bench) => {
      const notes = (): HeardNote[] => listenerOf(bench).notesOf(bench.lastLine);
      watchUntil(bench, () => bench.nowMs - (notes().at(-1)?.toMs ?? -Infinity) >= TUNE_GAP_MS, MAX_WAIT_MS);
      const heard = notes();
      if (heard.length === expected.length && expected.every((note, index) => matches(heard[index], note))) return;
      const played = shown(heard.map(describe).join(" ") || "none", MAX_SHOWN_LENGTH);
      throw new LineError(`expected the tune ${shown(notation, MAX_SHOWN_LENGTH)}, but the buzzer played ${played}`);
    };
  };
}

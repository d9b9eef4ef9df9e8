import type { Piezo } from "../../../../hardware/virtual/piezo.js";
import type { Span } from "../../bench.js";
import { belongsTo, remember } from "../../lines/expectations.js";

/** A note that the buzzer sounded. Its `toMs` is `Infinity` while it lasts. */
export interface HeardNote extends Span {
  readonly hz: number;
}

/** Silence for this long ends a tune. */
export const TUNE_GAP_MS = 500;
/** Anything shorter is the click of a change of pitch. */
const MIN_NOTE_MS = 2;
const MAX_NOTES = 512;

/** Listens to the buzzer's model. */
export class Listener {
  readonly #notes: { hz: number; fromMs: number; toMs: number }[] = [];

  constructor(piezo: Piezo) {
    piezo.listen(({ hz }, atMs) => {
      const last = this.#notes.at(-1);
      if (last?.toMs === Infinity) {
        if (last.hz === hz) return;
        last.toMs = atMs;
        if (atMs - last.fromMs < MIN_NOTE_MS) this.#notes.pop();
      }
      if (hz > 0) remember(this.#notes, { hz, fromMs: atMs, toMs: Infinity }, MAX_NOTES);
    });
  }

  /** The notes that began during a line or were sounding at its end, and those that carried their tune on. */
  notesOf(line: Span): HeardNote[] {
    const heard: HeardNote[] = [];
    for (const note of this.#notes) {
      const carriesOn = note.fromMs - (heard.at(-1)?.toMs ?? -Infinity) < TUNE_GAP_MS;
      if (carriesOn || belongsTo(line, note)) heard.push(note);
    }
    return heard;
  }
}

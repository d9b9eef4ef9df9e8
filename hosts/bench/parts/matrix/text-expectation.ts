import { missingCharacters } from "../../../../modules/matrix/font.js";
import type { Bench, Span } from "../../bench.js";
import { watchUntil, type Expectation } from "../../lines/expectations.js";
import { LineError, quoted, shown } from "../../lines/words.js";
import { isDark, MAX_SCROLL_PAUSE_MS, type MatrixWatcher, type Sight } from "./matrix-watcher.js";
import { asRead, readDots } from "./read-dots.js";

/** The wait for a text ends when the dots have stood for this long, when a text comes round again, or at the limit. */
const MAX_STILL_MS = 5000;
const MAX_WAIT_MS = 120_000;
const MAX_LENGTH = 200;
const MAX_QUOTED_TEXTS = 5;

/** A whole text that was read off the matrix. */
interface Reading extends Span {
  readonly text: string;
  /** It came in pages, so it is not known where its spaces are. */
  readonly paged: boolean;
  /** It scrolled or was paged, and darkness followed. */
  readonly passed: boolean;
}

/** Every whole text among these sights. One that scrolls is whole only if it was not cut short. */
function readingsOf(sights: readonly Sight[]): Reading[] {
  const readings: Reading[] = [];
  let pages: Reading[] = [];
  sights.forEach(({ fromMs, toMs, columns, scrolled }, index) => {
    const text = readDots(columns);
    const next = sights[index + 1];
    const endsDark = next !== undefined && isDark(next.columns);
    const isPage = text !== undefined && !scrolled && toMs - fromMs >= MAX_SCROLL_PAUSE_MS;
    const reading = { fromMs, toMs, text: text ?? "", paged: false, passed: scrolled };
    if (isPage || (text !== undefined && scrolled && endsDark)) readings.push(reading);

    pages = isPage ? [...pages, reading] : [];
    if (!endsDark) return;
    // Nothing marks a text's first page, so each may be it.
    pages.slice(0, -1).forEach((first, start) => {
      const texts = pages.slice(start).map((page) => page.text);
      readings.push({ fromMs: first.fromMs, toMs, text: texts.join(" "), paged: true, passed: start === 0 });
    });
  });
  return readings;
}

/** Those that began during the line before or since, or that were still showing when it ended. */
function recentReadings({ lastLine, nowMs }: Bench, watcher: MatrixWatcher): Reading[] {
  const soFar = watcher.sights.map((sight) => ({ ...sight, toMs: Math.min(sight.toMs, nowMs + 1) }));
  return readingsOf(soFar).filter(({ fromMs, toMs }) => fromMs >= lastLine.fromMs || toMs > lastLine.toMs);
}

function matches({ text, paged }: Reading, expected: string): boolean {
  const plain = (each: string): string => (paged ? each.replaceAll(" ", "") : each).toLowerCase();
  return plain(text) === plain(expected);
}

/** Whether a text has gone by three times, and so is all that there is to see. */
function goesRound(readings: readonly Reading[], sinceMs: number): boolean {
  const texts = readings.filter(({ passed, toMs }) => passed && toMs > sinceMs).map(({ text }) => text);
  return texts.filter((text) => text === texts.at(-1)).length >= 3;
}

function describe(readings: readonly Reading[]): string {
  const passed = readings.filter((reading) => reading.passed);
  const isPartOf = (part: Span, whole: Span): boolean => part.fromMs >= whole.fromMs && part.toMs <= whole.toMs;
  const whole = readings.filter((reading) => reading.passed || !passed.some((text) => isPartOf(reading, text)));
  const texts = [...new Set(whole.map(({ text }) => JSON.stringify(shown(text, MAX_LENGTH))))];
  return texts.slice(0, MAX_QUOTED_TEXTS).join(", then ") || "no text";
}

/** `expect text WORDS` */
export function expectText(watcherOf: (bench: Bench) => MatrixWatcher): Expectation {
  return (path, words) => {
    const text = words.join(" ");
    if (text.length > MAX_LENGTH) throw new LineError(`a text to expect has at most ${MAX_LENGTH} characters`);
    const [missing] = missingCharacters(text);
    if (missing !== undefined) throw new LineError(`the matrix's font has no ${quoted(missing)}, so it shows a box`);
    const expected = asRead(text);
    if (path.length > 0 || expected === undefined) throw new LineError("write this line as: expect text WORDS");

    return (bench) => {
      const watcher = watcherOf(bench);
      const startMs = bench.nowMs;
      let readings: Reading[] = [];
      const isShown = (): boolean => readings.some((reading) => matches(reading, expected));
      const isOver = (): boolean => {
        readings = recentReadings(bench, watcher);
        const isStill = Math.min(watcher.stillMs, bench.nowMs - startMs) >= MAX_STILL_MS;
        return isShown() || isStill || goesRound(readings, startMs);
      };
      watchUntil(bench, isOver, MAX_WAIT_MS);
      if (isShown()) return;
      const wanted = JSON.stringify(shown(text, MAX_LENGTH));
      throw new LineError(`expected the text ${wanted}, but the matrix showed ${describe(readings)}`);
    };
  };
}

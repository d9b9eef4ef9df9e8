import type { Bench, Span } from "../bench.js";

/**
 * Reads an `expect` line for something that takes time to see or hear, such as a tune. `path` is what follows the
 * field's name, split at its dots. It throws a `LineError` for words that it cannot understand, and so does the check
 * that it returns, if that fails. The check may let time pass.
 */
export interface Expectation {
  (path: readonly string[], words: readonly string[]): (bench: Bench) => void;
  /** It is for the dotted paths inside a field that its own part shows. Otherwise a field of that name comes first. */
  readonly refinesField?: boolean;
}

export type Expectations = Readonly<Record<string, Expectation>>;

/** How often `watchUntil` looks. What it looks at is a record, so nothing is missed in between. */
const GLANCE_MS = 100;

/** Whether something began during the line before, or was still going on when that line ended. */
export function belongsTo(line: Span, { fromMs, toMs }: Span): boolean {
  return fromMs <= line.toMs && (fromMs >= line.fromMs || toMs > line.toMs);
}

/** Lets time pass until `isOver`, but for no longer than `maxMs`. */
export function watchUntil(bench: Bench, isOver: () => boolean, maxMs: number): void {
  for (let waitedMs = 0; waitedMs < maxMs && !isOver(); waitedMs += GLANCE_MS) bench.advance(GLANCE_MS);
}

/** Adds to a log that keeps only its latest entries. */
export function remember<Entry>(log: Entry[], entry: Entry, maxEntries: number): void {
  if (log.push(entry) > maxEntries) log.shift();
}

import type { Json } from "../../../modules/machine/definition.js";
import type { PartNames } from "../../../modules/machine/parts.js";
import type { Bench } from "../bench.js";
import type { CardNames } from "./card-names.js";

/** What a line does when it runs. What it returns is printed, as one line of JSON. */
export type Action = (bench: Bench) => Json | undefined;

/** What the lines so far have established, for checking the next one before anything runs. */
export interface Context {
  /** The fields that `expect` can name. */
  readonly fields: readonly string[];
  readonly cardNames: CardNames;
  /** What the game calls its readers, buttons and outputs. */
  readonly named: PartNames;
}

/** The first word of a scenario line, and how to read the rest. */
export interface Verb {
  /** The words after the verb. `[THIS]` is optional, and `...` allows any number. */
  readonly usage: string;
  /** Takes the rest of the line as one word, just as it was typed. */
  readonly verbatim?: boolean;
  /** It only looks, as `show` does, so a later `expect` still judges what the line before it brought about. */
  readonly onlyLooks?: boolean;
  /** Throws a `LineError` for words that it cannot understand. A whole file is read before any of it runs. */
  read(words: readonly string[], context: Context): Action;
}

export type Verbs = Readonly<Record<string, Verb>>;

/** How long a line that acts as a hand does then waits, so that the machine can answer. */
const SETTLING_MS = 1000;

/** An action that prints nothing. */
export function silently(act: (bench: Bench) => unknown): Action {
  return (bench) => void act(bench);
}

/** An action that prints nothing, and then lets a second pass. */
export function thenWait(act: (bench: Bench) => unknown): Action {
  return silently((bench) => {
    act(bench);
    bench.advance(SETTLING_MS);
  });
}

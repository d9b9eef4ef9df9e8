import type { Json } from "../../../modules/machine/definition.js";
import type { PartName } from "../../../modules/machine/parts.js";
import type { Bench } from "../bench.js";
import type { CardNames } from "./card-names.js";

/** What a line does when it runs. What it returns is printed, as one line of JSON. */
export type Action = (bench: Bench) => Json | undefined;

/** What the lines so far have established, for checking the next one before anything runs. */
export interface Context {
  readonly gameName: string;
  readonly parts: readonly PartName[];
  readonly fields: readonly string[];
  readonly cardNames: CardNames;
}

export interface Verb {
  /** The words after the verb. `[THIS]` is optional, and `...` allows any number. */
  readonly usage: string;
  readonly needs?: PartName;
  /** Takes the rest of the line as one word, just as it was typed. */
  readonly verbatim?: boolean;
  read(words: readonly string[], context: Context): Action;
}

/** An action that prints nothing. */
export function silently(act: (bench: Bench) => unknown): Action {
  return (bench) => void act(bench);
}

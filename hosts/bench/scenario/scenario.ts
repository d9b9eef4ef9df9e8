import { Bench, type BenchOptions } from "../bench.js";
import type { Build } from "../extension/build.js";
import { Options } from "../lines/options.js";
import type { Action, Context } from "../lines/verb.js";
import { LineError, readEntry, splitVerb, splitWords, withoutComment } from "../lines/words.js";
import { contextFor } from "./context.js";
import { Vocabulary } from "./vocabulary.js";

export class ScenarioError extends Error {
  readonly line: number;

  constructor(line: number, message: string, options?: ErrorOptions) {
    super(message, options);
    this.line = line;
  }
}

interface Line {
  readonly number: number;
  readonly text: string;
}

/** Does `work`, and gives whatever it throws the line's number. */
function at<Result>({ number }: Line, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof LineError) throw new ScenarioError(number, error.message);
    const cause = error instanceof Error ? error.message : String(error);
    throw new ScenarioError(number, `the firmware crashed: ${cause}`, { cause: error });
  }
}

const NO_LINE: Line = { number: 1, text: "" };

/** The lines that say something, without their comments. */
function linesOf(source: string): Line[] {
  // `trim` also removes a byte-order mark.
  const read = (text: string, index: number): Line => ({ number: index + 1, text: withoutComment(text).trim() });
  return source
    .split(/\r\n|\r|\n/)
    .map(read)
    .filter(({ text }) => text !== "");
}

/** The game that a scenario is for. Throws a `ScenarioError` if its first line names none of these. */
export function buildNamedIn(source: string, builds: readonly Build[]): Build {
  const [first = NO_LINE] = linesOf(source);
  return at(first, () => readGameName(first.text, builds).build);
}

/** A scenario that has been read in full, and its machine, powered on. */
export class Scenario {
  readonly bench: Bench;
  readonly vocabulary: Vocabulary;
  readonly context: Context;
  readonly #steps: readonly { line: Line; action: Action }[];

  /** Throws a `ScenarioError` for the first line that cannot be understood. */
  constructor(source: string, builds: readonly Build[], options: BenchOptions = {}) {
    const [first = NO_LINE, ...lines] = linesOf(source);
    const { build, lineOptions } = at(first, () => readGameLine(first.text, builds));
    this.vocabulary = at(first, () => new Vocabulary(build));
    this.bench = at(first, () => new Bench(build, { ...options, ...lineOptions }));
    this.context = contextFor(this.bench);
    this.#steps = lines.map((line) => ({ line, action: at(line, () => this.readLine(line.text)) }));
  }

  /** Understands one more line. Throws a `LineError` if it cannot. */
  readLine(text: string): Action {
    return this.vocabulary.readLine(text, this.context);
  }

  /** Throws a `ScenarioError` at the first failed expectation, or if the firmware crashes. */
  run(print: (json: string) => void): void {
    for (const { line, action } of this.#steps) {
      const output = at(line, () => action(this.bench));
      if (output !== undefined) print(JSON.stringify(output));
    }
  }
}

/** A `game` line's game, and the words that follow its name. */
function readGameName(line: string, builds: readonly Build[]): { build: Build; words: string[] } {
  const [verb, rest] = splitVerb(line);
  const byName = Object.fromEntries(builds.map((build) => [build.game.name, build]));
  if (verb !== "game") {
    throw new LineError(`a scenario starts with a game line, such as: game ${Object.keys(byName)[0] ?? "NAME"}`);
  }
  const [name, ...words] = splitWords(rest);
  if (name === undefined) throw new LineError("write this line as: game NAME [seed=N] [clock=MS]");
  return { build: readEntry("game", name, byName), words };
}

function readGameLine(line: string, builds: readonly Build[]): { build: Build; lineOptions: BenchOptions } {
  const { build, words } = readGameName(line, builds);
  const options = new Options(words);
  const seed = options.number("seed", 1, -(2 ** 31), 2 ** 32 - 1);
  const startTicks = options.number("clock", 0, -(2 ** 31), 2 ** 32 - 1);
  const partsSeed = options.optionalNumber("parts", 0, 2 ** 32 - 1);
  const modelOptions: Record<string, unknown> = {};
  for (const part of build.parts) {
    if (build.extensions.includes(part)) modelOptions[part.name] = part.readModelOptions?.(options);
  }
  options.finish();
  return { build, lineOptions: { seed, partsSeed, startTicks, modelOptions } };
}

import type { Build } from "../extension/build.js";
import type { BenchExtension } from "../extension/extension.js";
import { UNTIL_CLEARED, type Faults } from "../lines/fault.js";
import { Options } from "../lines/options.js";
import { silently, type Action, type Context, type Verb, type Verbs } from "../lines/verb.js";
import { checkWordCount, LineError, readEntry, splitVerb, splitWords } from "../lines/words.js";
import { BOARD_FAULTS } from "./board-faults.js";
import { expectVerb } from "./expectation.js";
import { PACE_FAULTS } from "./pace-faults.js";
import { MACHINE_VERBS } from "./machine-verbs.js";

/** The lines and the faults that one build understands: those of every machine, and those of its extensions. */
export class Vocabulary {
  readonly verbs: Verbs;
  readonly faults: Faults;
  readonly #build: Build;
  /** With those that need the parts wired another way. */
  readonly #faultsOfParts: Faults;

  constructor(build: Build) {
    this.#build = build;
    const fault: Verb = { usage: "NAME [key=value ...]", read: (words) => this.#readFault(words) };
    const expect = expectVerb(
      merged(
        "field",
        build.used.map(({ expectations }) => expectations),
      ),
    );
    this.verbs = merged("line", [{ ...MACHINE_VERBS, expect, fault }, ...build.used.map(({ verbs }) => verbs)]);
    this.#faultsOfParts = merged("fault", [BOARD_FAULTS, PACE_FAULTS, ...build.used.map(({ faults }) => faults)]);
    const possible = Object.entries(this.#faultsOfParts).filter(([, each]) => !each.lacks?.(build.pinMap));
    this.faults = Object.fromEntries(possible);
  }

  /** Understands a trimmed line with no comment, other than the `game` line. */
  readLine(line: string, context: Context): Action {
    const [name, rest] = splitVerb(line);
    if (name === "game") throw new LineError("a scenario has one game line, and it comes first");
    const lacking = Object.hasOwn(this.verbs, name) ? "" : this.#partsWith(({ verbs }) => verbs, name);
    if (lacking) throw new LineError(`${name} needs a ${lacking}, and ${this.#build.game.name} has none`);

    const verb = readEntry("action", name, this.verbs);
    const words = verb.verbatim ? [rest] : splitWords(rest);
    checkWordCount(name, verb.usage, words);
    const action = verb.read(words, context);
    return verb.onlyLooks ? action : timed(action);
  }

  #readFault([word = "", ...words]: readonly string[]): Action {
    const name = word.toLowerCase();
    const lacking = Object.hasOwn(this.#faultsOfParts, name)
      ? this.#faultsOfParts[name]?.lacks?.(this.#build.pinMap)
      : this.#partsWith(({ faults }) => faults, name);
    if (lacking) throw new LineError(`${this.#build.game.name} has no ${lacking}`);

    const ownWords = words.filter((option) => option.toLowerCase() !== UNTIL_CLEARED);
    const untilCleared = ownWords.length < words.length;
    const options = new Options(ownWords);
    const inject = readEntry("fault", word, this.faults).prepare(options, this.#build.game.named);
    options.finish();
    const cause = { description: describeFault(name, options, untilCleared), untilCleared };
    return silently((bench) => bench.faults.inject(cause, () => inject(bench)));
  }

  /** The names of the parts that would bring a line or a fault, joined by "or". */
  #partsWith(entriesOf: (extension: BenchExtension) => object | undefined, name: string): string {
    const parts = this.#build.parts.filter((part) => Object.hasOwn(entriesOf(part) ?? {}, name));
    const names = parts.map((part) => part.name);
    // Where one reader would do, there is no need to mention several.
    const simplest = parts.filter(({ hardware }) => !names.includes(hardware?.named?.insteadOf ?? ""));
    return simplest.map((part) => part.name).join(" or ");
  }
}

/** Notes on the bench when an action began and ended. */
function timed(action: Action): Action {
  return (bench) => {
    const fromMs = bench.nowMs;
    const output = action(bench);
    bench.lastLine = { fromMs, toMs: bench.nowMs };
    return output;
  };
}

/** A fault's name, and the value of each option that has a say. */
function describeFault(name: string, { asked }: Options, untilCleared: boolean): string {
  const options = asked.filter(({ value, isDuration }) => value !== undefined && !(isDuration && untilCleared));
  return [name, ...options.map(({ key, value }) => `${key}=${value}`)].join(" ");
}

/** Two extensions may share an entry, but may not give one name two meanings. */
function merged<Entry>(
  what: string,
  lists: readonly (Readonly<Record<string, Entry>> | undefined)[],
): Record<string, Entry> {
  const entries = new Map<string, Entry>();
  for (const [name, entry] of lists.flatMap((list) => Object.entries(list ?? {}))) {
    if ((entries.get(name) ?? entry) !== entry) {
      throw new LineError(`this machine already has a ${what} called "${name}"; give your own another name`);
    }
    entries.set(name, entry);
  }
  return Object.fromEntries(entries);
}

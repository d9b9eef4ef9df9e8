import { StorageError } from "../storage/record.js";

/** Thrown by a command that cannot do what was typed. The console shows the message. */
export class CommandError extends Error {}

/** One command of the service console. */
export interface Command {
  /** The word that runs it, in lower case. */
  readonly name: string;
  /** The arguments, as `help` shows them: `DECK` is required and `[NAME]` is not. */
  readonly usage?: string;
  /** One line for `help`. */
  readonly summary: string;
  /** Gets the words after the name, in lower case, and returns the lines of the reply. A long one can be a generator. */
  run(words: readonly string[]): Iterable<string>;
}

/** The commands that a console knows. Any game can add its own. */
export class Commands {
  readonly #commands: Command[] = [];
  readonly #defaults: Command[] = [];

  /** Starts with only `help`. */
  constructor() {
    this.add({ name: "help", summary: "List the commands", run: () => this.#help() });
  }

  /** Adds a command. Throws if its name is taken. */
  add(command: Command): void {
    if (this.#find(command.name)) throw new RangeError(`There is already a console command called ${command.name}`);
    this.#commands.push(command);
  }

  /**
   * Adds a command that gives way to any other of its name, because games may have been using that name for their own.
   *
   * @internal
   */
  addDefault(command: Command): void {
    this.#defaults.push(command);
  }

  /**
   * Removes every command but `help`.
   *
   * @internal
   */
  clear(): void {
    this.#commands.length = 1;
    this.#defaults.length = 0;
  }

  /** Runs one typed line, and returns the reply. A `CommandError` or `StorageError` becomes an `error:` line. */
  run(line: string): Iterable<string> {
    const [name = "", ...words] = line.trim().toLowerCase().split(/\s+/);
    if (!name || name.startsWith("#")) return [];
    try {
      const command = this.#all().find((each) => each.name === name);
      if (!command) throw new CommandError(`unknown command "${name}"; type help for the list`);
      const parameters = command.usage?.split(" ") ?? [];
      const required = parameters.filter((parameter) => !parameter.startsWith("[")).length;
      if (words.length < required || words.length > parameters.length) {
        throw new CommandError(`usage: ${synopsis(command)}`);
      }
      return command.run(words);
    } catch (error) {
      if (!(error instanceof CommandError || error instanceof StorageError)) throw error;
      return [`error: ${error.message}`];
    }
  }

  #find(name: string): Command | undefined {
    return this.#commands.find((command) => command.name === name);
  }

  #all(): Command[] {
    return [...this.#commands, ...this.#defaults.filter(({ name }) => !this.#find(name))];
  }

  #help(): string[] {
    return this.#all().map((command) => `${synopsis(command).padEnd(26)}${command.summary}`);
  }
}

function synopsis({ name, usage }: Command): string {
  return usage ? `${name} ${usage}` : name;
}

/** Parses a command's argument as a whole number from `min` to `max`, or throws a `CommandError` that names it. */
export function wholeNumber(name: string, word: string | undefined, min: number, max: number): number {
  const value = /^\d+$/.test(word ?? "") ? Number(word) : NaN;
  if (value >= min && value <= max) return value;
  throw new CommandError(`${name} must be a whole number from ${min} to ${max}, not "${word ?? ""}"`);
}

import { SeededRandom } from "../../../hardware/virtual/random.js";
import type { Bench, BenchOptions } from "../bench.js";
import type { Build } from "../extension/build.js";
import type { Faults } from "../lines/fault.js";
import { asWord } from "../lines/words.js";
import { MAX_WAIT_MS } from "../scenario/machine-verbs.js";
import { Scenario, ScenarioError } from "../scenario/scenario.js";
import {
  decodeSavedTable,
  encodeSavedTable,
  PARTS_SEEDS,
  savedRevision,
  SavedTableError,
  setupLines,
} from "./saved-table.js";

export interface SessionOptions extends Pick<BenchOptions, "onCrash"> {
  seed: number;
  /** From `saveIfChanged`. Without it, the table is new. */
  saved?: string;
  /** Lines that every table of this game starts with, such as its card set. */
  prelude?: readonly string[];
}

/**
 * A simulator's hold on the bench. Every act is a scenario line, and is recorded with the time between, so the
 * recording replays exactly what happened.
 */
export class Session {
  readonly build: Build;
  readonly bench: Bench;
  /** For whatever happens at the table and not in the machine, such as a shuffle. */
  readonly random: SeededRandom;
  readonly #scenario: Scenario;
  readonly #lines: string[];
  readonly #partsSeed: number;
  #unrecordedMs = 0;
  #savedRevision = -1;

  /** Throws a `SavedTableError` if `saved` cannot be opened. */
  constructor(build: Build, { seed, saved, onCrash, prelude = [] }: SessionOptions) {
    this.build = build;
    this.random = new SeededRandom(~seed);
    const table = saved === undefined ? undefined : decodeSavedTable(build, saved);
    this.#partsSeed = table?.parts ?? new SeededRandom(seed).below(PARTS_SEEDS);
    const setup = table?.setup ?? this.#starterSetup(onCrash);
    const hasNewParts = table !== undefined && table.parts === undefined;
    const refit = hasNewParts ? build.used.flatMap((extension) => extension.refitLines?.() ?? []) : [];
    const opening = build.used.flatMap((extension) => extension.openingLines?.() ?? []);
    this.#lines = [this.#gameLine(seed), ...prelude, ...setup, ...opening, "power-cycle", ...refit];
    try {
      this.#scenario = new Scenario(this.#lines.join("\n"), [build], { onCrash });
    } catch (error) {
      const isInSetup = error instanceof ScenarioError && error.line > 1 + prelude.length;
      throw isInSetup ? new SavedTableError("it is damaged") : error;
    }
    this.bench = this.#scenario.bench;
    // The machine has booted once already, to be given its storage. That is not the user's to see.
    this.bench.terminal.lines.length = 0;
    this.#scenario.run(() => undefined);
  }

  /** The faults that this machine can have. */
  get faults(): Faults {
    return this.#scenario.vocabulary.faults;
  }

  /** Throws a `LineError`, and does nothing, if the line cannot be understood. */
  perform(line: string): void {
    const action = this.#scenario.readLine(line);
    this.#recordWait();
    this.#lines.push(line);
    action(this.bench);
  }

  advance(ms: number): void {
    if (this.#unrecordedMs + ms > MAX_WAIT_MS) this.#recordWait();
    this.#unrecordedMs += ms;
    this.bench.advance(ms);
  }

  /** Everything done so far, as a scenario that ends by expecting what the machine shows now. */
  scenario(): string {
    this.#recordWait();
    const expectations = Object.entries(this.bench.snapshot())
      .filter(([, value]) => typeof value !== "object" || value === null)
      .map(([field, value]) => `expect ${field} ${typeof value === "string" ? asWord(value) : JSON.stringify(value)}`);
    return [...this.#lines, ...expectations, "show", ""].join("\n");
  }

  /** The saved table, if it has changed since the last call. */
  saveIfChanged(): string | undefined {
    const revision = savedRevision(this.build, this.bench);
    if (revision === this.#savedRevision) return undefined;
    this.#savedRevision = revision;
    return encodeSavedTable({ parts: this.#partsSeed, setup: setupLines(this.build, this.bench) });
  }

  #recordWait(): void {
    if (this.#unrecordedMs > 0) this.#lines.push(`wait ${this.#unrecordedMs}`);
    this.#unrecordedMs = 0;
  }

  #gameLine(seed: number): string {
    return `game ${this.build.game.name} seed=${seed} parts=${this.#partsSeed}`;
  }

  /** A new table is prepared as a person would do it: on the new machine, whose storage and cards are then kept. */
  #starterSetup(onCrash: SessionOptions["onCrash"]): string[] {
    const { build, random } = this;
    const starters = build.extension?.starterLines ? [build.extension] : build.used;
    const lines = starters.flatMap((extension) => extension.starterLines?.(build.game, random) ?? []);
    if (lines.length === 0) return [];
    const scenario = new Scenario([this.#gameLine(random.below(2 ** 31)), ...lines].join("\n"), [build], { onCrash });
    scenario.run(() => undefined);
    return setupLines(build, scenario.bench);
  }
}

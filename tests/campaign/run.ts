import type { BenchOptions } from "../../hosts/bench/bench.js";
import type { Build } from "../../hosts/bench/extension/build.js";
import { contextFor } from "../../hosts/bench/scenario/context.js";
import type { Context } from "../../hosts/bench/lines/verb.js";
import type { Machine } from "../../modules/machine/definition.js";
import type { Parts } from "../../modules/machine/parts.js";
import { ScriptedBench } from "../support/scripted-bench.js";

export type Invariant = "exception" | "storage" | "card" | "tap" | "pump" | "output" | "recovery";

export class Violation extends Error {
  readonly invariant: Invariant;

  constructor(invariant: Invariant, message: string, options?: ErrorOptions) {
    super(message, options);
    this.invariant = invariant;
  }
}

export interface IrMillivolts {
  idle: number;
  card: number;
}

/** For a run on XS: a `boot` that charges each byte code, and the price. */
export interface Charging {
  boot: BenchOptions["boot"];
  usPerCode: number;
}

export type Tally = Record<string, number>;

/** One machine under a campaign. It is worked only by scenario lines, so that any run can be saved and replayed. */
export class Run {
  readonly bench: ScriptedBench;
  readonly lines: string[];
  readonly tally: Tally = {};
  /** On a processor that stays this many times slower, a player starts that much sooner to get an answer in time. */
  readonly slowness: number;
  /** Watchers add to these. */
  readonly onBoot: ((parts: Partial<Parts>) => void)[] = [];
  readonly beforeLine: ((line: string) => void)[] = [];
  readonly afterLine: ((line: string) => void)[] = [];
  /** Of the latest boot. */
  parts!: Partial<Parts>;
  machine!: Machine;
  readonly #context: Context;
  #violation: Violation | undefined;

  constructor(build: Build, seed: number, startTicks: number, levels?: IrMillivolts, charging?: Charging) {
    const { game } = build;
    this.slowness = charging?.usPerCode ?? 1;
    const create = (parts, services) => {
      this.parts = parts;
      this.machine = game.create(parts, services);
      for (const watch of this.onBoot) watch(parts);
      return this.machine;
    };
    const irOptions = levels ? ` ir-idle=${levels.idle} ir-card=${levels.card}` : "";
    const ir = levels && { idleVolts: levels.idle / 1000, cardVolts: levels.card / 1000 };
    this.lines = [`game ${game.name} seed=${seed} clock=${startTicks}${irOptions}`];
    this.bench = new ScriptedBench(
      { ...build, game: { ...game, create } },
      { seed, startTicks, boot: charging?.boot, modelOptions: { grid: ir } },
    );
    this.#context = contextFor(this.bench);
  }

  get nowMs() {
    return this.bench.board.clock.nowUs / 1000;
  }

  get stalledUntilMs() {
    return (this.bench.board.esp32?.processor.stalledUntilUs ?? 0) / 1000;
  }

  /** Calls `watch` now, and at every boot from now on. */
  watchParts(watch: (parts: Partial<Parts>) => void) {
    watch(this.parts);
    this.onBoot.push(watch);
  }

  /** Calls `watch` with each sample that the game takes from this part, or this one of several readers, in every boot. */
  watchSamples<Name extends "reader" | "slot">(
    name: Name,
    watch: (sample: NonNullable<ReturnType<Parts[Name]["sample"]>>) => void,
  ) {
    this.watchParts((parts) => {
      const driver = parts[name] ?? parts.readers[name];
      const sample = driver.sample.bind(driver);
      const value = () => {
        const taken = sample();
        if (taken) watch(taken as never);
        return taken;
      };
      Object.defineProperty(driver, "sample", { value });
    });
  }

  do(...lines: string[]) {
    for (const line of lines) {
      const action = this.bench.vocabulary.readLine(line, this.#context);
      this.lines.push(line);
      for (const watch of this.beforeLine) watch(line);
      try {
        action(this.bench);
      } catch (cause) {
        const invariant = line.startsWith("expect") ? "recovery" : "exception";
        throw new Violation(invariant, (cause as Error).message, { cause });
      }
      for (const watch of this.afterLine) watch(line);
      if (this.#violation) throw this.#violation;
    }
  }

  waitUntil(ms: number) {
    if (ms > this.nowMs) this.do(`wait ${Math.ceil(ms - this.nowMs)}`);
  }

  count(what: string, times = 1) {
    this.tally[what] = (this.tally[what] ?? 0) + times;
  }

  /** It can be called from inside the firmware, so the run stops only after the line. */
  require(holds: unknown, invariant: Invariant, describe: () => string) {
    if (!holds) this.#violation ??= new Violation(invariant, describe());
  }
}

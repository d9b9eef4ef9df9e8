import type { PinMap } from "../../../hardware/boards/pin-map.js";
import type { PartHardware } from "../../../hardware/parts/part-hardware.js";
import type { PartNames } from "../../../modules/machine/parts.js";
import type { Bench } from "../bench.js";
import type { Options } from "./options.js";

export type Injection = (bench: Bench) => void;

/** Something that can go wrong. `fault NAME` injects it, and takes no time. */
export interface Fault {
  /** One line, for the workbench's list. */
  readonly summary: string;
  /** For a fault that only some wirings can have: what this one lacks for it, if anything. */
  lacks?(map: PinMap): string | undefined;
  /** Reads the fault's `key=value` options, and returns the act of injecting it. `named` is the game's. */
  prepare(options: Options, named?: PartNames): Injection;
}

export type Faults = Readonly<Record<string, Fault>>;

/** On any `fault` line, this option takes the place of a duration. */
export const UNTIL_CLEARED = "until=cleared";

export const MAX_DURATION_MS = 86_400_000;
const MAX_COUNT = 1_000_000;

/** Reads the option `ms`, which is how long a fault that is held, or that changes a model, lasts. */
export function duration(options: Options, defaultMs: number): number {
  return options.number("ms", defaultMs, 1, MAX_DURATION_MS, { isDuration: true });
}

export function count(options: Options, key: string, defaultCount: number): number {
  return options.number(key, defaultCount, 1, MAX_COUNT);
}

/** Reads the option `percent`, as a fraction. */
export function share(options: Options, defaultPercent: number): number {
  return options.number("percent", defaultPercent, 1, 100) / 100;
}

/** Reads the option that says which of several a fault is in, as in `reader=left`. The default is the first. */
export function chosen<Model>(
  options: Options,
  key: string,
  names: readonly string[] | undefined,
  hardware: PartHardware<unknown, ReadonlyMap<string, Model>>,
): (bench: Bench) => Model {
  const name = options.choice(key, names ?? ["NAME"]);
  return ({ board }) => board.model(hardware).get(name) as Model;
}

/** A fault that changes a model's settings, for `ms` or until it is cleared. */
export function changing<Model extends object>(
  modelOf: (bench: Bench) => Model | undefined,
  changes: Partial<Model>,
  ms?: number,
): Injection {
  return (bench) => {
    const model = modelOf(bench);
    if (model) bench.faults.change(model, changes, ms);
  };
}

/** For every part that has analog pins. */
export const ANALOG_FAULTS: Faults = {
  "adc-fails": {
    summary: "Some of the analog conversions fail",
    prepare: (options) =>
      changing(({ board }) => board.adc, { failures: share(options, 5) }, duration(options, 10_000)),
  },
};

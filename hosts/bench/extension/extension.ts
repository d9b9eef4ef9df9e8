/** How a part or a game plugs into the bench, and so into scenarios and both simulators. */

import type { PartHardware } from "../../../hardware/parts/part-hardware.js";
import type { SeededRandom } from "../../../hardware/virtual/random.js";
import type { AnyGame } from "../../../modules/machine/definition.js";
import type { Attachable, Bench } from "../bench.js";
import type { Expectations } from "../lines/expectations.js";
import type { Faults } from "../lines/fault.js";
import type { Options } from "../lines/options.js";
import type { Verbs } from "../lines/verb.js";
import type { Panel } from "./panel.js";
import type { Probe } from "./probe.js";

/** What a simulator keeps of an extension between runs, as scenario lines. */
export interface SavedLines {
  /** The verbs that those lines start with. A saved table may hold no others. */
  readonly verbs: readonly string[];
  /** The lines that would put a new bench in the same state. */
  lines(bench: Bench): string[];
  /** A count that goes up whenever they would change. */
  revision(bench: Bench): number;
}

/** Everything is optional. `State` is what `attach` returns. */
export interface BenchExtension<State extends object = object> extends Attachable<State> {
  /** Scenario lines, by their first word. */
  readonly verbs?: Verbs;
  /** By the name that follows `fault`. */
  readonly faults?: Faults;
  /** What `expect` can judge besides the fields of `show`, by the first word of its path. */
  readonly expectations?: Expectations;
  readonly saved?: SavedLines;
  /** The channels that it adds to the workbench's Traffic tab. */
  readonly probes?: readonly Probe[];
  /**
   * Lines that prepare a simulator's new table, on a machine of its own. Only what they leave to be saved is kept.
   * A game's lines take the place of its parts'.
   */
  starterLines?(game: AnyGame, random: SeededRandom): string[];
  /**
   * Lines that suit a saved table to newly dealt parts, such as by calibrating again. They run once, after the machine
   * has started, for a table of version 1, which does not say what parts it had.
   */
  refitLines?(): string[];
  /** Lines that a simulator runs each time that it opens a table, after the saved ones and before the machine starts. */
  openingLines?(): string[];
  /** Its widget on the default table. */
  panel?(bench: Bench): Panel;
}

/** The extension of a part. */
export interface PartExtension<State extends object = object> extends BenchExtension<State> {
  /** The name in the part's `PartDefinition`. */
  readonly name: string;
  /** A part with no pins has none. */
  readonly hardware?: PartHardware;
  /** Reads the part's options on a scenario's `game` line. Its model's `attach` is given the result. */
  readModelOptions?(options: Options): unknown;
}

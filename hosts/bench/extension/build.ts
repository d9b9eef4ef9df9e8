import type { BenchSetup } from "../bench.js";
import type { BenchExtension, PartExtension } from "./extension.js";

/** A game on a machine: all that a bench needs to run it. `makeBuild` makes one. */
export interface Build extends BenchSetup {
  /** Every part that is known, so that a message can say which one a line needs. */
  readonly parts: readonly PartExtension[];
  /** What the game itself adds. */
  readonly extension: BenchExtension | undefined;
  /** By the name of one of the game's own cards, its picture: a data URL in a browser, and dots in the desktop simulator. */
  readonly cardArt?: Readonly<Record<string, string>>;
  /** Those of the parts that are wired or used, and then the game's own. */
  readonly extensions: readonly BenchExtension[];
  /** The same, less the parts that the game does not use. Only these have lines, faults and widgets. */
  readonly used: readonly BenchExtension[];
}

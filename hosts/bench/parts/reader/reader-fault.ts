import type { ReaderModel } from "../../../../hardware/parts/reader/hardware.js";
import type { Bench } from "../../bench.js";
import type { Fault, Injection } from "../../lines/fault.js";
import type { Options } from "../../lines/options.js";

/** Finds the reader that a fault is in. */
export type ReaderOf = (bench: Bench) => ReaderModel;

/** A fault of one reader, whether it is a machine's only one or one of several. */
export interface ReaderFault extends Omit<Fault, "prepare"> {
  prepare(options: Options, readerOf: ReaderOf): Injection;
}

import { readerHardware, type ReaderModel } from "../../../../hardware/parts/reader/hardware.js";
import { readersHardware } from "../../../../hardware/parts/reader/readers-hardware.js";
import type { Bench } from "../../bench.js";

/** The model of each reader that is wired, by name. A machine's only reader is called `reader`. */
export function readersOf({ board }: Bench): ReadonlyMap<string, ReaderModel> {
  if (board.has(readersHardware)) return board.model(readersHardware);
  return new Map(board.has(readerHardware) ? [["reader", board.model(readerHardware)]] : []);
}

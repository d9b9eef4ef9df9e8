import { changing, duration, type Faults } from "../lines/fault.js";

/** The faults that make the processor take time. Without them, only its buses and converters do. */
export const PACE_FAULTS: Faults = {
  "slow-processor": {
    summary: "JavaScript takes time: `us` for each byte code, of which a board is assumed to need 1",
    prepare: (options) => {
      const usPerCode = options.number("us", 3, 1, 10);
      return changing(({ board }) => board.pace, { usPerCode }, duration(options, 10_000));
    },
  },
  "gc-pauses": {
    summary: "Garbage collection holds up a callback for `pause` ms, with `every` ms between pauses",
    prepare: (options) => {
      const collectionUs = 1000 * options.number("pause", 20, 1, 500);
      const collectEveryUs = 1000 * options.number("every", 500, 1, 60_000);
      return changing(({ board }) => board.pace, { collectionUs, collectEveryUs }, duration(options, 10_000));
    },
  },
  "slow-flash": {
    summary: "A write to storage takes `program` ms for each piece, and one in each page also takes `erase` ms",
    prepare: (options) => {
      // The longest that a W25Q32JV may take to program a page, and to erase a sector. 0.4 and 45 ms are typical.
      const programUs = 1000 * options.number("program", 3, 1, 3);
      const eraseUs = 1000 * options.number("erase", 400, 1, 400);
      const ms = duration(options, 10_000);
      return (bench) => {
        const { flash } = bench.board;
        bench.faults.change(flash, { programUs, eraseUs }, ms);
        flash.fillPage();
      };
    },
  },
};

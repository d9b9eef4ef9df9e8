import type { Max7219Chip } from "../../../hardware/virtual/chips/max7219.js";
import type { Bench } from "../bench.js";
import { changing, duration, type Faults } from "./fault.js";

const matrix = ({ board }: Bench): Max7219Chip | undefined => board.matrix;

function latchRandomWord({ board }: Bench): void {
  board.matrix?.latch(board.chaos.below(0x10000));
}

export const MATRIX_FAULTS: Faults = {
  "matrix-glitch": {
    summary: "Noise latches a random word into the matrix driver",
    needs: "matrix",
    prepare: (options) => {
      const word = options.hex("word", 2);
      return word ? (bench): void => matrix(bench)?.latch(((word[0] ?? 0) << 8) | (word[1] ?? 0)) : latchRandomWord;
    },
  },
  "matrix-slow-start": {
    summary: "After each power-on, the matrix ignores the bus for a while",
    needs: "matrix",
    prepare: (options) => changing(matrix, { startUpUs: options.number("ms", 200, 1, 10_000) * 1000 }),
  },
  "matrix-wiring": {
    summary: "The matrix module is wired another way round; `set orientation` corrects it",
    needs: "matrix",
    prepare: (options) => changing(matrix, { wiring: options.number("orientation", 1, 0, 7) }),
  },
  "pump-spikes": {
    summary: "Each switching of the pump or the valve latches a random word into the matrix driver",
    needs: "pump",
    prepare: (options) => {
      const ms = duration(options, 600_000);
      return (bench) => {
        const { balloon } = bench.board;
        if (balloon) bench.faults.change(balloon, { onEdge: (): void => latchRandomWord(bench) }, ms);
      };
    },
  },
};

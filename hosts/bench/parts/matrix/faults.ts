import type { PinMap } from "../../../../hardware/boards/pin-map.js";
import { matrixHardware } from "../../../../hardware/parts/matrix/hardware.js";
import type { Max7219Chain } from "../../../../hardware/virtual/chips/max7219-chain.js";
import type { Bench } from "../../bench.js";
import { changing, duration, type Faults } from "../../lines/fault.js";

const matrix = ({ board }: Bench): Max7219Chain => board.model(matrixHardware);

/** What electrical noise does to the matrix, if the machine has one. */
export function latchRandomWord({ board }: Bench): void {
  if (board.has(matrixHardware)) board.model(matrixHardware).latch(board.chaos.below(0x10000));
}

function lacksChain({ matrix: pins }: PinMap): string | undefined {
  const { chips = 1 } = pins as { chips?: number };
  return chips > 1 ? undefined : "chain of matrix modules";
}

export const MATRIX_FAULTS: Faults = {
  "matrix-glitch": {
    summary: "Noise latches a random word into the matrix driver",
    prepare: (options) => {
      const word = options.hex("word", 2);
      return word ? (bench): void => matrix(bench).latch(((word[0] ?? 0) << 8) | (word[1] ?? 0)) : latchRandomWord;
    },
  },
  "matrix-slow-start": {
    summary: "After each power-on, the matrix ignores the bus for a while",
    prepare: (options) => changing(matrix, { startUpUs: options.number("ms", 200, 1, 10_000) * 1000 }),
  },
  "matrix-wiring": {
    summary: "The matrix module is wired another way round; `set orientation` corrects it",
    prepare: (options) => changing(matrix, { wiring: options.number("orientation", 1, 0, 7) }),
  },
  "matrix-reversed": {
    summary: "The chain has its input at the left; `set reversed on` corrects it",
    lacks: lacksChain,
    prepare: () => changing(matrix, { reversed: true }),
  },
  "matrix-chain-break": {
    summary: "The data wire comes loose between two modules of the chain",
    lacks: lacksChain,
    prepare: (options) =>
      changing(matrix, { brokenAfter: options.number("after", 1, 1, 7) }, duration(options, 10_000)),
  },
  "matrix-weak-supply": {
    summary: "The chain's supply sags, and its chips reset, whenever they draw too much",
    lacks: lacksChain,
    prepare: (options) => changing(matrix, { supplyMa: options.number("ma", 400, 1, 5000) }, duration(options, 10_000)),
  },
};

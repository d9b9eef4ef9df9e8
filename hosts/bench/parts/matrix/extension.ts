import { matrixHardware } from "../../../../hardware/parts/matrix/hardware.js";
import { Max7219Reg } from "../../../../hardware/virtual/chips/max7219.js";
import type { SpiTransaction } from "../../../../hardware/virtual/spi-wires.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { Bench } from "../../bench.js";
import type { PartExtension } from "../../extension/extension.js";
import { nameIn, spiProbe } from "../../extension/spi-probe.js";
import { MATRIX_FAULTS } from "./faults.js";
import { MatrixWatcher } from "./matrix-watcher.js";
import { expectText } from "./text-expectation.js";

export const matrixExtension: PartExtension<MatrixWatcher> = {
  name: "matrix",
  hardware: matrixHardware,
  attach: ({ board }) => new MatrixWatcher(board.model(matrixHardware), board.clock),
  expectations: { text: expectText((bench: Bench): MatrixWatcher => bench.stateOf(matrixExtension)) },
  fields: ({ board }) => ({ matrix: toHex(board.model(matrixHardware).rows) }),
  faults: MATRIX_FAULTS,
  probes: [spiProbe({ name: "matrix", label: "Matrix SPI", onByDefault: true }, describeWord, ["SCK", "MOSI", "CS"])],
};

/** A chain is sent a word for each chip, all for the same register. */
function describeWord({ sent }: SpiTransaction): string {
  const [register = 0, value = 0] = sent;
  if (register < 1 || register > 8) return `${nameIn(Max7219Reg, register)} ← ${value}`;
  const rows = sent.filter((_, index) => index % 2 === 1).map((row) => row.toString(2).padStart(8, "0"));
  const dots = rows.join(" ").replaceAll("0", "·").replaceAll("1", "●");
  return `Row ${register} ← ${dots}`;
}

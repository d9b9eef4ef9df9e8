import { matrixHardware } from "../../../../hardware/parts/matrix/hardware.js";
import { Max7219Reg } from "../../../../hardware/virtual/chips/max7219.js";
import type { SpiTransaction } from "../../../../hardware/virtual/spi-wires.js";
import { toHex } from "../../../../modules/io/bytes.js";
import type { PartExtension } from "../../extension/extension.js";
import { nameIn, spiProbe } from "../../extension/spi-probe.js";
import { MATRIX_FAULTS } from "./faults.js";

export const matrixExtension: PartExtension = {
  name: "matrix",
  hardware: matrixHardware,
  fields: ({ board }) => ({ matrix: toHex(board.model(matrixHardware).rows) }),
  faults: MATRIX_FAULTS,
  probes: [spiProbe({ name: "matrix", label: "Matrix SPI", onByDefault: true }, describeWord, ["SCK", "MOSI", "CS"])],
};

function describeWord({ sent: [register = 0, value = 0] }: SpiTransaction): string {
  if (register < 1 || register > 8) return `${nameIn(Max7219Reg, register)} ← ${value}`;
  const dots = value.toString(2).padStart(8, "0").replaceAll("0", "·").replaceAll("1", "●");
  return `Row ${register} ← ${dots}`;
}

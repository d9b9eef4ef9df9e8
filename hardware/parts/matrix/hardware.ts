import type { SpiPins } from "../../boards/pin-map.js";
import { Max7219Chain } from "../../virtual/chips/max7219-chain.js";
import { fullMilliamps } from "../../virtual/chips/max7219.js";
import { DECOUPLING, resistors, type CircuitBlock, type Note, type Wire } from "../circuit.js";
import type { PartHardware } from "../part-hardware.js";

interface MatrixPins {
  readonly select: number;
  readonly chips?: number;
}

/** What a USB 2.0 port must give. The ESP32 needs its share of that. */
const USB_MA = 500;

/** A MAX7219 module with an 8x8 matrix, or a chain of them, behind a level shifter. */
export const matrixHardware: PartHardware<MatrixPins, Max7219Chain> = {
  name: "matrix",
  pins: { select: { role: "select" }, chips: { role: "option", range: [1, 8], optional: true } },
  spi: "one-way",

  attach(board, { select, chips = 1 }): Max7219Chain {
    const chain = new Max7219Chain(chips, board.clock, board.random.fork());
    board.spi?.attach("matrix", select, chain);
    return chain;
  },

  setPowered: (chain, powered): void => chain.setPowered(powered),
  circuit: (pins, { spi }): CircuitBlock[] => (spi ? circuit(pins, spi) : []),
  notes: (_game, { chips = 1 }): Note[] => (chips > 1 ? [supplyNote(chips)] : []),
};

/** The most that a chain can draw, in amps. Noise can switch its display test on, whatever the brightness. */
function peakAmps(chips: number): number {
  return (chips * fullMilliamps(15)) / 1000;
}

function supplyNote(chips: number): Note {
  const text =
    `${chips} modules draw up to ${peakAmps(chips).toFixed(1)} A with every dot lit, and a USB port need give only ${USB_MA} mA. ` +
    "Give them a 5 V supply of their own. Join its ground to the board's GND, and never its 5 V to the board's 5V pin.";
  return { heading: "Matrix supply", text, warning: true };
}

function chainBlock(chips: number, signals: readonly Wire[]): CircuitBlock {
  return {
    name: `MAX7219 matrix, ${chips} in a chain`,
    wires: [
      { from: "5 V supply", to: "VCC", also: "470 µF to GND" },
      { from: "GND", to: "GND", also: "the supply's ground" },
      ...signals,
    ],
    inside: "Each DOUT to the next DIN",
    items: [
      [chips, "MAX7219 8x8 LED matrix module", "A four-in-one board counts as four. Wire the end marked DIN"],
      [1, "Electrolytic capacitor, 470 µF, 16 V"],
      [1, `Power supply, 5 V, ${Math.ceil(peakAmps(chips))} A or more`],
    ],
  };
}

function moduleBlock(signals: readonly Wire[]): CircuitBlock {
  return {
    name: "MAX7219 8x8 matrix",
    wires: [{ from: "5V", to: "VCC", also: "10 µF to GND" }, { from: "GND", to: "GND" }, ...signals],
    items: [
      [1, "MAX7219 8x8 LED matrix module"],
      [1, "Electrolytic capacitor, 10 µF, 16 V"],
    ],
  };
}

function circuit({ select, chips = 1 }: MatrixPins, spi: SpiPins): CircuitBlock[] {
  const signals = [
    { from: spi.clock, to: "CLK", through: "74AHCT125: in 2, out 3" },
    { from: spi.out, to: "DIN", through: "74AHCT125: in 5, out 6" },
    { from: select, to: "CS (load)", through: "74AHCT125: in 9, out 8" },
  ];
  return [
    chips > 1 ? chainBlock(chips, signals) : moduleBlock(signals),
    {
      name: "74AHCT125 level shifter",
      wires: [
        // It shares the matrix's supply, so that it never drives a chip that has none.
        { from: chips > 1 ? "5 V supply" : "5V", to: "VCC (14)", also: "100 nF to GND" },
        { from: "GND", to: "GND (7)", also: "pins 1, 4, 10, 12 and 13 too" },
        { from: "3V3", to: "3A (9)", through: "10 kΩ" },
      ],
      items: [[1, "74AHCT125, DIP-14", "A 74HCT125 will do; a 74HC125 will not"], DECOUPLING, resistors(1, "10 kΩ")],
    },
  ];
}

import { Relay } from "../../virtual/relay.js";
import { eachByName, type ByName } from "../by-name.js";
import { resistors, type CircuitBlock, type Note } from "../circuit.js";
import type { PartHardware } from "../part-hardware.js";

interface OutputWiring {
  readonly pin: number;
  readonly active: "high" | "low";
  readonly maxOnMs: number;
  readonly restMs: number;
}

const DAY_MS = 86_400_000;

/** Relay modules by name, each of which switches a lock, a lamp or another load. */
export const outputsHardware: PartHardware<ByName<OutputWiring>, ReadonlyMap<string, Relay>> = {
  name: "outputs",
  named: { max: 8 },
  pins: {
    pin: { role: "hazard" },
    active: { role: "option", choices: ["high", "low"] },
    maxOnMs: { role: "option", range: [50, DAY_MS] },
    restMs: { role: "option", range: [100, DAY_MS] },
  },
  supply: "the supply of each switched output",
  attach: ({ clock, pins }, outputs) =>
    eachByName(outputs, ({ pin, active }) => new Relay(clock, pins, pin, active === "high" ? 1 : 0)),
  circuit: (outputs): CircuitBlock[] => Object.entries(outputs).map(([name, wiring]) => circuit(name, wiring)),
  notes,
};

function circuit(name: string, { pin, active, maxOnMs, restMs }: OutputWiring): CircuitBlock {
  const limits = `It is on for at most ${maxOnMs / 1000} s, and then rests for ${restMs / 1000} s.`;
  return {
    name: `Relay module: ${name}`,
    wires: [
      { from: pin, to: `IN (active ${active})`, also: `10 kΩ to ${active === "high" ? "GND" : "3V3"}` },
      { from: "5V", to: "VCC" },
      { from: "GND", to: "GND" },
    ],
    inside: `The load and its own supply go through COM and NO. ${limits}`,
    items: [
      [1, `Relay module, 5 V, active ${active}`, "Its input must switch fully on and off with 3.3 V logic"],
      resistors(1, "10 kΩ"),
      [1, "Lock, lamp or other load, with a fused supply", "24 V at most"],
      [1, "1N4007 diode", "Across a lock's or any other DC coil: the band goes to plus"],
    ],
  };
}

function notes(game: string): Note[] {
  return [
    {
      heading: "Loads last",
      warning: true,
      text:
        `Connect a load's supply only after \`status\` on the console has answered \`game: ${game}\`, with every relay off. ` +
        "If one is on, `active` in the pin map is wrong. Disconnect the supply before you flash anything.",
    },
    {
      heading: "No mains, and no locked exits",
      warning: true,
      text: "Switch only low voltage. A relay can weld shut, so a person's way out must never depend on one.",
    },
    {
      heading: "Changing the outputs",
      text:
        "The board remembers each output's name, pin and level. After a change to them, or to other firmware, " +
        "it waits until you have checked the wires and typed `rewired` on the console.",
    },
  ];
}

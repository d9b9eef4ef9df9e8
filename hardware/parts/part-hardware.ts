/** A part as an object: its pins, its model on the virtual board, and its lines on a build sheet. */

import type { PinMap } from "../boards/pin-map.js";
import type { VirtualClock } from "../virtual/clock.js";
import type { Adc } from "../virtual/esp32/analog.js";
import type { Pins } from "../virtual/esp32/pins.js";
import type { SeededRandom } from "../virtual/random.js";
import type { SpiWires } from "../virtual/spi-wires.js";
import type { CircuitBlock, Note } from "./circuit.js";

/**
 * What a signal asks of its pin.
 *
 * - `output` and `input`: nothing more.
 * - `select`: an SPI chip select, which idles high. Its field must be called `select` too.
 * - `load`: an output that must be low during boot.
 * - `hazard`: a load that can do harm, such as a motor. A machine with one gets the watchdog. If its entry has
 *   `"active": "low"`, it must be high during boot instead.
 * - `pull-up`: an input that needs the pin's own pull-up.
 * - `analog`: an input on ADC1.
 */
export type Role = "output" | "select" | "load" | "hazard" | "input" | "pull-up" | "analog";

/** One field of an entry in a pin map. */
export interface PinField {
  /** A `port` numbers a peripheral. An `option` is one of `choices`, or a whole number in `range`. Neither is a pin. */
  readonly role: Role | "port" | "option";
  /** Only for a list of pins. */
  readonly length?: number;
  readonly optional?: boolean;
  readonly choices?: readonly string[];
  readonly range?: readonly [min: number, max: number];
  /** For a part that has several by name: they may all have this wire on one pin. */
  readonly shareable?: boolean;
}

/** What makes a part one that a machine has several of. Its entry holds a set of fields under each name. */
export interface Naming {
  /** The most that a machine may have. */
  readonly max: number;
  /** The part that is just one of them. A machine has the one part or the other. */
  readonly insteadOf?: string;
}

/** What a model is wired to. */
export interface Breadboard {
  readonly clock: VirtualClock;
  /** The GPIOs. Watch an output's level or wave here, and drive an input. */
  readonly pins: Pins;
  /** Give an analog pin its voltage here. A part on the SPI bus cannot: it is attached before the converter. */
  readonly adc: Adc;
  readonly spi: SpiWires | undefined;
  /** Fork it once, for a model whose parts have a spread. The same seed then gives the same machine. */
  readonly random: SeededRandom;
  /** For whatever a model sends through the air. */
  readonly radioNoise: SeededRandom;
}

export interface PartHardware<PartPins = unknown, Model = unknown, ModelOptions = unknown> {
  /** The part's key in a pin map. It is the name in its `PartDefinition`. */
  readonly name: string;
  /** The fields of its entry in a pin map. Maps are checked against them. */
  readonly pins: Readonly<Record<keyof PartPins, PinField>>;
  /** For a part that a machine has several of, by name. `pins` are then the fields of each. */
  readonly named?: Naming;
  /** For a part on the SPI bus. A `two-way` one answers, and so needs MISO. */
  readonly spi?: "one-way" | "two-way";
  /** For a part with a `hazard` pin: the supply that a builder must disconnect before flashing. */
  readonly supply?: string;
  /** Makes the part's model, and wires it to the virtual board. */
  attach(board: Breadboard, pins: PartPins, options: ModelOptions | undefined): Model;
  /** For a model that forgets something when the power goes. */
  setPowered?(model: Model, powered: boolean): void;
  /** Its boxes in the wiring diagram, with their wires and what to buy. */
  circuit(pins: PartPins, map: PinMap): CircuitBlock[];
  /** What the build sheets of this game should open with. */
  notes?(game: string, pins: PartPins): Note[];
}

/** Those of these parts that a map has an entry for. */
export function wiredParts(map: PinMap, parts: readonly PartHardware[]): PartHardware[] {
  return parts.filter(({ name }) => map[name] !== undefined);
}

/** Those that are wired, and can do harm. */
export function hazardousParts(map: PinMap, parts: readonly PartHardware[]): PartHardware[] {
  return wiredParts(map, parts).filter(({ pins }) =>
    Object.values<PinField>(pins).some(({ role }) => role === "hazard"),
  );
}

/** What a builder must disconnect before flashing this machine. */
export function hazardSupplies(map: PinMap, parts: readonly PartHardware[]): string[] {
  return hazardousParts(map, parts).map(({ name, supply }) => supply ?? `the ${name}'s supply`);
}

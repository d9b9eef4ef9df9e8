import type { PinMap } from "./boards/pin-map.js";
import { SHIPPED_HARDWARE } from "./parts/index.js";
import { hazardousParts, wiredParts, type Breadboard, type PartHardware } from "./parts/part-hardware.js";
import { VirtualClock } from "./virtual/clock.js";
import { Adc } from "./virtual/esp32/analog.js";
import { ESP32_PINS, ESP32_S3_PINS } from "./virtual/esp32/chip-pins.js";
import { Esp32, RESET_REASONS, type BootOptions } from "./virtual/esp32/esp32.js";
import { Flash } from "./virtual/esp32/flash.js";
import { Pace } from "./virtual/esp32/pace.js";
import { Pins } from "./virtual/esp32/pins.js";
import { SeededRandom } from "./virtual/random.js";
import { SpiWires } from "./virtual/spi-wires.js";
import { UsbCable } from "./virtual/usb-cable.js";

export interface BoardOptions extends BootOptions {
  seed?: number;
  /** Deals the parts, with their spread, whatever `seed` is. The same number gives the same machine. */
  partsSeed?: number;
  /** The parts that the map may name. The default is the shipped ones. */
  hardware?: readonly PartHardware[];
  /** By the name of a part, what its `attach` is given. */
  modelOptions?: Readonly<Record<string, unknown>>;
}

/** A machine as its pin map wires it: the ESP32, the models on its pins, and the power that they share. */
export class VirtualBoard implements Breadboard {
  readonly pinMap: PinMap;
  readonly clock = new VirtualClock();
  readonly pins: Pins;
  readonly flash = new Flash();
  readonly pace = new Pace();
  readonly cable: UsbCable;
  readonly spi: SpiWires | undefined;
  readonly adc: Adc;
  readonly random: SeededRandom;
  /** The ESP32's own random numbers. */
  readonly entropy: SeededRandom;
  /** For the faults that need a random number. */
  readonly chaos: SeededRandom;
  readonly radioNoise: SeededRandom;
  /** The model of each part that is wired, by the part's name. */
  readonly models: Record<string, unknown> = {};
  /** A build for a machine that can do harm has the task watchdog. */
  readonly hasWatchdog: boolean;
  readonly #parts: readonly PartHardware[];
  readonly #options: BoardOptions;
  #esp32: Esp32 | undefined;

  constructor(pinMap: PinMap, options: BoardOptions = {}) {
    this.pinMap = pinMap;
    this.pins = new Pins(pinMap.target === "esp32/esp32s3" ? ESP32_S3_PINS : ESP32_PINS);
    this.#options = options;
    this.#parts = wiredParts(pinMap, options.hardware ?? SHIPPED_HARDWARE);
    this.hasWatchdog = hazardousParts(pinMap, this.#parts).length > 0;

    // What a seeded scenario prints depends on the order of these forks, and of those that the models make.
    const random = new SeededRandom(options.seed ?? 1);
    this.entropy = random.fork();
    this.chaos = random.fork();
    this.radioNoise = random.fork();
    this.random = options.partsSeed === undefined ? random : new SeededRandom(options.partsSeed);
    this.cable = new UsbCable(this.clock, this.chaos, pinMap.console);
    this.spi = pinMap.spi && new SpiWires(this.clock, this.pins, pinMap.spi);
    for (const part of this.#parts) if (part.spi) this.#attach(part);
    this.adc = new Adc(this.random.fork());
    for (const part of this.#parts) if (!part.spi) this.#attach(part);
  }

  /** `undefined` while the power is off. */
  get esp32(): Esp32 | undefined {
    return this.#esp32;
  }

  has({ name }: PartHardware): boolean {
    return this.pinMap[name] !== undefined;
  }

  /** The model of a part that is wired. */
  model<Model>(part: PartHardware<unknown, Model>): Model {
    this.#requireWired(part);
    return this.models[part.name] as Model;
  }

  /** The pin map's entry for a part that is wired. */
  pinsOf<PartPins>(part: PartHardware<PartPins>): PartPins {
    this.#requireWired(part);
    return this.pinMap[part.name] as PartPins;
  }

  powerOn(): Esp32 {
    this.powerOff();
    this.#setPowered(true);
    return this.restart(RESET_REASONS.powerOn);
  }

  powerOff(): void {
    this.#esp32?.processor.stop();
    this.#esp32 = undefined;
    this.#setPowered(false);
    this.pins.powerOff();
  }

  /** Restarts only the processor. Its pins keep their levels, and the other chips their state. */
  restart(reason: number = RESET_REASONS.software): Esp32 {
    this.#esp32?.processor.stop();
    this.#esp32 = new Esp32(this, this.#options, reason);
    return this.#esp32;
  }

  /** Runs the world and the firmware's callbacks. An exception that the firmware does not catch comes out here. */
  runUntil(targetUs: number): void {
    const { clock } = this;
    for (;;) {
      const esp32 = this.#esp32;
      const runUs = Math.max(esp32?.nextRunUs ?? Infinity, clock.nowUs);
      if (runUs < targetUs && runUs < clock.nextUs) {
        clock.advanceTo(runUs);
        esp32?.runOnce();
      } else if (clock.nextUs <= targetUs) {
        clock.advanceTo(clock.nextUs);
      } else {
        return clock.advanceTo(targetUs);
      }
    }
  }

  #attach(part: PartHardware): void {
    const { name } = part;
    this.models[name] = part.attach(this, this.pinMap[name], this.#options.modelOptions?.[name]);
  }

  #setPowered(powered: boolean): void {
    for (const part of this.#parts) part.setPowered?.(this.models[part.name], powered);
  }

  #requireWired(part: PartHardware): void {
    if (!this.has(part)) throw new RangeError(`The pin map has no "${part.name}" entry`);
  }
}

import type { VirtualClock } from "../clock.js";
import type { SeededRandom } from "../random.js";
import type { SpiWires } from "../spi-wires.js";
import type { UsbCable } from "../usb-cable.js";
import { analogClass, type Adc, type AnalogClass } from "./analog.js";
import { digitalBankClass, digitalClass, type DigitalBankClass, type DigitalClass } from "./digital.js";
import type { Flash, KeyValueDomain } from "./flash.js";
import type { Pins } from "./pins.js";
import { Processor } from "./processor.js";
import { pwmClass, type PWMClass } from "./pwm.js";
import { serialClass, type SerialClass } from "./serial.js";
import { spiClass, type SPIClass } from "./spi.js";
import { Ticks, Timers } from "./timers.js";

/** What the chip is soldered to, and what survives its restart. */
export interface Surroundings {
  readonly clock: VirtualClock;
  readonly pins: Pins;
  readonly adc: Adc;
  readonly flash: Flash;
  readonly cable: UsbCable;
  readonly spi: SpiWires | undefined;
  readonly entropy: SeededRandom;
}

export interface BootOptions {
  /** The tick counter's value at boot. */
  startTicks?: number;
  /** In a debug build, the debugger owns the USB line. */
  debugBuild?: boolean;
}

/** A freshly booted ESP32, as the Moddable SDK presents it to JavaScript. */
export class Esp32 {
  readonly processor: Processor;
  readonly io: {
    Analog: AnalogClass;
    Digital: DigitalClass;
    DigitalBank: DigitalBankClass;
    SPI: SPIClass;
    PWM: PWMClass;
    Serial: SerialClass;
  };
  readonly clock: { Timer: Timers; Time: Ticks };
  readonly storage: KeyValueDomain;
  readonly #entropy: SeededRandom;

  constructor(
    { clock, pins, adc, flash, cable, spi, entropy }: Surroundings,
    { startTicks = 0, debugBuild }: BootOptions,
  ) {
    const processor = (this.processor = new Processor(clock, pins));
    this.io = {
      Analog: analogClass(processor, adc),
      Digital: digitalClass(processor),
      DigitalBank: digitalBankClass(processor),
      SPI: spiClass(processor, spi),
      PWM: pwmClass(processor),
      Serial: serialClass(processor, cable, debugBuild ?? false),
    };
    this.clock = { Timer: new Timers(processor), Time: new Ticks(processor, startTicks) };
    this.storage = flash.open(processor);
    this.#entropy = entropy;
  }

  random(): number {
    return this.#entropy.below(2 ** 31) / 2 ** 31;
  }

  /** When JavaScript next has something to do. */
  get nextRunUs(): number {
    const { processor } = this;
    if (!processor.running) return Infinity;
    return Math.max(processor.hasPosted ? 0 : this.clock.Timer.nextDueUs, processor.stalledUntilUs);
  }

  runOnce(): void {
    this.clock.Timer.runDue();
    this.processor.runPosted();
  }
}

import type { VirtualClock } from "../clock.js";
import type { SeededRandom } from "../random.js";
import type { SpiWires } from "../spi-wires.js";
import type { UsbCable } from "../usb-cable.js";
import { analogClass, type Adc, type AnalogClass } from "./analog.js";
import { digitalBankClass, digitalClass, type DigitalBankClass, type DigitalClass } from "./digital.js";
import { BOARD_DOMAIN, type Flash, type KeyValueDomain } from "./flash.js";
import type { Pace } from "./pace.js";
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
  readonly pace?: Pace;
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

/** What ESP-IDF's `esp_reset_reason` gives after each kind of restart. */
export const RESET_REASONS = Object.freeze({ powerOn: 1, software: 3, panic: 4, taskWatchdog: 6, brownout: 9 });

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
  readonly resetReason: number;
  readonly #flash: Flash;
  readonly #entropy: SeededRandom;

  constructor(
    { clock, pins, adc, flash, pace, cable, spi, entropy }: Surroundings,
    { startTicks = 0, debugBuild }: BootOptions,
    resetReason: number = RESET_REASONS.powerOn,
  ) {
    const processor = new Processor(clock, pins, pace);
    this.processor = processor;
    this.io = {
      Analog: analogClass(processor, adc),
      Digital: digitalClass(processor),
      DigitalBank: digitalBankClass(processor),
      SPI: spiClass(processor, spi),
      PWM: pwmClass(processor),
      Serial: serialClass(processor, cable, debugBuild ?? false),
    };
    this.clock = { Timer: new Timers(processor), Time: new Ticks(processor, startTicks) };
    this.resetReason = resetReason;
    this.#flash = flash;
    this.#entropy = entropy;
  }

  /** Opens the game's key-value domain, which can fail. */
  get storage(): KeyValueDomain {
    return this.#flash.open(this.processor);
  }

  /** Opens the domain that all of a board's firmware shares. */
  get boardStorage(): KeyValueDomain {
    return this.#flash.open(this.processor, BOARD_DOMAIN);
  }

  eraseStorage(): void {
    this.processor.assertRunning();
    this.#flash.erase();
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

  /** One turn of the SDK's event loop: the timers that are due, and then the callbacks of interrupts. */
  runOnce(): void {
    this.clock.Timer.runDue();
    this.processor.runPosted();
  }
}

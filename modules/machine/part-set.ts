import type { Digital, DigitalClass, IOClasses, SPIConnection, SPIPins } from "../io/classes.js";
import type { SPIBus } from "../spi-bus/spi-bus.js";
import { openBus } from "./bus.js";
import type { AnyPart, ByName, Hazard, PartContext, SafeOutputs } from "./part-definition.js";
import type { BoardWiring } from "./platform.js";
import type { Services } from "./services.js";

/** The SDK's `Digital.Input`. A platform's class need not name it. */
const INPUT_MODE = 0;

/** A part that this machine's pin map has wired, or that needs no wires. */
export interface WiredPart {
  readonly definition: AnyPart;
  readonly pins: unknown;
  readonly outputs: SafeOutputs | undefined;
  /** It is `undefined` until the part is opened. */
  driver: unknown;
}

/** The parts of one machine: it makes them safe, and opens them on the pins that the map gives them. */
export class PartSet {
  readonly wired: WiredPart[] = [];
  readonly #definitions: readonly AnyPart[];
  readonly #wiring: BoardWiring;
  readonly #io: IOClasses;
  readonly #chips: ByName<unknown>;
  /** The pins that the parts have switched off, by GPIO. */
  readonly #safePins = new Map<number, Digital>();
  #bus: SPIBus | undefined;
  #stopped = false;
  #hasLetGo = false;

  /** Switches off the outputs of every part that is wired, whether or not the game uses it. */
  constructor(definitions: readonly AnyPart[], wiring: BoardWiring, io: IOClasses, chips: ByName<unknown>) {
    this.#definitions = definitions;
    this.#wiring = wiring;
    this.#io = io;
    this.#chips = chips;
    for (const definition of definitions) {
      const pins: unknown = Reflect.get(wiring, definition.name);
      if (pins === undefined && !definition.hasNoPins) continue;
      const outputs = definition.makeSafe?.(pins, { ...io, Digital: noting(io.Digital, this.#safePins) });
      this.wired.push({ definition, pins, outputs, driver: undefined });
    }
  }

  /** The parts that have been opened, in the order of their list. */
  get opened(): WiredPart[] {
    return this.wired.filter(({ driver }) => driver !== undefined);
  }

  get ready(): boolean {
    return this.#stopped || this.opened.every(({ definition, driver }) => definition.isReady?.(driver) ?? true);
  }

  /** Every pin that can do harm, by what is wired to it. */
  get hazards(): ByName<Hazard> {
    const hazards: Record<string, Hazard> = {};
    for (const { definition, pins } of this.wired) Object.assign(hazards, definition.hazards?.(pins));
    return hazards;
  }

  get spiPins(): SPIPins | undefined {
    return this.#wiring.spi;
  }

  /** Returns the part's driver. A part is opened only once. Of a part that there are several of, only `names` are. */
  open(name: string, services: Services, names?: readonly string[]): unknown {
    const part = this.wired.find(({ definition }) => definition.name === name);
    if (part) {
      const pins = names ? entriesNamed(part, names) : part.pins;
      part.driver ??= part.definition.open(pins, this.contextFor(services), part.outputs);
      return part.driver;
    }
    const isKnown = this.#definitions.some((definition) => definition.name === name);
    if (isKnown) throw new RangeError(`The pin map has no "${name}" entry`);
    throw new RangeError(`This firmware has no part called "${name}"`);
  }

  contextFor(services: Services): PartContext {
    return { ...services, io: this.#io, chips: this.#chips, spiDevice: (select) => this.#spiDevice(select) };
  }

  /** Makes every open part go quiet, and call the game no more. */
  stop(): void {
    this.#stopped = true;
    for (const { definition, driver } of this.opened) definition.stop?.(driver);
  }

  /** Switches off every output that can do harm, until the next restart. */
  lock(): void {
    if (this.#hasLetGo) return;
    for (const { outputs } of this.wired) outputs?.lock();
  }

  /** Locks every output, and then stops driving this one, which is left to the resistor on it. */
  letGo(pin: number): void {
    this.lock();
    this.#hasLetGo = true;
    const { Digital } = this.#io;
    const held = this.#safePins.get(pin);
    if (!held) return;
    held.close();
    // Closing a pin pulls it up. An input is pulled neither way.
    this.#safePins.set(pin, new Digital({ pin, mode: INPUT_MODE }));
  }

  #spiDevice(select: number): SPIConnection {
    const { spi } = this.#wiring;
    if (!spi) throw new RangeError('The pin map has no "spi" entry');
    const { SPI, Digital } = this.#io;
    this.#bus ??= openBus({ io: SPI, ...spi }, Digital, this.#wiring);
    return { io: this.#bus.device(select) };
  }
}

/** A `Digital` class that notes each pin that it opens. */
function noting(Digital: DigitalClass, opened: Map<number, Digital>): DigitalClass {
  return class extends Digital {
    constructor(options: ConstructorParameters<DigitalClass>[0]) {
      super(options);
      opened.set(options.pin, this);
    }
  };
}

/** The entries with these names, in the game's order. */
function entriesNamed({ definition, pins }: WiredPart, names: readonly string[]): ByName<unknown> {
  const entries: Record<string, unknown> = {};
  for (const name of names) {
    entries[name] = (pins as ByName<unknown>)[name];
    if (!entries[name]) throw new RangeError(`The pin map has no "${name}" in "${definition.name}"`);
  }
  return entries;
}

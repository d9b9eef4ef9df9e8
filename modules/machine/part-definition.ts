/** How a driver plugs into a machine. Each shipped part has a `part.ts` beside its driver, and so does a user's. */

import type { IOClasses, SPIConnection, SPIPins } from "../io/classes.js";
import type { Services } from "./services.js";

/** What a part is opened with. */
export interface PartContext extends Services {
  /** The ECMA-419 IO classes. */
  readonly io: IOClasses;
  /** The drivers that a pin map chooses between with `chip`. An image holds only those that its map names. */
  readonly chips: ByName<unknown>;
  /** A connection to the chip with this select pin, on the SPI bus that all parts share. */
  spiDevice(select: number): SPIConnection;
}

/** Several of one thing, each under the name that the game and the pin map give it. */
export type ByName<Each, Name extends string = string> = Readonly<Record<Name, Each>>;

/** A pin that can do harm. A bare number does it while the pin is high. */
export type Hazard = number | { readonly pin: number; readonly activeLow: boolean };

/** A part's hold on the pins that can do harm. */
export interface SafeOutputs {
  /** Switches them off, and keeps them off until the next restart. */
  lock(): void;
}

/** What a part's self-test has to work with. */
export interface PartTest<Pins> {
  readonly pins: Pins;
  readonly spi: SPIPins | undefined;
  readonly services: Services;
  /** True while the game is doing something that a test must not disturb. */
  readonly gameIsBusy: boolean;
  /** Prints `ok: SUBJECT`, or a `FAULT:` line for each problem. */
  report(subject: string, problems: readonly string[]): void;
}

/** A test that waits for the builder, such as for the press of a button. */
export interface BuilderTest {
  /** How long the builder has. */
  readonly timeoutMs: number;
  /** Called if the time runs out. It reports the problem. */
  onTimeout(): void;
}

/**
 * A part of a machine. Only `name` and `open` are needed.
 *
 * A definition keeps no state, so that it can stay in flash. Freeze it.
 */
export interface PartDefinition<
  Name extends string = string,
  Pins = unknown,
  Driver = unknown,
  Outputs extends SafeOutputs | undefined = undefined,
> {
  /** The part's key in a pin map, and in what a game's `create` is given. */
  readonly name: Name;
  /** True for a part that needs no entry in the pin map. */
  readonly hasNoPins?: boolean;

  /** Opens the driver that the game gets. This is also the place to add settings and commands. */
  open(pins: Pins, context: PartContext, outputs: Outputs): Driver;
  /** False until the driver has started, or has been found faulty. */
  isReady?(driver: Driver): boolean;
  /** Called with the `reduced-flashing` setting. A machine has that setting if any of its parts has this. */
  reduceFlashing?(driver: Driver, on: boolean): void;

  /**
   * The pins that can do harm, by what is wired to them: `{ pump: 25 }`.
   * The board remembers them, and other firmware holds them off until the builder types `rewired`.
   */
  hazards?(pins: Pins): ByName<Hazard>;
  /**
   * Switches the part's outputs off. It is called before anything else at boot, even if the game does not use the part.
   * The result is passed to `open`, and is locked before a crash or a restart.
   */
  makeSafe?(pins: Pins, io: IOClasses): Outputs;

  /** The game failed while starting. The driver must go quiet, and call the game no more. */
  stop?(driver: Driver): void;
  /** No game is running. A pin keeps its level through a restart, so this switches off what may have been left on. */
  whileHalted?(pins: Pins, context: PartContext): void;
  /** Shows that no game is running, until the next restart. Only the first part that can show it is asked to. */
  showFault?(driver: Driver): void;
  /** Shows for a moment that the console has a warning. */
  showWarning?(driver: Driver): void;

  /** What the console's `status` prints after the part's name: one line, or several. */
  status?(driver: Driver): string | string[];
  /** How many times the part has read all of its sensors. The console's `load` reports the rate. */
  scans?(driver: Driver): number;
  /** A line for each card that the part can sense, for the console's `card`. `note` adds what the game knows of one. */
  describeCards?(driver: Driver, note: (card: string | number) => string): string[];

  /** The self-test's first step: works the outputs, and returns lines that say what to look or listen for. */
  testOutputs?(driver: Driver, test: PartTest<Pins>): string[];
  /** Its second step, half a second later: reports what the firmware can sense for itself. */
  testInputs?(driver: Driver, test: PartTest<Pins>): void;
  /** Its last step, taken by one part at a time. Call `done` once the builder has acted, or return nothing to skip it. */
  testWithBuilder?(driver: Driver, test: PartTest<Pins>, done: () => void): BuilderTest | undefined;
}

/** A part of any kind. */
export type AnyPart = PartDefinition<string, unknown, unknown, SafeOutputs | undefined>;

/** The drivers of these parts, by name. */
export type DriversOf<Part extends AnyPart> = { [Each in Part as Each["name"]]: ReturnType<Each["open"]> };

/** The pin map entries of these parts, by name. */
export type PinsOf<Part extends AnyPart> = { readonly [Each in Part as Each["name"]]?: Parameters<Each["open"]>[0] };

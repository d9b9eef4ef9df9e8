import type { ShippedPart } from "../index.js";
import type { IOClasses, KeyValueStore, SPIPins } from "../io/classes.js";
import type { Clock } from "../io/clock.js";
import type { PinsOf } from "./part-definition.js";

// Programs import this type from here.
export type { LedColour } from "../leds/part.js";

/** All that a host gives the firmware. Nothing above this line differs between the ESP32 and a simulator. */
export interface Platform {
  /** The ECMA-419 IO classes. */
  readonly io: IOClasses;
  /** Timers, and the tick counter. */
  readonly clock: Clock;
  /** The game's own domain. A host may open it when it is asked for, and throw if that fails. */
  readonly storage: KeyValueStore;
  /** Likewise the domain that all of a board's firmware shares. Without it, the game's is used. */
  readonly boardStorage?: KeyValueStore;
  /** Erases every domain, other programs' too. Storage must not be used again before a restart. */
  eraseStorage?(): void;
  /** Why the processor last started, as ESP-IDF's `esp_reset_reason` numbers it. */
  readonly resetReason?: number;
  /** What the build was configured with, as `mc/config` gives it. */
  readonly config?: Readonly<Record<string, unknown>>;
  /** Microseconds since any fixed moment. Only the console's `load` needs it. */
  readonly microseconds?: () => number;
  /** Finds how much more the firmware could allocate. Only the console's `load` needs it. */
  measureFreeMemory?(onDone: (memory: FreeMemory) => void): void;
  /** A random number from 0 up to, but not including, 1. */
  random(): number;
  /** Restarts the processor. */
  restart(): void;
}

/** The room in XS's two heaps. */
export interface FreeMemory {
  /** Objects and their properties take these. */
  readonly slots: number;
  /** Strings and buffers take these. */
  readonly chunkBytes: number;
}

/** The entries of a pin map that belong to no part. */
export interface BoardWiring {
  /** The UART of the service console. */
  readonly console: { port: number; transmit: number; receive: number };
  /** The bus that the SPI parts share. */
  readonly spi?: SPIPins;
}

/** The GPIO numbers that the firmware reads from a pin map. Each part has an entry under its name. */
export type Wiring = BoardWiring & PinsOf<ShippedPart>;

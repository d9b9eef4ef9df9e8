import { ESP32_PINS, type ChipPins } from "./chip-pins.js";

export type Level = 0 | 1;

export interface Wave {
  readonly hz: number;
  /** The part of each cycle that is high, from 0 to 1. */
  readonly duty: number;
}

/** All that acts on one pin. */
interface Pad {
  /** The level of an output. */
  driven?: Level;
  /** The level of an internal pull-up or pull-down. */
  pulled?: Level;
  /** What a switch or sensor puts on the pin. */
  external?: Level;
  wave?: Wave;
  /** The wire from this pin is broken. */
  cut?: boolean;
  readonly watchers: Set<() => void>;
}

/** The voltages on the ESP32's pins. They outlast a software restart, and only a power cut clears them. */
export class Pins {
  /** @internal */
  readonly chip: ChipPins;
  readonly #pads: Pad[] = [];

  /** @internal */
  constructor(chip: ChipPins = ESP32_PINS) {
    this.chip = chip;
  }

  /** @internal */
  isInputOnly(pin: number): boolean {
    return this.chip.inputOnly.includes(pin);
  }

  /** A pin's level. `floating` is what the circuit on it sees while nothing drives or pulls it. */
  level(pin: number, floating: Level = 0): Level {
    const pad = this.#pad(pin);
    // Across a broken wire, an output's circuit floats, and an input sees only its own pull resistor.
    if (pad.cut && pad.driven !== undefined) return floating;
    if (pad.cut) return pad.pulled ?? floating;
    return pad.driven ?? pad.external ?? pad.pulled ?? floating;
  }

  /**
   * What the ESP32 drives a pin to, whether or not its wire is whole.
   * @internal
   */
  driven(pin: number): Level | undefined {
    return this.#pad(pin).driven;
  }

  wave(pin: number): Wave | undefined {
    return this.isCut(pin) ? undefined : this.#pad(pin).wave;
  }

  isCut(pin: number | undefined): boolean {
    return pin !== undefined && this.#pad(pin).cut === true;
  }

  set(pin: number, change: Partial<Omit<Pad, "watchers">>): void {
    const pad = Object.assign(this.#pad(pin), change);
    for (const watcher of pad.watchers) watcher();
  }

  /** Calls `onEdge` for each change of level, and returns the function that stops that. */
  watchLevel(pin: number, floating: Level, onEdge: (level: Level) => void): () => void {
    let last = this.level(pin, floating);
    return this.watch(pin, () => {
      const level = this.level(pin, floating);
      if (level === last) return;
      last = level;
      onEdge(level);
    });
  }

  watch(pin: number, onChange: () => void): () => void {
    const { watchers } = this.#pad(pin);
    watchers.add(onChange);
    return (): void => void watchers.delete(onChange);
  }

  powerOff(): void {
    this.#pads.forEach((_, pin) => this.set(pin, { driven: undefined, pulled: undefined, wave: undefined }));
  }

  #pad(pin: number): Pad {
    const pad = this.#pads[pin] ?? { watchers: new Set<() => void>() };
    this.#pads[pin] = pad;
    return pad;
  }
}

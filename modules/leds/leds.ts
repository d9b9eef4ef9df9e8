import type { Digital, DigitalClass } from "../io/classes.js";
import { Alarm, type Clock } from "../io/clock.js";

/** What one LED does. `flash` is about once a second, and `fast-flash` three times. */
export type LedState = "off" | "on" | "flash" | "fast-flash";
/** The state of each LED, by name. An LED that is not named is off. */
export type LedPattern<Name extends string> = Readonly<Partial<Record<Name, LedState>>>;

/** What `Leds` are constructed with. */
export interface LedsOptions<Name extends string> {
  /** The `Digital` class. */
  io: DigitalClass;
  /** Each LED's GPIO, by its name. */
  pins: Readonly<Record<Name, number>>;
  /** The timers and the tick counter. */
  clock: Clock;
  /** Any value of the caller's own. It becomes the instance's `target`. */
  target?: unknown;
}

/** The step of a flashing pattern. It keeps the fast flash under three a second, for photosensitive players. */
const BEAT_MS = 170;
const BEATS_PER_FLASH = 6;
/** When each state is lit: a bit for each beat, with the first beat lowest. */
const LIT_BEATS = Object.freeze({ off: 0, on: 0b111111, flash: 0b000111, "fast-flash": 0b010101 });

interface Led<Name extends string> {
  readonly name: Name;
  readonly output: Digital;
  lit: boolean;
}

/** Indicator LEDs, lit by a high pin, that flash in step. */
export class Leds<Name extends string> {
  /** The `target` option: any value of the caller's own, as in ECMA-419. */
  target: unknown;
  /** While this is true, an LED that would flash stays on instead. */
  steady = false;

  readonly #leds: Led<Name>[] = [];
  readonly #alarm: Alarm;
  #background: LedPattern<Name> | undefined;
  #temporary: LedPattern<Name> | undefined;
  #temporaryBeats = 0;
  #beat = 0;

  /** Opens the pins, with every LED off. */
  constructor({ io, pins, clock, target }: LedsOptions<Name>) {
    this.target = target;
    this.#alarm = new Alarm(clock, () => this.#nextBeat());
    try {
      for (const name of Object.keys(pins) as Name[]) {
        this.#leds.push({ name, output: new io({ pin: pins[name], mode: io.Output, initialValue: 0 }), lit: false });
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Sets the background pattern, which shows whenever `play` is showing none. */
  rest(pattern: LedPattern<Name>): void {
    if (pattern === this.#background) return;
    this.#background = pattern;
    if (!this.#temporary) this.#restart();
  }

  /** Shows a pattern for about `ms`, and then the background again. It replaces any that is playing. */
  play(pattern: LedPattern<Name>, ms: number): void {
    this.#temporary = pattern;
    this.#temporaryBeats = Math.ceil(ms / BEAT_MS);
    this.#restart();
  }

  /** Releases the pins and the timer. */
  close(): void {
    this.#alarm.close();
    for (const { output } of this.#leds.splice(0)) output.close();
  }

  #restart(): void {
    this.#beat = 0;
    this.#draw();
  }

  #nextBeat(): void {
    this.#beat = (this.#beat + 1) % BEATS_PER_FLASH;
    if (this.#temporary) this.#temporaryBeats--;
    if (this.#temporary && this.#temporaryBeats <= 0) {
      this.#temporary = undefined;
      this.#beat = 0;
    }
    this.#draw();
  }

  #draw(): void {
    const pattern = this.#temporary ?? this.#background;
    const beats = this.steady ? LIT_BEATS.on : 1 << this.#beat;
    const leds = this.#leds;
    // An index, because for…of allocates an iterator and this runs while the machine is idle.
    let i, led, state, lit;
    for (i = 0; i < leds.length; ++i) {
      led = leds[i] as Led<Name>;
      state = pattern?.[led.name];
      lit = state !== undefined && (LIT_BEATS[state] & beats) !== 0;
      if (lit === led.lit) continue;
      led.output.write(lit ? 1 : 0);
      led.lit = lit;
    }
    this.#alarm.set(BEAT_MS);
  }
}

import type { Digital, DigitalClass } from "../io/classes.js";
import { Alarm, type Clock } from "../io/clock.js";

export type LedState = "off" | "on" | "flash" | "fast-flash";
/** An LED that is not named is off. */
export type LedPattern<Name extends string> = Readonly<Partial<Record<Name, LedState>>>;

export interface LedsOptions<Name extends string> {
  io: DigitalClass;
  pins: Readonly<Record<Name, number>>;
  clock: Clock;
  target?: unknown;
}

/** Keeps the fast flash under three a second, the usual limit for photosensitive players. */
const BEAT_MS = 170;
const BEATS_PER_FLASH = 6;
/** A bit for each beat, the first lowest. */
const LIT_BEATS = Object.freeze({ off: 0, on: 0b111111, flash: 0b000111, "fast-flash": 0b010101 });

/** Indicator LEDs, lit by a high pin, that flash in step. */
export class Leds<Name extends string> {
  target: unknown;
  /** An LED that would flash stays on instead. */
  steady = false;

  readonly #leds: { name: Name; output: Digital; lit: boolean }[] = [];
  readonly #alarm: Alarm;
  #resting: LedPattern<Name> | undefined;
  #passing: LedPattern<Name> | undefined;
  #passingBeats = 0;
  #beat = 0;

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

  /** Sets the pattern that shows whenever no passing one does. */
  rest(pattern: LedPattern<Name>): void {
    if (pattern === this.#resting) return;
    this.#resting = pattern;
    if (!this.#passing) this.#restart();
  }

  /** Shows a pattern for about `ms`, in place of any other passing one. */
  play(pattern: LedPattern<Name>, ms: number): void {
    this.#passing = pattern;
    this.#passingBeats = Math.ceil(ms / BEAT_MS);
    this.#restart();
  }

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
    if (this.#passing && --this.#passingBeats <= 0) {
      this.#passing = undefined;
      this.#beat = 0;
    }
    this.#draw();
  }

  #draw(): void {
    const pattern = this.#passing ?? this.#resting;
    // An index, because for…of allocates an iterator and this runs while the machine is idle.
    for (let i = 0; i < this.#leds.length; i++) {
      const led = this.#leds[i];
      if (!led) continue;
      const lit = this.#isLit(pattern?.[led.name]);
      if (lit !== led.lit) led.output.write(lit ? 1 : 0);
      led.lit = lit;
    }
    this.#alarm.set(BEAT_MS);
  }

  #isLit(state: LedState | undefined): boolean {
    const beats = state ? LIT_BEATS[state] : 0;
    return this.steady ? beats !== 0 : ((beats >> this.#beat) & 1) === 1;
  }
}

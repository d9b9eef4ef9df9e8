import { FULL_SCALE } from "../io/analog-inputs.js";
import { CHANNELS, CODE_ALL, CODE_NONE, type Decoder } from "./codes.js";

/** A slight dip is a card's only if it is over in this time. A card that takes longer makes a deep one. */
const BRIEF_MS = 150;
/** While the slot looks empty, a dip is forgotten this long after its end. */
const MEMORY_MS = 150;
/** A photoresistor cannot lose half of its reading in this time. A wire can. */
const JUMP_MS = 10;
/** Near the dark level noise can halve a reading, so a jump must be this many levels more. */
const JUMP_NOISE = 50;

/** What a pattern is: a card, a card whose holes are not squarely over the sensors yet, or a fault. */
export type Verdict = "card" | "not-home" | "fault";

/**
 * Tells a card from a fault or a change of light that gives the same pattern. A card's leading edge sweeps over all
 * five sensors on its way in. So all five dip at once, and then those under its holes come back.
 */
export class Sweep {
  /** Each channel's level with the slot empty. It follows the light, so that a change of light is soon no dip. */
  readonly #empty = new Int16Array(CHANNELS);
  readonly #previous = new Int16Array(CHANNELS);
  /** Each channel's lowest reading in the dip. */
  readonly #lowest = new Int16Array(CHANNELS);
  /** How long all five have been a 32nd below their empty levels, and whether they were ever a quarter below. */
  #dipMs = 0;
  #deep = false;
  /** How long the slot has looked empty since then. */
  #sinceDipMs = 0;
  /** A bit for each channel that has been a quarter below, with the others or not, and for each that has jumped. */
  #shaded = 0;
  #jumped = 0;

  /** Starts again, from the readings of an empty slot. */
  restart(readings: Int16Array): void {
    this.#empty.set(readings);
    this.#previous.set(readings);
    this.#forget();
  }

  /** Takes the readings that `decoder` has just had. */
  update(readings: Int16Array, ms: number, { looksEmpty, pattern }: Decoder): void {
    const empty = this.#empty;
    const lowest = this.#lowest;
    const previous = this.#previous;
    let dipping = 0;
    let shaded = 0;
    let jumped = 0;
    // This runs for every reading of a card on its way in, so for speed its variables are declared once.
    let channel, reading, level, fall;
    for (channel = 0; channel < CHANNELS; ++channel) {
      reading = readings[channel] as number;
      level = empty[channel] as number;
      fall = level - reading;
      // More light is followed in a few readings, and less with a time constant of 256 ms.
      if (looksEmpty) empty[channel] = level - (fall < 0 ? fall >> 2 : (fall * ms + 0x80) >> 8);
      if (fall <= level >> 5) continue;
      dipping++;
      if (reading < (lowest[channel] as number)) lowest[channel] = reading;
      if (fall > level >> 2) shaded |= 1 << channel;
      if ((previous[channel] as number) > 2 * reading + JUMP_NOISE) jumped |= 1 << channel;
    }
    previous.set(readings);
    this.#shaded |= shaded;
    // Five that jump together single none out.
    if (ms <= JUMP_MS && jumped !== CODE_ALL) this.#jumped |= jumped;

    if (dipping === CHANNELS) {
      this.#deep ||= shaded === CODE_ALL || pattern === CODE_NONE;
      if (this.#dipMs <= BRIEF_MS) this.#dipMs += ms;
      this.#sinceDipMs = 0;
    } else if (looksEmpty) {
      if (this.#sinceDipMs < MEMORY_MS) this.#sinceDipMs += ms;
      else this.#forget();
    }
  }

  /** Judges a pattern that the decoder has taken for a card. */
  judge(pattern: number, readings: Int16Array): Verdict {
    const brief = this.#dipMs > 0 && this.#dipMs <= BRIEF_MS;
    if (!(this.#deep || brief) || (this.#jumped & ~pattern) !== 0) return "fault";
    if (this.#holesAreBack(pattern, readings)) return "card";
    return this.#deep ? "not-home" : "fault";
  }

  /** The channel to blame for a `fault`: one that jumped, one that alone stayed bright, or else the first dark one. */
  suspect(pattern: number): number {
    const jumped = this.#jumped & ~pattern;
    if (jumped !== 0) return firstChannelOf(jumped);
    const bright = CODE_ALL & ~this.#shaded;
    const aloneBright = bright !== 0 && bright === 1 << firstChannelOf(bright);
    return firstChannelOf(aloneBright ? bright : ~pattern);
  }

  /** Whether each lit channel has risen by more than noise, and by two thirds of its dip. */
  #holesAreBack(pattern: number, readings: Int16Array): boolean {
    const noiseShift = this.#deep ? 4 : 5;
    for (let channel = 0; channel < CHANNELS; channel++) {
      if (!(pattern & (1 << channel))) continue;
      const level = this.#empty[channel] as number;
      const lowest = this.#lowest[channel] as number;
      const rise = (readings[channel] as number) - lowest;
      if (rise < level >> noiseShift || 3 * rise < 2 * (level - lowest)) return false;
    }
    return true;
  }

  #forget(): void {
    this.#dipMs = this.#shaded = this.#jumped = 0;
    this.#deep = false;
    this.#lowest.fill(FULL_SCALE);
  }
}

/** The number of the lowest bit that is set. */
function firstChannelOf(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

import { CHANNELS, CODE_ALL } from "./codes.js";

/** While the slot stays empty, a dip is forgotten after this long. */
const MEMORY_MS = 300;

/**
 * A card's leading edge shades all five sensors on its way in, holes or no holes. So a sensor that alone went dark, or
 * alone stayed bright, shows a fault and not a card.
 */
export class Sweep {
  readonly #brightest = new Int16Array(CHANNELS);
  /** A bit for each channel that has fallen an eighth below its brightest, and for each that has fallen by half. */
  #dipped = 0;
  #halved = 0;
  #emptyMs = 0;

  /** The one channel that has not behaved as the other four have, if there is one. */
  get oddChannel(): number | undefined {
    const dipped = this.#dipped;
    for (let channel = 0; channel < CHANNELS; channel++) {
      const others = CODE_ALL ^ (1 << channel);
      // A card that is slammed in barely dims its holes' sensors, so the others must have dimmed well to tell.
      if (dipped === 1 << channel || (dipped === others && this.#halved === others)) return channel;
    }
    return undefined;
  }

  /** To be called when a card has gone. */
  restart(): void {
    this.#brightest.fill(0);
    this.#dipped = this.#halved = this.#emptyMs = 0;
  }

  update(readings: Int16Array, ms: number, allLit: boolean): void {
    this.#emptyMs = allLit ? this.#emptyMs + ms : 0;
    if (this.#emptyMs >= MEMORY_MS) this.restart();
    const brightest = this.#brightest;
    let channel, reading, most;
    for (channel = 0; channel < CHANNELS; ++channel) {
      if ((reading = readings[channel] as number) > (most = brightest[channel] as number)) brightest[channel] = reading;
      else if (reading < most - (most >> 3)) this.#noteDip(channel, reading < most >> 1);
    }
  }

  #noteDip(channel: number, byHalf: boolean): void {
    if (!(this.#dipped & (1 << channel))) this.#emptyMs = 0;
    this.#dipped |= 1 << channel;
    if (byHalf) this.#halved |= 1 << channel;
  }
}

import { Alarm, type Clock } from "../io/clock.js";
import type { MAX7219 } from "./max7219.js";
import { TextLayout } from "./text-layout.js";

/** What a `TextPlayer` takes from the screen that it draws for. */
export interface TextScreen {
  readonly driver: MAX7219;
  readonly calm: boolean;
  readonly textSpeed: number;
}

/** Between laying a step out and drawing it. On a long chain, the two together would hold the processor too long. */
const BREATH_MS = 1;

/** Shows a text on a timer, once or round and round. */
export class TextPlayer {
  /** True from `say` until its text is over. */
  saying = false;
  readonly #screen: TextScreen;
  readonly #onSaid: () => void;
  readonly #layout: TextLayout;
  readonly #alarm: Alarm;
  /** How long the step that has been laid out should stand. It is 0 once that is drawn. */
  #stepMs = 0;

  constructor(screen: TextScreen, clock: Clock, onSaid: () => void, onMissing: (codePoint: number) => void) {
    this.#screen = screen;
    this.#onSaid = onSaid;
    this.#layout = new TextLayout(screen.driver.width, onMissing);
    this.#alarm = new Alarm(clock, () => (this.#stepMs ? this.#draw() : this.#layOut()));
  }

  say(text: string): void {
    this.repeat(text);
    this.saying = true;
  }

  repeat(text: string): void {
    this.#layout.start(text.trim());
    this.saying = false;
    this.#stepMs = 0;
    this.#alarm.set(BREATH_MS);
  }

  stop(): void {
    this.saying = false;
    this.#alarm.cancel();
  }

  close(): void {
    this.#alarm.close();
  }

  #layOut(): void {
    const screen = this.#screen;
    this.#stepMs = this.#layout.step(screen.calm, (1000 / screen.textSpeed) | 0);
    if (this.#stepMs) return this.#alarm.set(BREATH_MS);
    if (this.saying) {
      this.saying = false;
      this.#onSaid();
    } else if (!this.#layout.fits) {
      this.#layout.rewind();
      this.#alarm.set(BREATH_MS);
    }
  }

  #draw(): void {
    this.#alarm.set(this.#stepMs - BREATH_MS);
    this.#stepMs = 0;
    this.#screen.driver.showColumns(this.#layout.columns);
  }
}

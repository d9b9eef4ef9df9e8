import { Alarm, type Clock } from "../io/clock.js";
import { GlyphReader, type Glyph } from "./font.js";
import type { MAX7219 } from "./max7219.js";
import { TextPages } from "./text-pages.js";

/** What a `TextPlayer` takes from the screen that it draws for. */
export interface TextScreen {
  readonly driver: MAX7219;
  readonly calm: boolean;
  readonly textSpeed: number;
}

/** What the next callback does. They are apart, because on a long chain two would hold the processor too long. */
const LAY_OUT = 0;
const DRAW = 1;
const SCROLL = 2;
const END = 3;
type Stage = typeof LAY_OUT | typeof DRAW | typeof SCROLL | typeof END;

/** The wait between stages that follow each other at once. */
const SOON_MS = 1;

/**
 * Shows a text on a timer, once or round and round. It stands still if it fits. Otherwise it scrolls in from the right,
 * or on a calm screen comes in pages. No callback allocates.
 */
export class TextPlayer {
  /** True from `say` until its text is over. */
  saying = false;
  readonly #screen: TextScreen;
  readonly #onSaid: () => void;
  readonly #reader: GlyphReader;
  readonly #pages: TextPages;
  readonly #alarm: Alarm;
  #stage: Stage = END;
  /** The glyph that is scrolling in, and which of its columns is next. After the last, dark columns are counted. */
  #glyph: Glyph | undefined;
  #column = 0;

  constructor(screen: TextScreen, clock: Clock, onSaid: () => void, onMissing: (codePoint: number) => void) {
    this.#screen = screen;
    this.#onSaid = onSaid;
    this.#reader = new GlyphReader(onMissing);
    this.#pages = new TextPages(screen.driver.width, this.#reader);
    this.#alarm = new Alarm(clock, () => this.#step());
  }

  say(text: string): void {
    this.repeat(text);
    this.saying = true;
  }

  repeat(text: string): void {
    this.#reader.text = text.trim();
    this.saying = false;
    this.#rewind();
  }

  stop(): void {
    this.saying = false;
    this.#alarm.cancel();
  }

  close(): void {
    this.#alarm.close();
  }

  #rewind(): void {
    this.#pages.rewind();
    this.#then(LAY_OUT, SOON_MS);
  }

  #then(stage: Stage, ms: number): void {
    this.#stage = stage;
    this.#alarm.set(ms);
  }

  #step(): void {
    switch (this.#stage) {
      case SCROLL:
        return this.#screen.calm ? this.#rewind() : this.#scroll();
      case LAY_OUT:
        return this.#then(this.#pages.layOutMore() ? DRAW : LAY_OUT, SOON_MS);
      case DRAW:
        return this.#pages.fits || this.#screen.calm ? this.#drawPage() : this.#startScrolling();
      case END:
        return this.#end();
    }
  }

  #drawPage(): void {
    const pages = this.#pages;
    this.#then(pages.isLast ? END : LAY_OUT, pages.ms);
    this.#screen.driver.showColumns(pages.columns);
    if (!pages.isLast) pages.turn();
  }

  #startScrolling(): void {
    this.#then(SCROLL, (1000 / this.#screen.textSpeed) | 0);
    this.#reader.index = 0;
    this.#glyph = this.#reader.next();
    this.#column = 0;
    this.#screen.driver.clearColumns();
  }

  #scroll(): void {
    const { driver, textSpeed } = this.#screen;
    const glyph = this.#glyph;
    const column = this.#column++;
    if (!glyph && column === driver.width - 1) return this.#end();
    this.#alarm.set((1000 / textSpeed) | 0);
    // One past its last column is the gap after a glyph.
    driver.scroll(glyph?.[column] ?? 0);
    if (column !== glyph?.length) return;
    this.#glyph = this.#reader.next();
    this.#column = 0;
  }

  #end(): void {
    if (this.saying) {
      this.saying = false;
      this.#onSaid();
    } else if (!this.#pages.fits) {
      this.#rewind();
    }
  }
}

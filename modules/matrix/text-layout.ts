import { GlyphReader, SPACE } from "./font.js";

/** How long a text that fits stands still. */
const STILL_MS = 1500;
/** How long the start of a longer text stands before it moves. */
const LEAD_IN_MS = 400;
/** A page stands for this long, and for `PAGE_MS_PER_COLUMN` more for each column on it. */
const PAGE_MS = 650;
const PAGE_MS_PER_COLUMN = 20;
/** Added after a word's last page, which shows where words end on a matrix too narrow for them. */
const WORD_PAUSE_MS = 300;
/** Room beyond the right edge, for the glyph that is coming in. */
const MARGIN = 12;

/** How many columns a second a text scrolls by, until it is set. */
export const DEFAULT_TEXT_SPEED = 14;

/** Lays a text out for the matrix, a step at a time: still if it fits, and otherwise scrolling or in pages. */
export class TextLayout {
  /** What the matrix should show: a byte for each column, as in a `Glyph`. */
  readonly columns: Uint8Array;
  /** Whether the whole text fits. It is known after the first step. */
  fits = false;
  readonly #strip: Uint8Array;
  readonly #width: number;
  readonly #reader: GlyphReader;
  /** The column at which the next glyph goes. A dark column follows each glyph. */
  #end = 0;
  #steps = 0;
  #paged = false;
  #afterSpace = false;

  constructor(width: number, onMissing: (codePoint: number) => void) {
    this.#width = width;
    this.#strip = new Uint8Array(width + MARGIN);
    this.columns = this.#strip.subarray(0, width);
    this.#reader = new GlyphReader(onMissing);
  }

  /** `text` has no white space at either end. */
  start(text: string): void {
    this.#reader.text = text;
    this.rewind();
  }

  rewind(): void {
    this.#reader.index = 0;
    this.#steps = 0;
    this.#afterSpace = false;
  }

  /** Puts the next step in `columns`, and returns how many milliseconds it should stand. After the last, it is 0. */
  step(paged: boolean, columnMs: number): number {
    if (paged !== this.#paged) this.rewind();
    this.#paged = paged;
    if (this.#steps++ === 0) return this.#firstStep();
    // The last step of a text that does not fit is dark.
    if (this.fits || this.#end <= 1) return 0;
    if (paged) return this.#turnPage();

    this.#strip.copyWithin(0, 1);
    this.#end--;
    if (this.#end < this.#width) this.#append();
    return columnMs;
  }

  #firstStep(): number {
    if (this.#paged) return this.#turnPage();
    this.#clear();
    while (this.#end <= this.#width + 1 && this.#append());
    this.fits = this.#end <= this.#width + 1;
    if (!this.fits) return LEAD_IN_MS;
    this.#moveRight((this.#width + 1 - this.#end) >> 1);
    return STILL_MS;
  }

  /** Shows as many whole words as fit, or else as many letters. */
  #turnPage(): number {
    const reader = this.#reader;
    const isFirst = this.#steps === 1;
    let wordsEnd = 0;
    let wordsIndex = 0;
    let lettersEnd = 0;
    let lettersIndex = reader.index;
    this.#clear();
    this.#afterSpace = true;
    while (this.#append()) {
      if (this.#afterSpace as boolean) {
        wordsEnd = lettersEnd;
        wordsIndex = reader.index;
        continue;
      }
      // A page keeps a column to spare, for the nudge below.
      if (this.#end > this.#width) break;
      lettersEnd = this.#end;
      lettersIndex = reader.index;
    }

    const fitsAll = reader.index >= reader.text.length && this.#end <= this.#width + 1;
    if (isFirst) this.fits = fitsAll;
    const isLast = fitsAll && (isFirst || this.#end <= this.#width);
    if (!isLast) {
      this.#end = wordsEnd || lettersEnd;
      reader.index = wordsEnd ? wordsIndex : lettersIndex;
      this.#strip.fill(0, this.#end);
    }
    if (this.fits) {
      this.#moveRight((this.#width + 1 - this.#end) >> 1);
      return STILL_MS;
    }
    // Every second page is nudged, so that the two o's of "too" are seen as two.
    this.#moveRight(((this.#width - this.#end) >> 1) + (this.#steps & 1));
    return PAGE_MS + this.#end * PAGE_MS_PER_COLUMN + (isLast || wordsEnd ? WORD_PAUSE_MS : 0);
  }

  /** Adds the next glyph, if there is one. A run of spaces counts as one. */
  #append(): boolean {
    let glyph;
    do glyph = this.#reader.next();
    while (glyph === SPACE && this.#afterSpace);
    if (!glyph) return false;
    this.#afterSpace = glyph === SPACE;
    this.#strip.set(glyph, this.#end);
    this.#end += glyph.length + 1;
    return true;
  }

  #clear(): void {
    this.#strip.fill(0);
    this.#end = 0;
  }

  #moveRight(columns: number): void {
    this.#strip.copyWithin(columns, 0).fill(0, 0, columns);
  }
}

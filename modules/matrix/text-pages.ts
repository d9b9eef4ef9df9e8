import { SPACE, type GlyphReader } from "./font.js";

/** How long a text that fits stands still. */
const STILL_MS = 1500;
/** A page stands for this long, and for `PAGE_MS_PER_COLUMN` more for each column on it. */
const PAGE_MS = 650;
const PAGE_MS_PER_COLUMN = 20;
/** Added after a word's last page, which shows where words end on a matrix too narrow for them. */
const WORD_PAUSE_MS = 300;
/** Room beyond the right edge, for a space and the glyph that does not fit. */
const MARGIN = 12;
/** A page of a long chain has too many for one callback. */
const GLYPHS_AT_A_TIME = 8;

/**
 * Lays a text out in still pages, each in the middle of the matrix: as many whole words as fit, or else as many letters.
 * If there are several, a dark page ends them.
 */
export class TextPages {
  /** The page: a byte for each column, as in a `Glyph`. */
  readonly columns: Uint8Array;
  /** How long it should stand. */
  ms = 0;
  /** Whether it is the whole text. */
  fits = false;
  isLast = false;
  readonly #strip: Uint8Array;
  readonly #reader: GlyphReader;
  #count = 0;
  /** The column at which the next glyph goes. A dark column follows each glyph. */
  #end = 0;
  /** Where the page would end, in columns and in the text, after its last whole word, and after its last letter. */
  #wordsEnd = 0;
  #wordsIndex = 0;
  #lettersEnd = 0;
  #lettersIndex = 0;

  /** The reader's text has no white space at either end. */
  constructor(width: number, reader: GlyphReader) {
    this.#strip = new Uint8Array(width + MARGIN);
    this.columns = this.#strip.subarray(0, width);
    this.#reader = reader;
  }

  /** Starts the first page. */
  rewind(): void {
    this.#reader.index = 0;
    this.#count = 0;
    this.turn();
  }

  /** Starts the next page. */
  turn(): void {
    this.#strip.fill(0);
    this.#count++;
    this.#end = 0;
    this.#wordsEnd = 0;
    this.#lettersEnd = 0;
  }

  /** Adds a few glyphs to the page, and returns whether it is finished. */
  layOutMore(): boolean {
    const reader = this.#reader;
    let added, glyph;
    for (added = 0; added < GLYPHS_AT_A_TIME; ++added) {
      glyph = reader.next();
      if (!glyph) return this.#finish(true);
      this.#strip.set(glyph, this.#end);
      this.#end += glyph.length + 1;
      if (glyph === SPACE) {
        this.#wordsEnd = this.#lettersEnd;
        this.#wordsIndex = reader.index;
      } else if (this.#end <= this.columns.length) {
        this.#lettersEnd = this.#end;
        this.#lettersIndex = reader.index;
      } else {
        // An only page may fill the matrix. One of several keeps a column to spare, for its nudge.
        const isWholeText = this.#count === 1 && reader.peek() === undefined;
        return this.#finish(isWholeText && this.#end === this.columns.length + 1);
      }
    }
    return false;
  }

  #finish(hasRestOfText: boolean): true {
    const width = this.columns.length;
    const wordsEnd = this.#wordsEnd;
    if (!hasRestOfText) {
      this.#end = wordsEnd || this.#lettersEnd;
      this.#reader.index = wordsEnd ? this.#wordsIndex : this.#lettersIndex;
      this.#strip.fill(0, this.#end);
    }
    const end = this.#end;
    this.fits = hasRestOfText && this.#count === 1;
    this.isLast = this.fits || end === 0;
    const pauseMs = hasRestOfText || wordsEnd ? WORD_PAUSE_MS : 0;
    this.ms = this.fits ? STILL_MS : PAGE_MS + end * PAGE_MS_PER_COLUMN + pauseMs;

    // Every second page is nudged, so that the two o's of "too" are seen as two.
    const left = this.fits ? (width + 1 - end) >> 1 : ((width - end) >> 1) + (this.#count & 1);
    this.#strip.copyWithin(left, 0).fill(0, 0, left);
    return true;
  }
}

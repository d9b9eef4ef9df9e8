/** A proportional font, eight dots high, for Europe's Latin alphabets. It is put together while preloading. */

import { ACCENTS, type Accent } from "./font-accents.js";
import { DIGITS_AND_SIGNS, LETTERS, UNDER_AN_ACCENT } from "./font-drawings.js";

/** A character's dots: a byte for each column, leftmost first. A column's highest bit is its top dot. */
export type Glyph = readonly number[];

/** Each is a character, and then those that are drawn as it is. */
const LOOKALIKES = "'‘’ʼ´ \"“”„ ,‚ -‐‑–—−⁻ +⁺ <‹ >› ÐĐ 0₀ 1₁ 2₂ 3₃ 4₄ 5₅ 6₆ 7₇ 8₈ 9₉";
const WHITE_SPACE = " \t\n\r\u00a0\u2009\u202f";

/** @internal */
export const SPACE: Glyph = Object.freeze([0, 0]);
/**
 * The box that stands for a character that the font lacks.
 *
 * @internal
 */
export const MISSING: Glyph = Object.freeze([0xff, 0x81, 0x81, 0x81, 0xff]);

/**
 * Every glyph, by its code point or its `pairKey`.
 *
 * @internal
 */
export const GLYPHS: Readonly<Partial<Record<number, Glyph>>> = Object.freeze(allGlyphs());

/**
 * The key of a letter that is followed by a combining accent, as macOS writes é in a file's name.
 *
 * @internal
 */
export function pairKey(letter: number, combining: number): number {
  return combining * 0x10000 + letter;
}

function allGlyphs(): Record<number, Glyph> {
  const glyphs: Record<number, Glyph> = { ...readBands(LETTERS), ...readBands(DIGITS_AND_SIGNS) };
  const shortForms = readBands(UNDER_AN_ACCENT);
  for (const accent of ACCENTS) {
    for (let i = 0; i < accent.plain.length; i++) {
      const plain = accent.plain.charCodeAt(i);
      const accented = accent.accented.charCodeAt(i);
      const letter = (accent.isBelow ? undefined : shortForms[plain]) ?? glyphs[plain] ?? MISSING;
      // A few, such as ď, have a drawing of their own.
      const glyph = glyphs[accented] ?? withAccent(letter, accent);
      glyphs[accented] = glyph;
      glyphs[pairKey(plain, accent.combining)] = glyph;
    }
  }
  for (const group of LOOKALIKES.split(" ")) {
    for (const character of group) glyphs[character.charCodeAt(0)] = glyphs[group.charCodeAt(0)] ?? MISSING;
  }
  for (const character of WHITE_SPACE) glyphs[character.charCodeAt(0)] = SPACE;
  return glyphs;
}

function readBands(drawing: string): Record<number, Glyph> {
  const glyphs: Record<number, Glyph> = {};
  for (const band of drawing.trim().split("\n\n")) {
    const [characters = [], ...rows] = band.split("\n").map((line) => line.trim().split(/ +/));
    characters.forEach((character, index) => {
      glyphs[character.charCodeAt(0)] = columnsOf(rows.map((row) => row[index] ?? ""));
    });
  }
  return glyphs;
}

/** Turns rows of `#` and `.`, top first, into columns. */
function columnsOf(rows: readonly string[]): Glyph {
  const column = (x: number): number => rows.reduce((dots, row, y) => (row[x] === "#" ? dots | (0x80 >> y) : dots), 0);
  return Object.freeze(Array.from(rows[0] ?? "", (_, x) => column(x)));
}

/** Lays the two over each other, centred. */
function withAccent(letter: Glyph, { odd, even, isBelow }: Accent): Glyph {
  const drawn = columnsOf((letter.length % 2 ? odd : even).split(" "));
  const mark = isBelow ? drawn.map((dots) => dots >> 7) : drawn;
  const width = Math.max(letter.length, mark.length);
  const columnAt = (glyph: Glyph, x: number): number => glyph[x - (width - glyph.length) / 2] ?? 0;
  const columns = Array.from({ length: width }, (_, x) => columnAt(letter, x) | columnAt(mark, x));
  // A mark that is wider than its letter can leave a column empty at either side.
  return Object.freeze(columns.filter((dots) => dots !== 0));
}

/** How much of a string a character above U+FFFF takes. That depends on how XS was built. */
const ASTRAL_LENGTH = "\u{10000}".length;

/**
 * Reads a text a glyph at a time, without allocating.
 *
 * @internal
 */
export class GlyphReader {
  text = "";
  /** Where in `text` the next glyph starts. */
  index = 0;
  readonly #onMissing: (codePoint: number) => void;

  constructor(onMissing: (codePoint: number) => void) {
    this.#onMissing = onMissing;
  }

  /** The code point at `index`, or `undefined` at the end. */
  peek(): number | undefined {
    // To look a method up on a string, XS would wrap the string in a new object.
    return String.prototype.codePointAt.call(this.text, this.index);
  }

  /** The next glyph, or `undefined` at the end. A run of white space is one `SPACE`. */
  next(): Glyph | undefined {
    const code = this.peek();
    if (code === undefined) return undefined;
    this.index += code > 0xffff ? ASTRAL_LENGTH : 1;

    // The combining accents are U+0300 to U+036F.
    const following = this.peek() ?? 0;
    const accented = following >= 0x300 && following < 0x370 && code < 0x80 && GLYPHS[pairKey(code, following)];
    if (accented) {
      this.index++;
      return accented;
    }
    const glyph = GLYPHS[code];
    if (glyph === SPACE) while (GLYPHS[this.peek() ?? 0] === SPACE) this.index++;
    if (glyph) return glyph;
    this.#onMissing(code);
    return MISSING;
  }
}

/** The characters of a text that the font lacks, each once. The matrix draws a box for each of them. */
export function missingCharacters(text: string): string[] {
  const missing = new Set<string>();
  const reader = new GlyphReader((code) => void missing.add(String.fromCodePoint(code)));
  reader.text = text;
  while (reader.next());
  return [...missing];
}

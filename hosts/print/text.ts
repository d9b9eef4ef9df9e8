import { createRequire } from "node:module";
import { type Direction, directionOf, type Run, runsOf } from "./direction.js";
import type { Box } from "./layout.js";

type Pdf = PDFKit.PDFDocument;

export type Face = "plain" | "bold" | "italic" | "title";

export interface TextStyle {
  /** The largest size; text that does not fit is made smaller. */
  readonly size: number;
  readonly face?: Face;
  readonly colour?: string;
  readonly align?: "left" | "centre";
}

export const INK = "#1d1f27";
export const GREY = "#5c606b";
export const LINE_HEIGHT = 1.22;

const MIN_FONT_SIZE = 1.4;
/** Text of this size is easy to read, so a larger one shrinks to it before a word is split. */
const EASY_FONT_SIZE = 3;
const FONT_FILES: Readonly<Record<Face, string>> = {
  plain: "DejaVuSansCondensed",
  bold: "DejaVuSansCondensed-Bold",
  italic: "DejaVuSansCondensed-Oblique",
  title: "DejaVuSerifCondensed-Bold",
};
/** With a list of features PDFKit shapes a whole run at once, and not word by word from the left. */
const SHAPING: PDFKit.Mixins.TextOptions = { features: [], lineBreak: false, baseline: "alphabetic" };
const GRAPHEMES = new Intl.Segmenter();

export function registerFonts(pdf: Pdf): void {
  const require = createRequire(import.meta.url);
  for (const [face, file] of Object.entries(FONT_FILES)) {
    pdf.registerFont(face, require.resolve(`dejavu-fonts-ttf/ttf/${file}.ttf`));
  }
}

/** What is used of fontkit's font. */
interface Font {
  hasGlyphForCodePoint(code: number): boolean;
  layout(text: string): { direction: Direction };
}

/** PDFKit has no public way to ask for it. */
function currentFont(pdf: Pdf): Font {
  return (pdf as unknown as { _font: { font: Font } })._font.font;
}

/** The characters of `text` that would print as empty boxes. */
export function missingCharacters(pdf: Pdf, text: string, face: Face = "bold"): string[] {
  const font = currentFont(pdf.font(face));
  const characters = new Set(text.normalize().match(/[^\s\p{Default_Ignorable_Code_Point}]/gu));
  return [...characters].filter((character) => !font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0));
}

/** How wide `drawLine` would draw it, in the current font and size. */
export function widthOf(pdf: Pdf, line: string): number {
  return pdf.widthOfString(line, SHAPING);
}

/** The line, marked as the last that there is room for. */
export function cutShort(line: string): string {
  return line.replace(/.?$/u, "…");
}

/**
 * Breaks text into lines in the current font and size, with the first shorter by `indent`. A word that is wider than a
 * line is split.
 */
export function wrap(pdf: Pdf, text: string, width: number, indent = 0): string[] {
  const lines: string[] = [];
  const fits = (line: string): boolean => pdf.widthOfString(line) <= (lines.length === 0 ? width - indent : width);
  let line = "";
  for (const word of wordsOf(text)) {
    if (line && fits(`${line} ${word}`)) {
      line += ` ${word}`;
      continue;
    }
    if (line) lines.push(line);
    line = "";
    const pieces = fits(word) ? [word] : graphemesOf(word);
    for (const piece of pieces) {
      if (line && !fits(line + piece)) {
        lines.push(line);
        line = "";
      }
      line += piece;
    }
  }
  return line ? [...lines, line] : lines;
}

function graphemesOf(word: string): string[] {
  return Array.from(GRAPHEMES.segment(word), ({ segment }) => segment);
}

/** Draws one line, in the current font and size, with its middle at the height `y`. */
export function drawLine(pdf: Pdf, line: string, x: number, y: number, size: number, direction?: Direction): void {
  const runs = runsOf(line, direction ?? directionOf(line));
  let left = x;
  for (const run of runs) {
    const text = textToShape(pdf, run);
    pdf.text(text, left, y + size * 0.36, SHAPING);
    if (run !== runs.at(-1)) left += pdf.widthOfString(text, SHAPING);
  }
}

/** The font takes a run's direction from its script. That is wrong for Arabic digits, and for punctuation alone. */
function textToShape(pdf: Pdf, { text, direction }: Run): string {
  const fontDirection = /^[ -~]*$/.test(text) ? "ltr" : currentFont(pdf).layout(text).direction;
  return fontDirection === direction ? text : graphemesOf(text).reverse().join("");
}

/** Wraps and shrinks text to fill a box. Returns false if it had to be cut short even so. */
export function drawText(pdf: Pdf, text: string, box: Box, style: TextStyle): boolean {
  const { face = "plain", colour = INK, align = "centre" } = style;
  // The title's serif font has fewer scripts than the others.
  const needsFallback = face === "title" && missingCharacters(pdf, text, face).length > 0;
  pdf.font(needsFallback ? "bold" : face).fillColor(colour);
  const { size, lines, whole } = fit(pdf, text, box, style.size);
  const top = box.y + (box.height - lines.length * size * LINE_HEIGHT) / 2;
  const direction = directionOf(text);
  lines.forEach((line, index) => {
    const spare = box.width - widthOf(pdf, line);
    const indent = align === "centre" ? spare / 2 : 0;
    drawLine(pdf, line, box.x + indent, top + (index + 0.5) * size * LINE_HEIGHT, size, direction);
  });
  return whole;
}

/** The largest size at which the text fits the box, and its lines. `whole` is false if it had to be cut short. */
function fit(pdf: Pdf, text: string, box: Box, largest: number): { size: number; lines: string[]; whole: boolean } {
  for (let size = largest; ; size = Math.max(MIN_FONT_SIZE, size * 0.95)) {
    pdf.fontSize(size);
    // Shrinking reads better than splitting a word, down to a point.
    const maySplit = size <= Math.max(MIN_FONT_SIZE, Math.min(EASY_FONT_SIZE, largest * 0.6));
    if (!maySplit && wordsOf(text).some((word) => pdf.widthOfString(word) > box.width)) continue;
    const lines = wrap(pdf, text, box.width);
    const maxLines = Math.max(1, Math.floor(box.height / (size * LINE_HEIGHT)));
    if (lines.length <= maxLines) return { size, lines, whole: true };
    if (size <= MIN_FONT_SIZE) {
      const kept = lines.slice(0, maxLines).map((line, index) => (index < maxLines - 1 ? line : cutShort(line)));
      return { size, lines: kept, whole: false };
    }
  }
}

/** Splits text where a line may break. A number stays with its unit, and a signed one with what it changes. */
function wordsOf(text: string): string[] {
  return text.normalize().match(/[+-]\d+ \S+|\d+ (?:s|mm)\b\S*|\S+/g) ?? [];
}

/** Reads text off columns of dots, by the shapes of the font's glyphs. */

import { GlyphReader, GLYPHS, MISSING } from "../../../../modules/matrix/font.js";

/** What is read where the matrix shows the box for a character that the font lacks. */
const BOX = "□";
const MAX_CODE_POINT = 0x10ffff;

/** By its columns, the first character that has each shape. */
const CHARACTERS = new Map<string, string>([[MISSING.join(), BOX]]);
for (const [code, glyph = []] of Object.entries(GLYPHS)) {
  const isNew = Number(code) <= MAX_CODE_POINT && !CHARACTERS.has(glyph.join());
  if (isNew) CHARACTERS.set(glyph.join(), String.fromCodePoint(Number(code)));
}

/** The text that these columns spell, or `undefined` if they are dark or have a shape that is no glyph. */
export function readDots(columns: readonly number[]): string | undefined {
  let text = "";
  for (let x = 0, gap = 0; x < columns.length; x++, gap++) {
    if (columns[x] === 0) continue;
    const end = columns.includes(0, x) ? columns.indexOf(0, x) : columns.length;
    const character = CHARACTERS.get(columns.slice(x, end).join());
    if (character === undefined) return undefined;
    text += gap > 1 && text ? ` ${character}` : character;
    x = end;
    gap = 0;
  }
  return text || undefined;
}

/** What `readDots` gives for a text that is shown faithfully. Characters that look alike come out as one of them. */
export function asRead(text: string): string | undefined {
  const reader = new GlyphReader(() => undefined);
  const columns: number[] = [];
  reader.text = text;
  for (let glyph = reader.next(); glyph; glyph = reader.next()) columns.push(...glyph, 0);
  return readDots(columns);
}

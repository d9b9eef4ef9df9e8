/** A card's picture for the desktop simulator, which draws only rectangles: a square of dots, one character each. */

export const DOTS_ACROSS = 48;

/** Each of red, green and blue has four levels, so there are 64 colours, whose characters start here. */
const FIRST_COLOUR = "0".charCodeAt(0);
const LEVEL_STEP = 85;
const CLEAR = " ";

/** Dots of one colour, side by side. */
export interface DotRun {
  readonly column: number;
  readonly row: number;
  readonly length: number;
  readonly colour: string;
}

/** `pixels` has four bytes for each dot: red, green, blue and opacity. */
export function encodeDots(pixels: Uint8Array): string {
  let dots = "";
  for (let at = 0; at < pixels.length; at += 4) {
    const level = (channel: number): number => Math.round((pixels[at + channel] ?? 0) / LEVEL_STEP);
    const isClear = level(3) < 2;
    dots += isClear ? CLEAR : String.fromCharCode(FIRST_COLOUR + 16 * level(0) + 4 * level(1) + level(2));
  }
  return dots;
}

/** The picture with `across` dots to a side. */
export function dotRuns(dots: string, across: number): DotRun[] {
  const nearest = (index: number): number => Math.floor(((index + 0.5) * DOTS_ACROSS) / across);
  const runs: DotRun[] = [];
  for (let row = 0; row < across; row++) {
    const dotAt = (column: number): string => dots.charAt(nearest(row) * DOTS_ACROSS + nearest(column));
    for (let column = 0, end = 1; column < across; column = end++) {
      while (end < across && dotAt(end) === dotAt(column)) end++;
      if (dotAt(column) !== CLEAR) runs.push({ column, row, length: end - column, colour: colourOf(dotAt(column)) });
    }
  }
  return runs;
}

function colourOf(dot: string): string {
  const code = dot.charCodeAt(0) - FIRST_COLOUR;
  const levels = [code >> 4, (code >> 2) & 3, code & 3];
  return `#${levels.map((level) => (level * LEVEL_STEP).toString(16).padStart(2, "0")).join("")}`;
}

/** What the two wiring pictures are drawn with. */

import type { Rail } from "../../../hardware/parts/circuit.js";
import { markupText } from "../../node/escape.js";

/** A column of the drawing, by the x of its edges. */
export interface Span {
  readonly left: number;
  readonly right: number;
}

export const WIDTH = 980;
export const SIGNAL_COLOUR = "#1558b0";
export const RAIL_COLOURS: Readonly<Record<Rail, string>> = {
  "3V3": "#b35900",
  "5V": "#c5221f",
  GND: "#202124",
  "5 V regulator": "#c5221f",
  "5 V supply": "#c5221f",
  "12 V supply": "#8430ce",
};

export function text(x: number, y: number, words: string, attributes = ""): string {
  return `<text x="${x}" y="${y}"${attributes && ` ${attributes}`}>${markupText(words)}</text>`;
}

/** Breaks at spaces, but not after a number, which may have a unit. A word that is too long has a line to itself. */
export function wrap(words: string, length: number): string[] {
  return words.match(new RegExp(`\\S.{0,${length - 1}}(?:(?<!\\d)(?=\\s)|$)|\\S+`, "g")) ?? [];
}

export function box({ left, right }: Span, y: number, height: number, fill: string, stroke = "#5f6368"): string {
  return `<rect x="${left}" y="${y}" width="${right - left}" height="${height}" rx="5" fill="${fill}" stroke="${stroke}"/>`;
}

export function svgPage(title: string, height: number, elements: readonly string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="14">`,
    `<title>${markupText(title)}</title>`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    ...elements,
    "</svg>\n",
  ].join("\n");
}

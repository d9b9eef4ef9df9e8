/** Prints a game's own cards: each with its name, its picture and its place in the spreadsheet. */

import type { CardImage } from "../node/image-files.js";
import { drawIcon, drawRays, hsl } from "./art.js";
import { WHITE } from "./colours.js";
import { drawImage, openImages, type Image } from "./images.js";
import { inset, type Box, type Size } from "./layout.js";
import { rounded, type Pdf } from "./pdf.js";
import type { Printable, Printer } from "./printable.js";
import type { Rulebook } from "./rulebook.js";
import { drawText, missingCharacters } from "./text.js";

/** ISO/IEC 7810 ID-1, the size of a bank card and of blank RFID cards, upright. */
const CARD: Size = { width: 54, height: 85.6 };

export interface CardFace {
  readonly name: string;
  readonly caption: string;
  /** An image, or an icon's name. */
  readonly picture: CardImage | string | undefined;
  readonly hue: number;
}

export function namedCardsPrinter(rules: Rulebook, faces: readonly CardFace[]): Printer {
  return (pdf, warn): Printable => {
    const files = faces.flatMap(({ name, picture }) => (typeof picture === "object" ? [[name, picture] as const] : []));
    const images = openImages(pdf, new Map(files));
    const cards = faces.map((face, index) => {
      const { name, caption, picture } = face;
      const missing = missingCharacters(pdf, name + caption);
      if (missing.length > 0) warn(`${name}: the font lacks ${missing.join(" ")}, so a box is printed for each.`);
      const art = typeof picture === "string" ? picture : images.get(name);
      const front = (page: Pdf): void => {
        const fits = drawFront(page, face, art, `${rules.title} · ${index + 1}`);
        if (!fits) warn(`${name}: its text is too long to fit, and is cut short.`);
      };
      return { front, name, text: caption };
    });
    const advice = "Use one side. Put each on a blank RFID card, or a sticker behind it.";
    return { rules, size: CARD, cards, duplex: false, advice };
  };
}

/** Returns false if some text was cut short. A card with no picture has its name in the picture's place. */
function drawFront(pdf: Pdf, { name, caption, hue }: CardFace, art: Image | string | undefined, foot: string): boolean {
  const dark = hsl(hue, 55, 21);
  rounded(pdf, inset(CARD, 2.5), 3).fill(dark);
  const bottom = caption ? 58 : 76.5;
  const top = art ? 17 : 4.5;
  const frame: Box = { x: 4.5, y: top, width: 45, height: bottom - top };
  const centre = { x: CARD.width / 2, y: top + frame.height / 2 };
  drawRays(pdf, frame, centre, hsl(hue, 85, 78), hsl(hue + 8, 90, 85));
  if (typeof art === "object") drawImage(pdf, art, frame);
  else if (art) drawIcon(pdf, art, centre, caption ? 35 : 40, dark);

  const panel: Box = { x: 4.5, y: 59.5, width: 45, height: 17 };
  if (caption) rounded(pdf, panel, 2).fill("#fffaf0");
  drawText(pdf, foot, { x: 5, y: 77.5, width: 44, height: 4.6 }, { size: 2.6, face: "bold", colour: hsl(hue, 60, 85) });
  const nameFits = art
    ? drawText(pdf, name, { x: 5, y: 4, width: 44, height: 11.5 }, { size: 7, face: "title", colour: WHITE })
    : drawText(pdf, name, inset(frame, 2.5), { size: 16, face: "title", colour: dark });
  return drawText(pdf, caption, inset(panel, 1.6), { size: 3.6 }) && nameFits;
}

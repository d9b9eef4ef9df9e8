import { hueOf } from "../../../../../games/grid-wars/station/hue.js";
import type { CardView } from "../../../../../games/grid-wars/station/view.js";
import { drawIcon, drawRays, hsl } from "../../../../print/art.js";
import { drawImage, type Image } from "../../../../print/images.js";
import { type Box, inset, type Point, type Size } from "../../../../print/layout.js";
import { type Pdf, rounded } from "../../../../print/pdf.js";
import { RULEBOOK } from "../../rulebook.js";
import { drawText } from "../../../../print/text.js";

export const GRID_WARS_CARD: Size = { width: 63, height: 88 };

/** The coloured part of a front. The white border round it hides a cut that is a little off. */
const FRAME = inset(GRID_WARS_CARD, 2.5);
const MIDDLE: Point = { x: GRID_WARS_CARD.width / 2, y: GRID_WARS_CARD.height / 2 };
const STICKER_DIAMETER = 25;
const WHITE = "#ffffff";

/** Draws a card's front. `picture` is an image or an icon's name. Returns false if some text was cut short. */
export function drawFront(pdf: Pdf, card: CardView, picture: Image | string | undefined): boolean {
  const hue = hueOf(card);
  const creature = card.type === "creature";
  const dark = hsl(hue, 55, 21);
  rounded(pdf, FRAME, 3).fill(dark);

  // A card with nothing to say gives the room to its picture.
  const art: Box = { x: 4.5, y: 15, width: 54, height: card.text ? 39 : 59 };
  const centre = { x: MIDDLE.x, y: art.y + art.height / 2 };
  if (creature) drawRays(pdf, art, centre, hsl(hue, 85, 76), hsl(hue + 8, 90, 83));
  else drawRays(pdf, art, centre, hsl(hue, 65, 38), hsl(hue, 65, 44));
  if (typeof picture === "object") {
    drawImage(pdf, picture, art);
  } else {
    const defaultIcon = creature ? "paw-print" : "magic-swirl";
    const icon = picture ?? defaultIcon;
    drawIcon(pdf, icon, centre, card.text ? 34 : 45, creature ? dark : WHITE);
  }

  const panel: Box = { x: 4.5, y: 55.5, width: 54, height: creature ? 18.5 : 22 };
  if (card.text) rounded(pdf, panel, 2).fill("#fffaf0");
  const kind = [card.deck, card.type].filter(Boolean).join(" · ");
  const foot: Box = creature ? { x: 19, y: 76, width: 25, height: 7.5 } : { x: 6, y: 78.5, width: 51, height: 6 };
  const fitted = [
    drawText(pdf, card.name, { x: 16, y: 3.5, width: 42.5, height: 10.6 }, { size: 4.6, face: "title", colour: WHITE }),
    drawText(pdf, card.text, inset(panel, 1.8), { size: 3.4 }),
    drawText(pdf, kind, foot, { size: 2.6, face: "bold", colour: hsl(hue, 60, 85) }),
  ];

  pdf.circle(9.4, 8.8, 4.6).lineWidth(0.5).fillAndStroke("#2468d6", WHITE);
  drawText(pdf, String(card.cost), { x: 5.9, y: 5.3, width: 7, height: 7 }, { size: 5.6, face: "bold", colour: WHITE });
  if (creature) {
    drawStatistic(pdf, 4.5, "broadsword", card.attack, "#b86200");
    drawStatistic(pdf, 44.5, "hearts", card.health, "#c62839");
  }
  return fitted.every(Boolean);
}

function drawStatistic(pdf: Pdf, x: number, icon: string, value: number, colour: string): void {
  const y = 75.7;
  pdf.roundedRect(x, y, 14, 8, 2).lineWidth(0.4).fillAndStroke(colour, WHITE);
  drawIcon(pdf, icon, { x: x + 3.6, y: y + 4 }, 4.8, WHITE);
  drawText(
    pdf,
    String(value),
    { x: x + 6.3, y: y + 1, width: 7, height: 6 },
    { size: 5.4, face: "bold", colour: WHITE },
  );
}

/** Draws a card's back. It is pale, because the board's sensors see a card by the infrared that its back reflects. */
export function drawBack(pdf: Pdf): void {
  const { hue, icon, title } = RULEBOOK;
  const line = hsl(hue, 45, 62);
  const frame = inset(GRID_WARS_CARD, 4);
  drawRays(pdf, frame, MIDDLE, hsl(hue, 70, 97), hsl(hue, 70, 93));
  rounded(pdf, frame, 2).lineWidth(0.5).stroke(line);
  // The same either way up, so that no card can be told by its back.
  for (const angle of [0, 180]) {
    pdf.save().rotate(angle, { origin: [MIDDLE.x, MIDDLE.y] });
    drawIcon(pdf, icon, { x: MIDDLE.x, y: 13.5 }, 11, line);
    drawText(pdf, title, { x: 6, y: 20, width: 51, height: 9 }, { size: 6.6, face: "title", colour: line });
    drawText(pdf, "sticker", { x: 21.5, y: 37, width: 20, height: 4 }, { size: 2.6, colour: line });
    pdf.restore();
  }
  pdf.circle(MIDDLE.x, MIDDLE.y, STICKER_DIAMETER / 2);
  pdf.lineWidth(0.3).dash(1.2, { space: 1 }).stroke(line).undash();
}

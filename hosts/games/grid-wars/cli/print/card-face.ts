import type { CardView } from "../../../../../games/grid-wars/station/view.js";
import { drawIcon, drawRays, hsl } from "../../../../print/art.js";
import { WHITE } from "../../../../print/colours.js";
import { drawImage, type Image } from "../../../../print/images.js";
import { type Box, inset, type Point, type Size } from "../../../../print/layout.js";
import { drawLines } from "../../../../print/paragraphs.js";
import { type Pdf, rounded } from "../../../../print/pdf.js";
import { RULEBOOK } from "../../rulebook.js";
import { drawText, INK } from "../../../../print/text.js";
import { fitText, paragraphsOf } from "./card-text.js";
import { type Palette, paletteOf, rarityColour } from "./palette.js";

export const GRID_WARS_CARD: Size = { width: 63, height: 88 };

/** The coloured part of a front. The white border round it hides a cut that is a little off. */
const FRAME = inset(GRID_WARS_CARD, 2.5);
const MIDDLE: Point = { x: GRID_WARS_CARD.width / 2, y: GRID_WARS_CARD.height / 2 };
const STICKER_DIAMETER = 25;

/** The picture, and the panel of text below it, lie between these. */
const COLUMN = { x: 4.5, width: 54 };
const PICTURE_TOP = 15;
const USUAL_PICTURE_HEIGHT = 39;
const MIN_PICTURE_HEIGHT = 22;
const PANEL_GAP = 1.5;
const PANEL_PADDING = 1.8;

/**
 * Draws a card's front. `picture` is an image or an icon's name. Returns the spreadsheet's columns whose text was cut
 * short.
 */
export function drawFront(pdf: Pdf, card: CardView, picture: Image | string | undefined): string[] {
  const palette = paletteOf(card);
  rounded(pdf, FRAME, 3).fill(palette.frame);
  const nameBox = { x: 16, y: 3.5, width: 42.5, height: 10.6 };
  const nameFits = drawText(pdf, card.name, nameBox, { size: 4.6, face: "title", colour: palette.name });
  const { pictureBox, cut } = drawPanel(pdf, card);
  drawPicture(pdf, card, picture, pictureBox, palette);
  const cutInFoot = drawFoot(pdf, card, palette);

  pdf.circle(9.4, 8.8, 4.6).lineWidth(0.5).fillAndStroke("#2468d6", WHITE);
  drawText(pdf, String(card.cost), { x: 5.9, y: 5.3, width: 7, height: 7 }, { size: 5.6, face: "bold", colour: WHITE });
  if (card.type === "creature") {
    drawStatistic(pdf, 4.5, "broadsword", card.attack, "#b86200");
    drawStatistic(pdf, 44.5, "hearts", card.health, "#c62839");
  }
  return [...(nameFits ? [] : ["name"]), ...cut, ...cutInFoot];
}

/** Draws the panel of text, and returns the room that is left above it. A card with nothing to say has no panel. */
function drawPanel(pdf: Pdf, card: CardView): { pictureBox: Box; cut: string[] } {
  const bottom = card.type === "creature" || card.rarity ? 74 : 77.5;
  const paragraphs = paragraphsOf(card);
  if (paragraphs.length === 0) {
    return { pictureBox: { ...COLUMN, y: PICTURE_TOP, height: bottom - PICTURE_TOP }, cut: [] };
  }
  /** For the picture and the text together. */
  const room = bottom - PICTURE_TOP - PANEL_GAP - 2 * PANEL_PADDING;
  const { lines, height } = fitText(pdf, paragraphs, {
    width: COLUMN.width - 2 * PANEL_PADDING,
    usualHeight: room - USUAL_PICTURE_HEIGHT,
    maxHeight: room - MIN_PICTURE_HEIGHT,
  });
  const panelHeight = height + 2 * PANEL_PADDING;
  const panel: Box = { ...COLUMN, y: bottom - panelHeight, height: panelHeight };
  rounded(pdf, panel, 2).fill("#fffaf0");
  const cut = drawLines(pdf, lines, inset(panel, PANEL_PADDING)).map(({ column }) => column);
  return { pictureBox: { ...COLUMN, y: PICTURE_TOP, height: room - height }, cut: [...new Set(cut)] };
}

function drawPicture(pdf: Pdf, card: CardView, picture: Image | string | undefined, box: Box, palette: Palette): void {
  const centre = { x: MIDDLE.x, y: box.y + box.height / 2 };
  drawRays(pdf, box, centre, palette.background, palette.rays);
  if (typeof picture === "object") return drawImage(pdf, picture, box);
  const defaultIcon = card.type === "creature" ? "paw-print" : "magic-swirl";
  drawIcon(pdf, picture ?? defaultIcon, centre, Math.min(45, box.height * 0.87), palette.icon);
}

/** Draws the deck and the type, with the rarity on a label below them. Returns the columns that were cut short. */
function drawFoot(pdf: Pdf, { deck, type, rarity }: CardView, palette: Palette): string[] {
  const across = type === "creature" ? { x: 19, width: 25 } : { x: 6, width: 51 };
  const alone = type === "creature" ? { y: 76, height: 7.5 } : { y: 78.5, height: 6 };
  const kindBox: Box = { ...across, ...(rarity ? { y: 75, height: 4.4 } : alone) };
  const kind = [deck, type].filter(Boolean).join(" · ");
  const cut = drawText(pdf, kind, kindBox, { size: 2.6, face: "bold", colour: palette.kind }) ? [] : ["deck"];
  if (!rarity) return cut;

  const label: Box = { x: 20.5, y: 79.7, width: 22, height: 4 };
  rounded(pdf, label, 2).lineWidth(0.2).fillAndStroke(rarityColour(rarity), INK);
  const rarityFits = drawText(pdf, rarity, { ...label, x: 21.7, width: 19.6 }, { size: 2.4, face: "bold" });
  return rarityFits ? cut : [...cut, "rarity"];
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

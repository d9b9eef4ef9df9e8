import { ICON_CREDIT } from "./art.js";
import { type Grid, gridOn, placeOf, type Point, type Size } from "./layout.js";
import { addPage, type Pdf } from "./pdf.js";
import type { Printable } from "./printable.js";
import { drawText, GREY } from "./text.js";

/** Crop marks start this far from the cards. */
const MARK_GAP = 0.8;
const MARK_LENGTH = 5;

/** Adds each sheet's fronts and then its backs, which are moved by `backOffset`. Returns the number of pages. */
export function addCardSheets(pdf: Pdf, paper: Size, printable: Printable, backOffset: Point): number {
  const { rules, size, cards, advice } = printable;
  const grid = gridOn(paper, size);
  const perSheet = grid.columns * grid.rows;
  const sheets = Math.ceil(cards.length / perSheet);
  const sides = cards.some(({ back }) => back) ? (["front", "back"] as const) : (["front"] as const);
  for (let sheet = 0; sheet < sheets; sheet++) {
    for (const side of sides) {
      addPage(pdf, paper);
      if (side === "back") pdf.translate(backOffset.x, backOffset.y);
      cards.slice(sheet * perSheet, (sheet + 1) * perSheet).forEach((card, index) => {
        const { x, y } = placeOf(grid, index, side);
        pdf.save().translate(x, y);
        // A guide for scissors. Backs have none, since a printer's drift would leave it on the card.
        if (side === "front") pdf.rect(0, 0, size.width, size.height).lineWidth(0.1).stroke("#cccccc");
        card[side]?.(pdf);
        pdf.restore();
      });
      drawCropMarks(pdf, grid);
      const sideName = sides.length > 1 ? `, ${side}s` : "";
      const label = `${rules.title}, sheet ${sheet + 1} of ${sheets}${sideName}`;
      drawCaptions(pdf, grid, [`${label}. Print at 100%.`, advice, ICON_CREDIT]);
    }
  }
  return sheets * sides.length;
}

function drawCropMarks(pdf: Pdf, { x, y, width, height, card, columns, rows }: Grid): void {
  for (let column = 0; column <= columns; column++) {
    const cut = x + column * card.width;
    for (const from of [y - MARK_GAP - MARK_LENGTH, y + height + MARK_GAP]) {
      pdf.moveTo(cut, from).lineTo(cut, from + MARK_LENGTH);
    }
  }
  for (let row = 0; row <= rows; row++) {
    const cut = y + row * card.height;
    for (const from of [x - MARK_GAP - MARK_LENGTH, x + width + MARK_GAP]) {
      pdf.moveTo(from, cut).lineTo(from + MARK_LENGTH, cut);
    }
  }
  pdf.lineWidth(0.2).stroke("#000000");
}

/** Draws the captions down the side, between the crop marks. Letter paper has no room below three rows of cards. */
function drawCaptions(pdf: Pdf, { x, y, width, card }: Grid, captions: readonly string[]): void {
  pdf.save();
  pdf.translate(x + width, y).rotate(90);
  captions.forEach((caption, row) => {
    const box = { x: row * card.height + 2, y: -4.2, width: card.height - 4, height: 3 };
    drawText(pdf, caption, box, { size: 2.2, colour: GREY });
  });
  pdf.restore();
}

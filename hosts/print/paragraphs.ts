/** Sets several paragraphs in one box, such as a card's abilities, its effect and its flavour text. */

import { type Direction, directionOf } from "./direction.js";
import type { Box } from "./layout.js";
import type { Pdf } from "./pdf.js";
import { cutShort, drawLine, type Face, INK, LINE_HEIGHT, missingCharacters, widthOf, wrap } from "./text.js";

export interface Paragraph {
  /** A word or two in bold, at its start. */
  readonly lead?: string;
  readonly text: string;
  readonly face?: Face;
  readonly colour?: string;
  /** The size of its type, as a part of the others'. */
  readonly scale?: number;
}

export interface Line<Source extends Paragraph> {
  readonly paragraph: Source;
  readonly lead: string;
  readonly text: string;
  readonly face: Face;
  readonly size: number;
  readonly direction: Direction;
  /** How far below the top of the first line it ends. */
  readonly bottom: number;
}

/** Between paragraphs, as a part of the size of the type. */
const GAP = 0.35;

/** Breaks the paragraphs into lines, with type of this size. */
export function setLines<Source extends Paragraph>(
  pdf: Pdf,
  paragraphs: readonly Source[],
  width: number,
  fullSize: number,
): Line<Source>[] {
  let bottom = -GAP * fullSize;
  return paragraphs.flatMap((paragraph) => {
    const size = fullSize * (paragraph.scale ?? 1);
    const face = faceOf(pdf, paragraph);
    const lead = paragraph.lead ? `${paragraph.lead} ` : "";
    const indent = widthOf(pdf.font("bold").fontSize(size), lead);
    const direction = directionOf(paragraph.text);
    bottom += GAP * fullSize;
    return wrap(pdf.font(face), paragraph.text, width, indent).map((text, index) => {
      bottom += size * LINE_HEIGHT;
      return { paragraph, lead: index === 0 ? lead : "", text, face, size, direction, bottom };
    });
  });
}

export function heightOf(lines: readonly Line<Paragraph>[]): number {
  return lines.at(-1)?.bottom ?? 0;
}

/** Draws as many of the lines as fit, centred in the box. Returns the paragraphs that lost any. */
export function drawLines<Source extends Paragraph>(pdf: Pdf, lines: readonly Line<Source>[], box: Box): Source[] {
  // A box that was made to measure must not lose a line to rounding.
  const kept = lines.filter(({ bottom }) => bottom <= box.height + 0.001);
  const lost = lines.slice(kept.length);
  const top = box.y + (box.height - heightOf(kept)) / 2;
  for (const line of kept) {
    const { paragraph, lead, face, size, direction, bottom } = line;
    const isCut = line === kept.at(-1) && lost[0]?.paragraph === paragraph;
    const text = isCut ? cutShort(line.text) : line.text;
    const leadWidth = widthOf(pdf.font("bold").fontSize(size), lead);
    const x = box.x + (box.width - leadWidth - widthOf(pdf.font(face), text)) / 2;
    const y = top + bottom - (size * LINE_HEIGHT) / 2;
    if (lead) drawLine(pdf.font("bold").fillColor(INK), lead, x, y, size);
    drawLine(pdf.font(face).fillColor(paragraph.colour ?? INK), text, x + leadWidth, y, size, direction);
  }
  return [...new Set(lost.map(({ paragraph }) => paragraph))];
}

/** The italic font has fewer scripts than the plain one. */
function faceOf(pdf: Pdf, { text, face = "plain" }: Paragraph): Face {
  return face === "italic" && missingCharacters(pdf, text, face).length > 0 ? "plain" : face;
}

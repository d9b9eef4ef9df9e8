/** What the panel of a printed card says, and how large that can be. */

import type { CardView } from "../../../../../games/grid-wars/station/view.js";
import { heightOf, type Line, type Paragraph, setLines } from "../../../../print/paragraphs.js";
import type { Pdf } from "../../../../print/pdf.js";

export interface CardParagraph extends Paragraph {
  /** The spreadsheet's column that it comes from. */
  readonly column: "abilities" | "effect" | "flavour";
}

export interface TextRoom {
  readonly width: number;
  /** Its height beside a picture of the usual size, and beside the smallest. */
  readonly usualHeight: number;
  readonly maxHeight: number;
}

const QUIET_INK = "#4a4d57";
/** Sizes of type, in millimetres. Each list is tried from its largest. */
const USUAL_SIZES = [3.4, 3.2, 3, 2.85, 2.7];
const CROWDED_SIZES = [2.7, 2.5, 2.3, 2.1];
const LAST_SIZES = [2.1, 1.9, 1.7, 1.55, 1.4];

export function paragraphsOf(card: CardView): CardParagraph[] {
  const { abilities = [], gives = [], effectText = "", flavour } = card;
  const paragraphs = abilities.map(({ label, reminder }): CardParagraph => {
    return { column: "abilities", lead: `${label}.`, text: reminder };
  });
  // Each trigger starts a paragraph.
  for (const sentences of effectText.split(/(?<=\.) (?=[^.]+:)/).filter(Boolean)) {
    const [, lead, text = sentences] = /^([^.:]+:) (.*)$/.exec(sentences) ?? [];
    paragraphs.push({ column: "effect", lead, text });
  }
  for (const { label, reminder } of gives.filter((given) => abilities.every((own) => own.label !== given.label))) {
    paragraphs.push({ column: "effect", text: `(${label}: ${reminder})`, colour: QUIET_INK, scale: 0.9 });
  }
  if (flavour) paragraphs.push({ column: "flavour", text: flavour, face: "italic", colour: QUIET_INK, scale: 0.9 });
  return paragraphs;
}

/**
 * The lines, and the height to give them. Long text first shrinks a little, then takes room from the picture, and then
 * shrinks more. Only the rules may go down to the smallest type: flavour is cut short before that.
 */
export function fitText(
  pdf: Pdf,
  paragraphs: readonly CardParagraph[],
  { width, usualHeight, maxHeight }: TextRoom,
): { lines: Line<CardParagraph>[]; height: number } {
  const largest = (sizes: number[], some: readonly CardParagraph[], height: number): number | undefined =>
    sizes.find((size) => heightOf(setLines(pdf, some, width, size)) <= height);
  const rules = paragraphs.filter(({ column }) => column !== "flavour");
  const size =
    largest(USUAL_SIZES, paragraphs, usualHeight) ??
    largest(CROWDED_SIZES, paragraphs, maxHeight) ??
    largest(LAST_SIZES, rules, maxHeight) ??
    Math.min(...LAST_SIZES);
  const lines = setLines(pdf, paragraphs, width, size);
  return { lines, height: Math.min(maxHeight, Math.max(usualHeight, heightOf(lines))) };
}

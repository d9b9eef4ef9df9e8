import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { GALLERY_INDEX_FILE, GALLERY_PDF_FILE, type GalleryCard, type GalleryIndex } from "../node/gallery-index.js";
import { ICON_CREDIT } from "./art.js";
import { addPage, finishPdf, startPdf } from "./pdf.js";
import type { PrintedCard, Printer, Side } from "./printable.js";

/** Writes a PDF with a page for each different front, drawn just as for paper, and a list of them. */
export async function writeGallery(printer: Printer, folder: string): Promise<void> {
  const pdf = startPdf();
  const warnings: string[] = [];
  const { rules, size, cards } = printer(pdf, (message, place) => {
    warnings.push(message);
    console.error(`cardware: warning: ${place === undefined ? "" : `${place}: `}${message}`);
  });

  const listed = differentCards(cards).map(({ card, copies }, index): GalleryCard => {
    warnings.length = 0;
    addPage(pdf, size);
    card.front(pdf);
    return { name: card.name ?? `Card ${index + 1}`, text: card.text ?? "", copies, warnings: [...warnings] };
  });
  const aspectRatio = size.width / size.height;
  const index: GalleryIndex = { title: rules.title, credit: ICON_CREDIT, aspectRatio, cards: listed };
  await writeFile(join(folder, GALLERY_PDF_FILE), await finishPdf(pdf));
  await writeFile(join(folder, GALLERY_INDEX_FILE), JSON.stringify(index));
}

/** The copies of a card share their `front`. */
function differentCards(cards: readonly PrintedCard[]): { card: PrintedCard; copies: number }[] {
  const byFront = new Map<Side, { card: PrintedCard; copies: number }>();
  for (const card of cards) byFront.set(card.front, { card, copies: (byFront.get(card.front)?.copies ?? 0) + 1 });
  return [...byFront.values()];
}

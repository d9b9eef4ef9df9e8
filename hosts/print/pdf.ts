import { once } from "node:events";
import PDFDocument from "pdfkit";
import type { Box, Size } from "./layout.js";
import { registerFonts } from "./text.js";

export type Pdf = PDFKit.PDFDocument;

const POINTS_PER_MM = 72 / 25.4;
const CREATOR = "Cardware";

export function startPdf(): Pdf {
  const pdf = new PDFDocument({ autoFirstPage: false, pdfVersion: "1.7", displayTitle: true });
  registerFonts(pdf);
  return pdf;
}

/** Sets the title, and asks viewers to open their print dialogue at 100%, on one side or both. */
export function suggestPrintSettings(pdf: Pdf, title: string, duplex: boolean): void {
  Object.assign(pdf.info, { Title: title, Creator: CREATOR });
  // PDFKit has no option for viewer preferences.
  const { _root } = pdf as unknown as { _root: { data: { ViewerPreferences: { data: object } } } };
  Object.assign(_root.data.ViewerPreferences.data, {
    PrintScaling: "None",
    Duplex: duplex ? "DuplexFlipLongEdge" : "Simplex",
  });
}

/** Whether Cardware wrote this file. PDFKit stores the creator's name as an object of its own. */
export function isOwnPdf(content: Buffer): boolean {
  return content.includes(` obj\n(${CREATOR})\nendobj`);
}

/** Adds a page that is drawn on in millimetres. */
export function addPage(pdf: Pdf, { width, height }: Size): void {
  pdf.addPage({ size: [width * POINTS_PER_MM, height * POINTS_PER_MM], margin: 0 }).scale(POINTS_PER_MM);
}

/** The file, in pieces. Joining them would take as much memory again as all of a set's images. */
export async function finishPdf(pdf: Pdf): Promise<Buffer[]> {
  const pieces: Buffer[] = [];
  pdf.on("data", (piece: Buffer) => pieces.push(piece));
  const ended = once(pdf, "end");
  pdf.end();
  await ended;
  return pieces;
}

/** Adds a rounded rectangle to the path, for the caller to fill, stroke or clip to. */
export function rounded(pdf: Pdf, { x, y, width, height }: Box, radius: number): Pdf {
  return pdf.roundedRect(x, y, width, height, radius);
}

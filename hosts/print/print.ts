import { checkTarget, type ForceOption, type Output, writeOutputs } from "../node/outputs.js";
import { fromUsersFolder } from "../node/paths.js";
import { addCardSheets } from "./card-sheets.js";
import { type PaperName, PAPERS, type Point } from "./layout.js";
import { finishPdf, isOwnPdf, startPdf, suggestPrintSettings } from "./pdf.js";
import type { Printer } from "./printable.js";
import { addRulesSheet } from "./rules-sheet.js";

export interface PrintOptions extends ForceOption {
  readonly out: string;
  readonly paper: PaperName;
  /** How far the backs are moved to the right and down, as seen from behind the sheet. */
  readonly duplexOffset?: Point;
}

/** Writes a game's cards and rules. */
export async function print(printer: Printer, options: PrintOptions): Promise<void> {
  const { out, paper, duplexOffset } = options;
  const pdfPath = fromUsersFolder(out);
  const svgPath = pdfPath.replace(/pdf$/i, "svg");
  const pdfTarget = { path: pdfPath, isOwn: isOwnPdf };
  checkTarget(pdfTarget, options);

  const pdf = startPdf();
  // Repeats are dropped, because each copy of a card gives the same warning.
  const warnings = new Set<string>();
  const printable = printer(pdf, (message) => warnings.add(message));
  const { cutFile } = printable;
  suggestPrintSettings(pdf, printable.rules.title, printable.duplex);
  const pages = addCardSheets(pdf, PAPERS[paper], printable, duplexOffset ?? { x: 0, y: 0 });
  // The rules go last, so that they cannot come between a front and its back.
  addRulesSheet(pdf, PAPERS[paper], printable.rules);

  const outputs: Output[] = [{ ...pdfTarget, content: await finishPdf(pdf) }];
  // A cut file that differs has been rearranged for a cutter's bed, and is the user's work.
  if (cutFile) outputs.push({ path: svgPath, content: cutFile, isOwn: (content) => content.toString() === cutFile });
  writeOutputs(outputs, options);

  const hasBacks = printable.cards.some(({ back }) => back);
  if (duplexOffset && !hasBacks) warnings.add("these cards are printed on one side, so --duplex-offset does nothing.");
  for (const warning of warnings) console.error(`cardware: warning: ${warning}`);
  const { length } = printable.cards;
  const pageCount = pages === 1 ? "1 page" : `${pages} pages`;
  console.log(`Wrote ${pdfPath}: ${length} ${length === 1 ? "card" : "cards"} on ${pageCount}, then the rules.`);
  if (cutFile) console.log(`Wrote ${svgPath}, for a laser cutter.`);
  if (duplexOffset && hasBacks) console.log(`The backs are moved ${offsetInWords(duplexOffset)}.`);
  console.log(`Print at 100%. ${printable.advice}`);
}

function offsetInWords({ x, y }: Point): string {
  return `${Math.abs(x)} mm ${x < 0 ? "left" : "right"} and ${Math.abs(y)} mm ${y < 0 ? "up" : "down"}`;
}

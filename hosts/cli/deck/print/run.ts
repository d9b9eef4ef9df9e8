import { existsSync } from "node:fs";
import { GAME_NAMES } from "../../arguments.js";
import { Failure } from "../../failure.js";
import { fromUsersFolder } from "../../paths.js";
import { loadCardFile, STARTER_FILE } from "../card-file.js";
import { balloon } from "./balloon.js";
import { addCardSheets } from "./card-sheets.js";
import { concentration } from "./concentration.js";
import { gridWars } from "./grid-wars.js";
import { laserSvg } from "./laser-svg.js";
import { type PaperName, PAPERS } from "./layout.js";
import { checkTarget, writeWhole } from "./output.js";
import { finishPdf, type Pdf, startPdf, suggestPrintSettings } from "./pdf.js";
import type { Printable } from "./printable.js";
import { addRulesSheet } from "./rules-sheet.js";

export interface PrintOptions {
  readonly out: string;
  readonly paper: PaperName;
}

export async function print(source: string, { out, paper }: PrintOptions): Promise<void> {
  const pdfPath = fromUsersFolder(out);
  const svgPath = source.toLowerCase() === "balloon" ? pdfPath.replace(/pdf$/i, "svg") : undefined;
  await checkTarget(pdfPath, fromUsersFolder(source));
  if (svgPath) await checkTarget(svgPath, undefined);

  const pdf = startPdf();
  // A set, because each copy of a card gives the same warning.
  const warnings = new Set<string>();
  const printable = await choose(pdf, source, (message) => warnings.add(message));
  suggestPrintSettings(pdf, printable.rules.title, printable.duplex);
  const pages = addCardSheets(pdf, PAPERS[paper], printable);
  // Last, so that it cannot come between a front and its back.
  addRulesSheet(pdf, PAPERS[paper], printable.rules);

  const files = new Map<string, Buffer | string>([[pdfPath, await finishPdf(pdf)]]);
  if (svgPath) files.set(svgPath, laserSvg());
  await writeWhole(files);

  for (const warning of warnings) console.error(`cardware: warning: ${warning}`);
  const { length } = printable.cards;
  console.log(`Wrote ${pdfPath}: ${length} ${length === 1 ? "card" : "cards"} on ${pages} pages, then the rules.`);
  if (svgPath) console.log(`Wrote ${svgPath}, for a laser cutter.`);
  console.log(`Print at 100%. ${printable.advice}`);
}

async function choose(pdf: Pdf, source: string, warn: (message: string) => void): Promise<Printable> {
  switch (source.toLowerCase()) {
    case "balloon":
      return balloon();
    case "concentration":
      return concentration();
    case "grid-wars":
      return gridWars(pdf, await loadCardFile(STARTER_FILE), warn);
  }
  if (source !== "-" && !existsSync(fromUsersFolder(source))) {
    throw new Failure(`${source}: there is no such file or game. The games are: ${GAME_NAMES}.`);
  }
  return gridWars(pdf, await loadCardFile(source), warn);
}

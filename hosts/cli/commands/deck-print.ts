import { type Command, InvalidArgumentError, Option } from "commander";
import { GAME_NAMES } from "../arguments.js";
import { PAPERS, type PaperName } from "../deck/print/layout.js";
import type { PrintOptions } from "../deck/print/run.js";

function readPaper(word: string): PaperName {
  const name = word.toLowerCase();
  if (Object.hasOwn(PAPERS, name)) return name as PaperName;
  throw new InvalidArgumentError(`The papers are: ${Object.keys(PAPERS).join(", ")}.`);
}

function readPdfName(path: string): string {
  if (/\.pdf$/i.test(path)) return path;
  throw new InvalidArgumentError("Its name must end in .pdf.");
}

export function addDeckPrintCommand(deck: Command): void {
  deck
    .command("print")
    .description("make a PDF of true-scale cards, their backs and the rules")
    .argument("<file|game>", `a Grid Wars set, or a game: ${GAME_NAMES}`)
    .requiredOption("-o, --out <file>", "the PDF to write; Balloon's SVG for laser cutters goes beside it", readPdfName)
    .addOption(new Option("--paper <size>", "a4 or letter").default("a4").argParser(readPaper))
    // Loaded late, because it brings a PDF library that the other commands can do without.
    .action(async (source: string, options: PrintOptions) =>
      (await import("../deck/print/run.js")).print(source, options),
    );
}

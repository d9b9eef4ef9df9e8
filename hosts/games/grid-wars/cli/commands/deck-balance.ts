import { basename } from "node:path";
import type { Command } from "commander";
import { type HouseRules, STANDARD_RULES } from "../../../../../games/grid-wars/rules/match.js";
import { forceOption, wholeNumberReader } from "../../../../node/options.js";
import { checkTarget, type ForceOption, writeOutputs } from "../../../../node/outputs.js";
import { htmlPage, isReportPage } from "../balance/html-page.js";
import { playWithProgress } from "../balance/progress.js";
import { reportOf } from "../balance/report.js";
import { Simulation } from "../balance/simulation.js";
import { terminalText } from "../balance/terminal-text.js";
import { loadCardFile } from "../card-file/card-file.js";

interface Options extends ForceOption {
  readonly matches: number;
  readonly seed: number;
  readonly catchUp?: boolean;
  readonly json?: boolean;
  readonly html?: string;
}

export function addDeckBalanceCommand(deck: Command): void {
  deck
    .command("balance")
    .description("play bot matches with a card set, and report how even its decks and cards are")
    .argument("<file>", "the card set: a CSV, TSV or XLSX file, or a shipped set's name")
    .option("--matches <number>", "how many matches to play", wholeNumberReader(1, 10_000_000), 10_000)
    .option("--seed <number>", "the same seed gives the same report", wholeNumberReader(0, 2 ** 32 - 1), 1)
    .option("--catch-up", "play with the house rule that gives whoever goes second more mana")
    .option("--json", "print the report as JSON")
    .option("--html <file>", "also write the report as a page with charts")
    .addOption(forceOption())
    .action(balance);
}

async function balance(file: string, options: Options): Promise<void> {
  const { cards } = await loadCardFile(file);
  const page = options.html === undefined ? undefined : { path: options.html, isOwn: isReportPage };
  if (page) checkTarget(page, options);
  const rules: HouseRules = { ...STANDARD_RULES, catchUp: options.catchUp ?? false };
  const simulation = new Simulation(cards, options.seed, rules);
  playWithProgress(simulation, options.matches, process.stderr);
  const report = reportOf(simulation);
  // Printed first, so that a mistyped page name does not cost the whole run.
  console.log(options.json ? JSON.stringify(report) : terminalText(report));
  if (!page) return;
  writeOutputs([{ ...page, content: htmlPage(report, basename(file)) }], options);
  if (!options.json) console.log(`\nWrote ${page.path}`);
}

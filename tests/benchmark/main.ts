// `npm run bench`. A missed budget fails the run, unless the figure depends on the computer.
import { Command, InvalidArgumentError, Option } from "commander";
import { existsSync } from "node:fs";
import { XS_ENGINE } from "../xs/engine.js";
import { USUAL_US_PER_CODE } from "./charged.js";
import { profileLines } from "./profile.js";
import { measure, type Row } from "./rows.js";

const MAX_US_PER_CODE = 3;

function readPrice(text: string) {
  const price = Number(text);
  if (price > 0 && price <= MAX_US_PER_CODE) return price;
  throw new InvalidArgumentError(`Give a number above 0, and up to ${MAX_US_PER_CODE}.`);
}

const options = new Command("npm run bench --")
  .option("--json", "print the figures as one object")
  .option("--us-per-code <us>", "the time that a byte code takes, in the charged rows", readPrice, USUAL_US_PER_CODE)
  .addOption(new Option("--profile", "show which functions run the byte codes").conflicts(["json", "usPerCode"]))
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts();
if (options.profile && !existsSync(XS_ENGINE)) {
  console.error("The profile needs the XS engine. Run: npm run setup:xs");
  process.exit(1);
}

const FOOTNOTE = `
matchesPerSecond and the ratios are this computer's, and never fail the run. Times are modelled, on the virtual clock.
Only the charged rows count the ESP32's CPU time, at an assumed ${options.usPerCode} µs a byte code. Nothing was measured on hardware.`;
const MISSING =
  "A row with no figure needs `npm run setup:xs`, or the Moddable SDK: on Linux, for the peaks and the stack.";

const round = (value: number | null) => value && Number(value.toFixed(2));
const isMissed = ({ value, least = 0, most = Infinity }: Row) => value !== null && !(value >= least && value <= most);
const failsTheRun = (row: Row) => isMissed(row) && !row.reportOnly;

function cellsOf(row: Row) {
  const { key, what, value, least, most, peer } = row;
  const budget = least !== undefined ? `>= ${least}` : most !== undefined ? `<= ${most}` : "";
  const verdict = !budget || value === null ? "" : isMissed(row) ? "MISSED" : "met";
  return [key, what, budget, `${round(value) ?? "-"}`, verdict, peer ? `${peer[0]}: ${round(peer[1])}` : ""];
}

function tableOf(rows: Row[]) {
  const table = [["Key", "What", "Budget", "Measured", "", "Peer"], ...rows.map(cellsOf)];
  const widths = table[0].map((_, column) => Math.max(...table.map((cells) => cells[column].length)));
  return table.map((cells) =>
    cells
      .map((cell, column) => cell.padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
}

async function checkBudgets() {
  const rows = await measure(options.usPerCode);
  if (options.json) {
    console.log(JSON.stringify(Object.fromEntries(rows.map(({ key, value }) => [key, round(value)]))));
  } else {
    console.log(
      [...tableOf(rows), FOOTNOTE, ...(rows.some(({ value }) => value === null) ? [MISSING] : [])].join("\n"),
    );
  }
  const failed = rows.filter(failsTheRun);
  if (failed.length > 0) {
    console.error(`Over budget: ${failed.map(({ key }) => key).join(", ")}`);
    process.exitCode = 1;
  }
}

if (options.profile) console.log((await profileLines()).join("\n"));
else await checkBudgets();

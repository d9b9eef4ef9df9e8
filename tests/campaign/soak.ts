// `npm run soak`: the long fault campaign. Each game has a process of its own.
import { Command, InvalidArgumentError, Argument } from "commander";
import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { gapsIn, PLANS, runCampaign } from "./campaign.js";
import { FLAT_BYTES, memoryGrowth } from "./leaks.js";
import { nameOfPlan, type Plan } from "./plan.js";
import { Violation } from "./run.js";

const UNBROKEN_SHARE = 1 / 8;
const PROGRESS_HOURS = 4;

function soak(plan: Plan, { seed, faults, hours }: Record<string, number>) {
  const say = (text: string) => console.log(`${nameOfPlan(plan)}: ${text}`);
  const extent = (tally: Record<string, number>) => `${tally.faults} faults in ${tally.hours.toFixed(1)} virtual hours`;
  let saidAtHours = 0;
  const onProgress = (tally: Record<string, number>) => {
    if (tally.hours < saidAtHours + PROGRESS_HOURS) return;
    saidAtHours += PROGRESS_HOURS;
    say(`${extent(tally)} so far`);
  };
  const { tally, failure } = runCampaign(plan, { firstSeed: seed, faults, hours, onProgress });
  if (failure) {
    const pins = failure.pinsFile ? ` --pins ${failure.pinsFile}` : "";
    say(`FAILED with seed ${failure.seed}: ${failure.message}\n  cardware play ${failure.file}${pins}`);
    return false;
  }
  say(
    `clean after ${extent(tally)}; ${["recoveries", ...plan.mustSee].map((what) => `${tally[what] ?? 0} ${what}`).join(", ")}`,
  );
  const gaps = gapsIn(plan, tally);
  if (gaps.length > 0) return (say(`FAILED: too short to have seen ${gaps.join(", ")}`), false);

  let growth: ReturnType<typeof memoryGrowth>;
  try {
    growth = memoryGrowth(plan, seed, hours * UNBROKEN_SHARE);
  } catch (error) {
    if (!(error instanceof Violation)) throw error;
    say(`FAILED in the hours with no restart, which are too long to shrink: ${error.message}`);
    return false;
  }
  const flat = growth.bytes <= FLAT_BYTES;
  say(
    `${flat ? "flat memory" : "FAILED, memory is not flat"}: it changed by ${growth.bytes} bytes over a third of ` +
      `${growth.faults} more faults in ${hours * UNBROKEN_SHARE} hours with no restart`,
  );
  return flat;
}

function wholeNumber(word: string) {
  if (!/^[1-9]\d{0,8}$/.test(word)) throw new InvalidArgumentError("It must be a whole number from 1.");
  return Number(word);
}

const names = PLANS.map(nameOfPlan);
await new Command("npm run soak --")
  .description("Plays at random under every modelled fault. A failure is shrunk to a scenario in build/campaign.")
  .addArgument(new Argument("[game]", "only this game").choices(names))
  .option("--faults <n>", "at least this many faults in each game", wholeNumber, 100_000)
  .option("--hours <n>", "and at least this many virtual hours", wholeNumber, 24)
  .option("--seed <n>", "of the first machine", wholeNumber, 1_000_000)
  .exitOverride(({ exitCode }) => process.exit(exitCode ? 2 : 0))
  .action(async (game, options) => {
    const ended = (name: string) =>
      once(fork(fileURLToPath(import.meta.url), [name, ...process.argv.slice(2)]), "exit");
    const passed = game
      ? soak(PLANS[names.indexOf(game)], options)
      : (await Promise.all(names.map(ended))).every(([status]) => status === 0);
    process.exitCode = passed ? 0 : 1;
  })
  .parseAsync();

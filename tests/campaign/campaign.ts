import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { buildOnPn532 } from "../support/chips.js";
import { BALLOON_PLAN } from "./balloon.js";
import { CONCENTRATION_PLAN } from "./concentration.js";
import { Dice } from "./dice.js";
import { drawSteps, play } from "./episode.js";
import { faultsOf } from "./faults.js";
import { GRID_WARS_PLAN } from "./grid-wars.js";
import { PEDESTALS_PLAN } from "./pedestals.js";
import { nameOfPlan, type Plan } from "./plan.js";
import type { Tally } from "./run.js";
import { shrink } from "./shrink.js";
import { SIGN_PLAN } from "./sign.js";

/** The shipped games that have a reader are played on each chip. */
const PN532_PLANS = [CONCENTRATION_PLAN, GRID_WARS_PLAN].map((plan): Plan => ({
  ...plan,
  variant: "pn532",
  build: buildOnPn532(plan.build),
}));

export const PLANS = [CONCENTRATION_PLAN, BALLOON_PLAN, GRID_WARS_PLAN, SIGN_PLAN, PEDESTALS_PLAN, ...PN532_PLANS];

const STEPS_PER_EPISODE = 100;

export interface Campaign {
  firstSeed: number;
  faults: number;
  hours?: number;
  /** Where a failure's scenario is written. */
  folder?: string;
  onProgress?: (tally: Tally) => void;
}

/** Plays episodes, each on a new machine, until there have been enough faults and hours, or an invariant breaks. */
export function runCampaign(plan: Plan, campaign: Campaign) {
  const { firstSeed, faults, hours = 0, folder = join(PACKAGE_ROOT, "build", "campaign"), onProgress } = campaign;
  const tally: Tally = { faults: 0, hours: 0 };
  for (let seed = firstSeed; tally.faults < faults || tally.hours < hours; seed++) {
    const episode = { seed, steps: drawSteps(new Dice(~seed), STEPS_PER_EPISODE) };
    const { run, violation } = play(plan, episode);
    if (violation) {
      const { scenario, violation: smallest } = shrink(plan, episode);
      const file = join(folder, `${nameOfPlan(plan)}-${seed}.scenario`);
      mkdirSync(folder, { recursive: true });
      writeFileSync(file, scenario);
      const pinsFile = plan.variant && file.replace(/scenario$/, "json");
      if (pinsFile) writeFileSync(pinsFile, JSON.stringify({ version: 1, ...plan.build.pinMap }));
      return { tally, failure: { seed, invariant: smallest.invariant, message: smallest.message, file, pinsFile } };
    }
    run.count("hours", run.nowMs / 3_600_000);
    for (const [what, count] of Object.entries(run.tally)) tally[what] = (tally[what] ?? 0) + count;
    onProgress?.(tally);
  }
  return { tally, failure: undefined };
}

/** The faults that were never injected, and the things that never happened. */
export function gapsIn(plan: Plan, tally: Tally) {
  const wanted = [...faultsOf(plan.build).map((name) => `fault ${name}`), ...plan.mustSee, "recoveries"];
  return wanted.filter((what) => !tally[what]);
}

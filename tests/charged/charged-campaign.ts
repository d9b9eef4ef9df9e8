/** Runs on XS: one machine's life in the fault campaign, on a processor whose byte codes take time. */
import { BALLOON_PLAN } from "../campaign/balloon.js";
import { CONCENTRATION_PLAN } from "../campaign/concentration.js";
import { Dice } from "../campaign/dice.js";
import { drawSteps, play } from "../campaign/episode.js";
import { GRID_WARS_PLAN } from "../campaign/grid-wars.js";
import { PEDESTALS_PLAN } from "../campaign/pedestals.js";
import { chargedBoot } from "./charged-boot.js";

const PLANS = [CONCENTRATION_PLAN, BALLOON_PLAN, GRID_WARS_PLAN, PEDESTALS_PLAN];

export function chargedEpisode(game: string, usPerCode: number, seed: number, steps: number) {
  const charging = { boot: chargedBoot(usPerCode), usPerCode };
  const plan = PLANS.find(({ build }) => build.game.name === game)!;
  const { run, violation } = play(plan, { seed, steps: drawSteps(new Dice(~seed), steps), charging });
  return { tally: run.tally, broken: violation ? `${violation.invariant}: ${violation.message}` : null };
}

import { describe, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { Scenario } from "../../hosts/bench/scenario/scenario.js";
import type { Services } from "../../modules/machine/definition.js";
import type { Parts } from "../../modules/machine/parts.js";
import { scratchFolder } from "../support/cli.js";
import { BALLOON_PLAN } from "./balloon.js";
import { gapsIn, PLANS, runCampaign } from "./campaign.js";
import { CONCENTRATION_PLAN } from "./concentration.js";
import { Dice } from "./dice.js";
import { drawSteps, play } from "./episode.js";
import { GRID_WARS_PLAN } from "./grid-wars.js";
import { PEDESTALS_PLAN } from "./pedestals.js";
import { nameOfPlan, type Plan } from "./plan.js";

test.each(PLANS.map((plan) => [nameOfPlan(plan), plan] as const))(
  "%s survives a short campaign of every fault that it can have",
  (_, plan) => {
    const { tally, failure } = runCampaign(plan, { firstSeed: 1, faults: 1200 });
    expect(failure).toBeUndefined();
    expect(gapsIn(plan, tally)).toEqual([]);
  },
  600_000,
);

describe("a bug that is planted in the firmware", () => {
  const folder = scratchFolder();
  function campaignWith(plan: Plan, plant: (parts: Parts, services: Services) => void) {
    const { game } = plan.build;
    const create = (parts, services) => {
      const machine = game.create(parts, services);
      plant(parts, services);
      return machine;
    };
    const build = { ...plan.build, game: { ...game, create } };
    return { build, ...runCampaign({ ...plan, build }, { firstSeed: 1, faults: 1200, folder }).failure! };
  }
  const whenReader = (health: string, bug: (parts: Parts, services: Services) => void) => (parts: Parts, services) =>
    void (parts.reader.onHealth = (now) => now === health && bug(parts, services));

  test("shrinks to a short scenario that fails with the bug, and passes without it", () => {
    const bug = whenReader("stuck", () => JSON.parse("{"));
    const { build, invariant, file } = campaignWith(CONCENTRATION_PLAN, bug);
    const scenario = readFileSync(file, "utf8");
    const actions = scenario.split("\n").filter((line) => !line.startsWith("card "));
    expect(invariant).toBe("exception");
    expect(actions.length).toBeLessThan(30);
    expect(actions).toEqual(expect.arrayContaining(["fault reader-hang"]));
    expect(() => new Scenario(scenario, [build]).run(() => {})).toThrow("the firmware crashed");
    expect(() => new Scenario(scenario, [CONCENTRATION_PLAN.build]).run(() => {})).not.toThrow();
  });

  const writesEveryCard = ({ reader }: Parts) => {
    const { onSample } = reader;
    reader.onSample = () => {
      onSample!.call(reader);
      for (const card of reader.cards)
        reader.withCard(
          card.uidHex,
          ({ pages }) => pages.writePages(4, [1, 2, 3, 4]),
          () => {},
        );
    };
  };
  const pumpsWhenACardGoesIn = ({ slot, pump }: Parts) => {
    slot.onReadings = () => slot.code === 17 && pump.flow === "off" && !pump.resting && pump.moveTo(5, () => {});
  };
  const repeatsEvents = ({ link }: Parts) => {
    const sendEvent = link.sendEvent.bind(link);
    link.sendEvent = (fields) => [1, 2].forEach(() => sendEvent(fields));
  };

  test("that lifts an output's limit is found by the output invariant", () => {
    const { game, pinMap } = PEDESTALS_PLAN.build;
    const lifted = { ...pinMap.outputs, lock: { ...pinMap.outputs.lock, restMs: 100 } };
    const setUp = (run, dice) => {
      // The firmware has booted with the lifted limit, and the watcher reads the true one.
      const { board } = run.bench;
      board.pinMap = pinMap;
      const players = PEDESTALS_PLAN.setUp(run, dice);
      board.pinMap = { ...pinMap, outputs: lifted };
      return players;
    };
    const plan = {
      ...PEDESTALS_PLAN,
      setUp,
      build: { ...PEDESTALS_PLAN.build, game, pinMap: { ...pinMap, outputs: lifted } },
    };
    expect(play(plan, { seed: 1, steps: drawSteps(new Dice(1), 100) }).violation?.invariant).toBe("output");
  });

  test.each([
    ["storage", CONCENTRATION_PLAN, whenReader("reset", (_, { records }) => records.open("deck1", 1).erase())],
    ["recovery", CONCENTRATION_PLAN, whenReader("reset", ({ reader }) => reader.close())],
    ["card", GRID_WARS_PLAN, writesEveryCard],
    ["tap", GRID_WARS_PLAN, repeatsEvents],
    ["pump", BALLOON_PLAN, pumpsWhenACardGoesIn],
  ])("is found by the %s invariant", (invariant, plan, bug) => {
    expect(campaignWith(plan, bug).invariant).toBe(invariant);
  });
});

import { expect, test } from "@jest/globals";
import { rfidCards } from "../../hosts/bench/parts/reader/extension.js";
import { BUILDS } from "../../hosts/games/builds.js";
import { Session } from "../../hosts/bench/session/session.js";
import { TableKeeper } from "../../hosts/bench/session/table-keeper.js";
import { CONCENTRATION } from "../support/concentration.js";
import { fixture } from "../support/fixtures.js";
import { GRID_WARS } from "../support/grid-wars.js";
import { storeWith } from "../support/text-store.js";
import { checkOutcomes, damaged, expectReadable, expectSameText, MEGABYTE } from "./damage.js";

function open(build: (typeof BUILDS)[number], saved: string) {
  const key = `cardware.${build.game.name}`;
  const store = storeWith({ [key]: saved });
  // With no starter deck to enrol, a new table is quick to make.
  const keeper = new TableKeeper({ ...build, game: { ...build.game, starterCards: 0 } }, store);
  keeper.save(keeper.open({ seed: 1 }));
  return { notice: keeper.notice, kept: store.getItem(`${key}.kept1`), resaved: store.getItem(key)! };
}

// The format is the same for every game, so the one that is quickest to start gets most of the runs.
test.each([
  { build: CONCENTRATION, runs: 150, least: { "set aside": 75, opened: 3 } },
  { build: GRID_WARS, runs: 8, least: { "set aside": 3 } },
])("a damaged table of $build.game.name is set aside whole, or opens and can be saved", ({ build, ...plan }) => {
  const tables = damaged([JSON.stringify(JSON.parse(fixture(`${build.game.name}-table-1.json`)))], 20_000);
  checkOutcomes(tables, plan, (saved) => {
    const { notice, kept, resaved } = open(build, saved);
    if (notice === undefined) {
      expect(open(build, resaved).notice).toBeUndefined();
      return "opened";
    }
    expectReadable(notice, 200);
    expect(kept).toBe(saved);
    return "set aside";
  });
});

test.each(BUILDS)("a newer table of $game.name is reported, and kept whole", (build) => {
  const saved = fixture(`${build.game.name}-table-2.json`).replace('"version": 2', '"version": 3');
  expect(open(build, saved)).toMatchObject({ notice: expect.stringContaining("newer version"), kept: saved });
});

test.each([
  ["nesting", "[".repeat(MEGABYTE / 4) + "]".repeat(MEGABYTE / 4), "damaged"],
  ["lines", JSON.stringify({ version: 1, setup: Array(MEGABYTE / 2).fill("stored a 00") }), "too large"],
])("a table of endless %s is set aside", (_, saved, reason) => {
  const { notice, kept } = open(CONCENTRATION, saved);
  expect(notice).toContain(reason);
  expectSameText(kept, saved);
});

test.each(['"two words"', '"#1"', '"\\""', '""'])("a table with a card and a key called %s opens again", (name) => {
  const session = new Session(CONCENTRATION, { seed: 1, saved: '{"version":1,"setup":[]}' });
  session.perform(`card ${name} classic uid=01020304`);
  session.perform(`stored ${name} 00`);
  const { bench } = new Session(CONCENTRATION, { seed: 1, saved: session.saveIfChanged() });
  const [cards, { board }] = [rfidCards(bench), bench];
  expect(cards.names).toEqual([JSON.parse(name)]);
  expect([...board.flash.contents.keys()]).toEqual([JSON.parse(name)]);
});

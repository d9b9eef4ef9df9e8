/** A saved table is the same machine, and no window undoes what another has saved. */

import { expect, test } from "@jest/globals";
import { gridHardware } from "../../hardware/parts/grid/hardware.js";
import { Session } from "../../hosts/bench/session/session.js";
import { TableKeeper } from "../../hosts/bench/session/table-keeper.js";
import { BUILDS } from "../../hosts/games/builds.js";
import { CONCENTRATION } from "../support/concentration.js";
import { fixture } from "../support/fixtures.js";
import { GRID_WARS } from "../support/grid-wars.js";
import { storeWith } from "../support/text-store.js";

const KEY = "cardware.concentration";

test("a table that is opened again has the same sensors, but not the same luck", () => {
  const first = new Session(GRID_WARS, { seed: 1 });
  const saved = first.saveIfChanged();
  const [second, third] = [2, 3].map((seed) => new Session(GRID_WARS, { seed, saved }).bench.board);
  expect(second.model(gridHardware).sensors).toEqual(first.bench.board.model(gridHardware).sensors);
  expect(second.entropy.next()).not.toBe(third.entropy.next());
});

test("a table of version 1 is refitted once, and is then of version 2", () => {
  const build = { ...CONCENTRATION, used: [...CONCENTRATION.used, { refitLines: () => ["console set volume 7"] }] };
  const migrated = new Session(build, { seed: 1, saved: fixture("concentration-table-1.json") });
  expect(migrated.bench.terminal.lines).toContain("set volume 7");
  const reopened = new Session(build, { seed: 2, saved: migrated.saveIfChanged() });
  expect(reopened.scenario()).not.toContain("set volume");
});

test("a table of version 2 opens as the machine that it names, with all its cards", () => {
  const saved = fixture("concentration-table-2.json");
  expect(JSON.parse(new Session(CONCENTRATION, { seed: 9, saved }).saveIfChanged()!)).toEqual(JSON.parse(saved));
});

test.each(BUILDS)("the table of version 2 of $game.name opens with its parts", (build) => {
  const saved = fixture(`${build.game.name}-table-2.json`);
  expect(new Session(build, { seed: 9, saved }).scenario()).toContain(`parts=${JSON.parse(saved).parts}\n`);
});

test.each([undefined, -1, 1.5, 2 ** 32, "1 clock=5"])("a table whose parts are %j is damaged", (parts) => {
  const saved = JSON.stringify({ version: 2, parts, setup: [] });
  expect(() => new Session(CONCENTRATION, { seed: 1, saved })).toThrow("it is damaged");
});

test("a window that is behind saves nothing, and says so", () => {
  const store = storeWith({ [KEY]: fixture("concentration-table-2.json") });
  const [ahead, behind] = [1, 2].map((seed) => {
    const keeper = new TableKeeper(CONCENTRATION, store);
    const session = keeper.open({ seed });
    keeper.save(session);
    return { keeper, session };
  });
  ahead.session.perform("console set volume 1");
  ahead.keeper.save(ahead.session);
  const stored = store.getItem(KEY);

  behind.session.perform("console set brightness 3");
  behind.keeper.save(behind.session);
  expect(store.getItem(KEY)).toBe(stored);
  expect(behind.keeper.notice).toContain("another window");
  expect(ahead.keeper.notice).toBeUndefined();
});

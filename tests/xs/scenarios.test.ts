import { beforeAll, expect, test } from "@jest/globals";
import { existsSync, readFileSync } from "node:fs";
import Papa from "papaparse";
import { scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { outputOf, SCENARIOS } from "../support/scenarios.js";
import { XS_ENGINE } from "./engine.js";
import { playSets } from "./play-sets.js";
import { compileInto, runOnXs } from "./run-on-xs.js";

describeWith(existsSync(XS_ENGINE))("on a real XS engine (npm run setup:xs)", () => {
  const folder = scratchFolder();
  beforeAll(() => compileInto(folder, ["tests/xs/play-sets.ts", "tests/grid-wars/random-cards.ts"]));
  const play = (source: string) =>
    runOnXs(
      folder,
      `import { BUILDS } from "./hosts/games/builds.js";
       import { Scenario } from "./hosts/bench/scenario/scenario.js";
       new Scenario(${JSON.stringify(source)}, BUILDS).run(print);`,
    );

  test.each(SCENARIOS)("$name gives the same output as on Node", ({ source }) => {
    const withLastState = `${source}\nshow`;
    expect(play(withLastState)).toEqual(outputOf(withLastState));
  });

  test("Grid Wars' card language is read, worded and played by bots as on Node", () => {
    const rows = Papa.parse<string[]>(readFileSync("games/grid-wars/gale-and-hedge.csv", "utf8")).data;
    const source = `import { playSets } from "./tests/xs/play-sets.js";
      for (const line of playSets(${JSON.stringify(rows)})) print(line);`;
    expect(runOnXs(folder, source)).toEqual(playSets(rows));
  });

  test("a scenario that fails there is noticed", () => {
    expect(() => play("game concentration\nexpect mode won")).toThrow("did not finish");
  });
});

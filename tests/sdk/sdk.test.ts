import { expect, test } from "@jest/globals";
import { BUILDS } from "../../hosts/bench/builds.js";
import { cardware } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { CAN_SIMULATE, useSimulator } from "./simulator.js";

const BUILD_MS = 900_000;

describeWith(process.env.MODDABLE)("with the Moddable SDK (needs MODDABLE)", () => {
  test(
    "cardware check links every game with no warning",
    () => {
      const { status, stdout, stderr } = cardware(["check"]);
      expect([status, stderr, stdout.match(/with no warnings/g)?.length]).toEqual([0, "", BUILDS.length]);
    },
    BUILD_MS,
  );
});

describeWith(CAN_SIMULATE)("in the desktop simulator (needs MODDABLE, Xvfb and xdotool)", () => {
  const open = useSimulator();

  test(
    "a pair of Concentration is found by mouse",
    async () => {
      const click = await open("concentration");
      const tap = (index: number, state: RegExp) =>
        click(250 + (index % 6) * 69, 115 + Math.floor(index / 6) * 97, state);
      const results: string[] = [];
      for (let other = 1; other < 16 && results.at(-1) !== '"match"'; other++) {
        await tap(0, /"first"/);
        results.push(await tap(other, /"(mis)?match"/));
      }
      expect(results.at(-1)).toBe('"match"');
    },
    BUILD_MS,
  );
});

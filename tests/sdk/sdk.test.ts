import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BUILDS } from "../../hosts/bench/builds.js";
import { newJob } from "../../hosts/cli/sdk/run.js";
import { findSdk } from "../../hosts/cli/sdk/sdk.js";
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

      const { output } = newJob(findSdk(), "balloon", "check-balloon");
      const built = (file: string) =>
        readFileSync(join(output, "tmp/esp32/nodemcu/release/cardware-balloon", file), "utf8");
      expect(built("mc.defines.h")).toMatch(/MODDEF_XS_ABORTHOOK \(1\)/);
      expect(built("xsProj-esp32/sdkconfig.mc")).toMatch(
        /WDT_EN=y\s+\S+WDT_INIT=y\s+\S+WDT_PANIC=y\s+\S+WDT_TIMEOUT_S=1/,
      );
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

  test(
    "a turn of Balloon is played by mouse, and a bot answers it",
    async () => {
      const click = await open("balloon");
      await click(320, 370, /"phase":"turn","players":2,"player":1/);
      await new Promise((later) => setTimeout(later, 500));
      const phase = await click(268, 280, /"phase":"(remove|target)"/);
      if (phase.includes("target")) {
        await click(0, 0, /"code":31/);
        await new Promise((later) => setTimeout(later, 500));
        await click(320, 370, /"phase":"remove"/);
      }
      expect(await click(0, 0, /"phase":"remove","players":2,"player":2/)).toBeDefined();
    },
    BUILD_MS,
  );

  test(
    "Grid Wars passes a turn by mouse",
    async () => {
      const click = await open("grid-wars");
      for (const phase of ["placement", "attack", "defense"]) await click(570, 205, new RegExp(`"phase":"${phase}"`));
      expect(await click(570, 205, /"phase":"placement","player":\d/)).toContain('"player":2');
    },
    BUILD_MS,
  );
});

import { expect, jest, test } from "@jest/globals";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { LARGEST_MIXES, mixOf, writeMix } from "../mixes/mixes.js";
import { scratchFolder } from "../support/cli.js";
import { describeWithSdk } from "../support/programs.js";
import { BUILD_MS, writeFiles } from "./builds.js";
import { PROGRAMS, useSimulator } from "./simulator.js";

jest.setTimeout(BUILD_MS);

describeWithSdk(...PROGRAMS)("in the desktop simulator (needs MODDABLE, Xvfb and xdotool)", () => {
  const open = useSimulator();

  test("a pair of Concentration is found by mouse", async () => {
    const click = await open("concentration");
    const tap = (index: number, state: RegExp) =>
      click(250 + (index % 6) * 69, 115 + Math.floor(index / 6) * 97, state);
    const results: string[] = [];
    for (let other = 1; other < 16 && results.at(-1) !== '"match"'; other++) {
      await tap(0, /"first"/);
      results.push(await tap(other, /"(mis)?match"/));
      // A card that is back on the reader within a moment counts as never having left.
      await new Promise((later) => setTimeout(later, 500));
    }
    expect(results.at(-1)).toBe('"match"');
  });

  test("a turn of Balloon is played by mouse, and a bot answers it", async () => {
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
  });

  test("Grid Wars passes a turn by mouse", async () => {
    const click = await open("grid-wars");
    for (const phase of ["placement", "attack", "defense"]) {
      await click(570, 205, new RegExp(`"phase":"${phase}"`));
      // A quicker second press would be a double click.
      await click(0, 0);
    }
    expect(await click(570, 205, /"phase":"placement","player":\d/)).toContain('"player":2');
  });

  test("a part of the user's own is worked by mouse", async () => {
    const click = await open(join(PACKAGE_ROOT, "examples", "servo-latch"));
    await click(268, 283);
    await click(250, 110, /"key":"[0-9a-f]+"/);
    await click(0, 0);
    await click(250, 110, /"latch":"open"/);
    // Only a hold forgets the key.
    expect(await click(320, 374, /"key":"none"/, 5000)).toBeDefined();
  });

  test("the lock template opens for the right card on each of its readers", async () => {
    const click = await open(join(PACKAGE_ROOT, "examples", "lock"));
    // Eight cards lie in two rows of four. Each goes to the next free reader.
    const lay = (index: number, state?: RegExp) =>
      click(268 + (index % 4) * 104, 115 + Math.floor(index / 4) * 100, state);
    const [hourglass, quill, candle] = [1, 3, 5];
    await lay(candle);
    expect(await lay(hourglass)).toContain('"lock":"off"');
    expect(await lay(quill, /"solved":true.*"lock":"on"/)).toBeDefined();
  });

  // The mixes take turns in one folder, so that the SDK's C is compiled only once.
  const folder = join(scratchFolder(), "mix");
  const [withGrid, withSlot] = LARGEST_MIXES;
  const openMix = (mix, files = {}) => {
    rmSync(folder, { recursive: true, force: true });
    writeFiles(writeMix(folder, mix), files);
    return open(folder);
  };

  test("every part but the slot is on one screen", async () => {
    const click = await openMix(withGrid);
    await click(268, 283);
    await click(250, 140, /"reader":1/);
    await click(530, 80);
    await click(320, 162, /"grid":1/);
    expect(await click(424, 374, /"button":1/)).toBeDefined();
  });

  test("a slot with no hands offers every card", async () => {
    const click = await openMix(withSlot);
    await click(530, 80);
    expect(await click(590, 120, /"slot":1/)).toBeDefined();
  });

  test("a user's game brings its own panel and its own table", async () => {
    const click = await openMix(mixOf([]), {
      "bench/index.ts": 'export { default } from "./poker.js";',
      "bench/poker.ts": `export default {
        panel: () => ({ title: "Poker", status: "", controls: [{ label: "Poke", line: "type poke" }] }),
        fields: () => ({ poker: true }),
      };`,
      "simulator/index.ts": `import { DefaultTable } from "hosts/simulator/default-table.js";
        const table = (session) => (session.perform("type poke"), new DefaultTable(session));
        export default () => ({ table });`,
    });
    expect(await click(424, 136, /"console":2.*"poker":true/)).toBeDefined();
  });
});

/** A seeded player who clicks anything, presses keys and reloads. `CLICK_SEEDS=50` makes a longer run of it. */

import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { SeededRandom } from "../../hardware/virtual/random.js";
import { describeWith } from "../support/programs.js";
import { LAPTOP } from "./checks.js";
import { GUIDES, type Guide } from "./guides.js";
import { CHROMIUM, useSite } from "./table.js";
import { passTime, stopTime } from "./time.js";

const SEEDS = Array.from({ length: Number(process.env.CLICK_SEEDS ?? 1) }, (_, index) => index + 1);
const ROUNDS = 3;
const ACTS_IN_A_ROUND = 30;
const KEYS = ["Tab", "Enter", "Shift+Enter", "Space", "Escape", "ArrowRight", "ArrowDown"];
/** Mostly too short for the machine to have finished with the last act. */
const PAUSES_MS = [0, 250, 250, 500, 1000];
const MAX_GUIDED_MOVES = 80;
const STAGES_TO_PASS = 4;
/** The header and the workbench are left out: links leave the page, and faults are meant to stop a game. */
const TARGETS = "main :is(button, input), grid-wars-screen button, nav button:text('New game')";

/** Scrolls to the target that is `share` of the way through those that can be clicked, and returns its middle. */
function aim(page: Page, share: number) {
  return page.locator(TARGETS).evaluateAll((all, chosen) => {
    const targets = all.filter((target) => target.checkVisibility());
    const target = targets[Math.floor(chosen * targets.length)];
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    return [x + width / 2, y + height / 2] as const;
  }, share);
}

async function actAtRandom(page: Page, random: SeededRandom) {
  const choice = random.next();
  const [x, y] = await aim(page, random.next());
  if (choice < 0.7) await page.mouse.click(x, y);
  else if (choice < 0.78) await page.mouse.dblclick(x, y);
  else if (choice < 0.86) await drag(page, [x, y], await aim(page, random.next()));
  else await pressKey(page, KEYS[random.below(KEYS.length)]);
  await passTime(page, PAUSES_MS[random.below(PAUSES_MS.length)]);
}

async function drag({ mouse }: Page, from: readonly [number, number], to: readonly [number, number]) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 2 });
  await mouse.up();
}

/** A key is pressed only on the table, which Tab may have left. */
async function pressKey(page: Page, key: string) {
  if ((await page.locator("main:focus-within").count()) > 0) await page.keyboard.press(key);
}

/** Which machine it is, the names of its cards and stored records, and what the game should still show. */
async function whatIsKept(page: Page, game: string, guide: Guide) {
  const stored = await page.evaluate<Record<string, string>>("({ ...localStorage })");
  const { parts, setup } = JSON.parse(stored[`cardware.${game}`]) as { parts: number; setup: string[] };
  return {
    keys: Object.keys(stored),
    parts,
    cards: setup.filter((line) => line.startsWith("card ")),
    records: setup.flatMap((line) => /^stored (\w+)/.exec(line)?.[1] ?? []),
    shown: await guide.kept?.(page),
  };
}

async function switchOn(page: Page) {
  const power = page.getByRole("switch", { checked: false });
  if ((await power.count()) > 0) await power.dispatchEvent("click");
  await passTime(page, 2000);
}

/** Throws unless somebody who does what the table asks gets on with the game, without New game. */
async function playOn(page: Page, guide: Guide) {
  const stages: string[] = [];
  for (let move = 0; move < MAX_GUIDED_MOVES; move++) {
    const stage = await guide.stage(page);
    if (stage !== undefined && stage !== stages.at(-1)) stages.push(stage);
    if (stages.length === STAGES_TO_PASS) return;
    await guide.move(page, move);
  }
  throw new Error(`the game is stuck at "${(await page.locator(".prompt").allInnerTexts()).join(" ")}"`);
}

/** Each opening of the page has luck of its own, as it would have for a person. */
const reseed = (page: Page, random: SeededRandom) => page.addInitScript(`Math.random = () => ${random.next()}`);

describeWith(CHROMIUM)("random clicking (needs Chromium)", () => {
  const visit = useSite();

  test.each(Object.keys(GUIDES).flatMap((game) => SEEDS.map((seed) => ({ game, seed }))))(
    "neither breaks nor stops $game, and a reload loses nothing, with seed $seed",
    async ({ game, seed }) => {
      const guide = GUIDES[game];
      const random = new SeededRandom(seed);
      const device = { ...LAPTOP, hasTouch: true, reducedMotion: "reduce" } as const;
      const page = await visit(`?game=${game}`, device, async (blank) => {
        await stopTime(blank);
        await reseed(blank, random);
      });
      await passTime(page, guide.bootMs);

      for (let round = 1; round <= ROUNDS; round++) {
        for (let act = 0; act < ACTS_IN_A_ROUND; act++) await actAtRandom(page, random);
        await switchOn(page);
        // A game may be stuck as it is, or only after a reload.
        if (round === 2) await playOn(page, guide);

        const before = await whatIsKept(page, game, guide);
        await reseed(page, random);
        await page.reload();
        await passTime(page, guide.bootMs);
        const after = await whatIsKept(page, game, guide);
        expect(after).toEqual({ ...before, records: expect.arrayContaining(before.records) });
        expect(await page.locator(".notice").allInnerTexts()).toEqual([]);
      }
      await playOn(page, guide);
    },
    400_000,
  );
});

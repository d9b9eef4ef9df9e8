import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { describeWith } from "../support/programs.js";
import { button, CHROMIUM, link, useSite } from "./table.js";
import { passTime, passTimeUntil, stopTime } from "./time.js";

const stored = (page: Page) => page.evaluate<Record<string, string>>("({ ...localStorage })");

/** The workbench's recording, without the waits. */
async function recordedActs(page: Page) {
  for (const name of ["Workbench", "Scenario"]) {
    await button(page, name).dispatchEvent("click");
    await passTime(page, 1);
  }
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Save as a scenario").dispatchEvent("click"),
  ]);
  return readFileSync(await download.path(), "utf8").replace(/^wait .*\n/gm, "");
}

describeWith(CHROMIUM)("Watch (needs Chromium)", () => {
  const visit = useSite();

  test.each([
    ["concentration", ".prompt:has-text('every pair')", ".progress:has-text('1 of 8')"],
    ["balloon", ".balloon[data-burst]", ".prompt:has-text('A new balloon')"],
    ["grid-wars", ".curtain.victory", ".fan"],
  ])(
    "%s plays to its end and starts again, and leaves the saved table as it was",
    async (game, end, again) => {
      const page = await visit(`?game=${game}`, { reducedMotion: "reduce" }, stopTime);
      await page.locator(".machine").waitFor();
      // Saving even the same table again would drop this space.
      await page.evaluate(`localStorage["cardware.${game}"] += " "`);
      const before = await stored(page);
      expect(before[`cardware.${game}`]).toMatch(/^{"version"/);

      await page.goto(`${page.url()}&watch`);
      await passTimeUntil(page, end);
      await passTimeUntil(page, again);
      expect(await stored(page)).toEqual(before);

      await link(page, "Play it yourself").click();
      await button(page, "New game").waitFor();
    },
    400_000,
  );

  test.each([
    ["concentration", [".card", ".power"]],
    ["balloon", [".card", ".seat", ".slot"]],
    ["grid-wars", [".fan .paper", ".box-slot", ".big-button", "[data-slot]", "[data-touch=concede]"]],
  ])("clicks and keys change nothing in %s", async (game, targets) => {
    const recordings = [];
    for (const meddling of [false, true]) {
      const page = await visit(`?game=${game}&watch`, {}, stopTime);
      await passTime(page, 5000);
      // Grid Wars' first turns may have no card that can be paid for.
      if (game === "grid-wars") await passTimeUntil(page, ".slots .paper");
      for (const target of targets) {
        const { x, y, width, height } = (await page.locator(target).first().boundingBox())!;
        if (meddling) {
          await page.mouse.click(x + width / 2, y + height / 2);
          await page.locator(target).first().press("Enter");
        }
        await passTime(page, 500);
      }
      recordings.push(await recordedActs(page));
      await page.close();
    }
    expect(recordings[0]).toMatch(/^(place|slide) /m);
    expect(recordings[1]).toBe(recordings[0]);
  });
});

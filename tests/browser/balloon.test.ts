import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { describeWith } from "../support/programs.js";
import { CHROMIUM, says, useTable } from "./table.js";

const card = (page: Page, code: number) => page.locator(`.card[data-code="${code}"][aria-disabled=false]`).first();

describeWith(CHROMIUM)("Balloon on the virtual table (needs Chromium)", () => {
  const open = useTable();

  test("a person and two bots play to the pop", async () => {
    const page = await open("balloon", {}, () => {
      // The same deal every time, and five times the speed.
      Math.random = () => 0.25;
      const now = performance.now.bind(performance);
      performance.now = () => 5 * now();
    });
    await card(page, 19).click();
    await says(page, "Player 1, play a card.");
    expect(await page.locator(".seat").allInnerTexts()).toEqual(
      [/You/, /Bot/, /Bot/].map((who) => expect.stringMatching(who)),
    );
    expect(await page.locator(".hand .card").count()).toBe(4);

    const popped = page.locator(".balloon[data-burst]");
    const wanted = page.locator("[data-wanted]").first();
    let cardsPlayed = 0;
    for (; cardsPlayed < 200; cardsPlayed++) {
      await popped.or(wanted).first().waitFor({ timeout: 60_000 });
      if (await popped.count()) break;
      await wanted.click();
      await page
        .getByRole("button", { name: /^Pull out/ })
        .or(popped)
        .first()
        .waitFor();
    }
    await says(page, /Pop! Player [123] loses\./);
    expect(cardsPlayed).toBeGreaterThan(0);
  }, 400_000);

  test("a card dragged in upside down and held lights the mirrored sensors, and reads the same", async () => {
    const page = await open("balloon");
    const zones = () =>
      page.locator(".sensor").evaluateAll((sensors) => sensors.map((sensor) => sensor.classList[1]).join(" "));
    expect(await zones()).toBe("lit lit lit lit lit");
    await page.getByLabel("Turn cards over").check();
    await page.getByLabel("Hold cards in the slot").check();
    await card(page, 19).dragTo(page.locator(".slot"));
    await says(page, "3 players. Pull the card out");
    expect(await zones()).toBe("lit dark dark lit lit");
    await page.locator(".slot").click();
    await says(page, "Player 1, play a card.");
  });

  test("at phone width it calibrates from the keyboard, and the thresholds move and stay", async () => {
    const page = await open("balloon", { viewport: { width: 340, height: 700 } });
    const thresholds = () => page.locator(".threshold").first().getAttribute("d");
    const classic = await thresholds();
    await page.getByLabel("Hold cards in the slot").press("Space");
    await card(page, 0).press("Enter");
    await says(page, "Calibrating");
    await page.locator(".slot").press("Enter");
    await says(page, "How many players?");
    await page.reload();
    await says(page, "How many players?");
    expect(await thresholds()).not.toBe(classic);
    expect(await page.evaluate("document.body.scrollWidth")).toBeLessThanOrEqual(340);
  });
});

import { expect, test } from "@jest/globals";
import { describeWith } from "../support/programs.js";
import { pressButton } from "./grid-wars-players.js";
import { button, CHROMIUM, says, useTable } from "./table.js";

describeWith(CHROMIUM)("Grid Wars' bots on the virtual table (needs Chromium)", () => {
  const open = useTable();

  test("a touch ends the demonstration, and the bot then takes its turn facing the person", async () => {
    const page = await open("grid-wars", { reducedMotion: "reduce" }, () => {
      const now = performance.now.bind(performance);
      performance.now = () => 4 * now();
    });
    page.setDefaultTimeout(90_000);
    const banner = page.locator(".demonstration").last();
    await banner.waitFor();
    await page.locator(".slot .token").first().waitFor();
    expect(await page.locator(".fan").count()).toBe(0);
    await page.click('[data-slot="1B-BL"]');
    await banner.waitFor({ state: "detached" });

    await button(page, "Play the bot").click();
    for (const prompt of ["Scan a card", "None of your creatures", "pass the turn"]) {
      await says(page, prompt);
      await pressButton(page);
    }
    await says(page, "Draw a card");

    await page.evaluate("document.querySelector('grid-wars-screen').seating = 'facing'");
    const hero = page.getByRole("region", { name: "The bot", exact: true });
    expect(await hero.evaluate((element) => getComputedStyle(element).rotate)).toBe("none");
  }, 240_000);
});

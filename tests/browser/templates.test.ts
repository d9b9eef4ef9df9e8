import { describe, expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { describeWith } from "../support/programs.js";
import { axeProblems, LAPTOP, overflowOf, PHONE, phoneProblems } from "./checks.js";
import { button, CHROMIUM, useSite } from "./table.js";
import { passTime, stopTime } from "./time.js";

const promptOf = (page: Page) => page.locator(".prompt").innerText();

describeWith(CHROMIUM)("the templates on the table (needs Chromium)", () => {
  const visit = useSite();

  describe.each([
    ["a laptop", LAPTOP],
    ["a phone", PHONE],
  ])("on %s", (_name, device) => {
    async function open(game: string) {
      const page = await visit(`?game=${game}`, device, stopTime);
      await passTime(page, 1000);
      return page;
    }

    async function choose(page: Page, ...cards: string[]) {
      for (const card of cards) {
        const target = button(page, new RegExp(`^${card}`));
        await (device === PHONE ? target.tap() : target.click());
        await passTime(page, 1500);
      }
    }

    async function expectToSuit(page: Page) {
      if (device === PHONE) expect(await phoneProblems(page)).toEqual([]);
      else expect(await overflowOf(page)).toBe(0);
      expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
    }

    test("a round of the quiz is played to its end", async () => {
      const page = await open("animal-quiz");
      await choose(page, "fox", "bee");
      expect(await promptOf(page)).toBe("Which bird hunts by night? It hoots");
      await choose(page, "owl", "frog", "bee", "octopus", "snail");
      expect(await promptOf(page)).toMatch(/^You scored 4 of 5!/);
      await expectToSuit(page);
    });

    test("the lock opens for the right three objects", async () => {
      const page = await open("wizards-vault");
      await choose(page, "candle", "crown", "quill");
      expect(await promptOf(page)).toMatch(/^2 of 3 right/);
      await choose(page, "crown", "hourglass");
      expect(await promptOf(page)).toBe("The vault is open!");
      expect(await page.locator(".outputs").innerText()).toMatch(/lock\s+on/);
      await expectToSuit(page);
    });
  });
});

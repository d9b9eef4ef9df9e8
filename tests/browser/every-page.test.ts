/** What the frame owes every page of the table, whatever its game. */

import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { BUILDS } from "../../hosts/games/builds.js";
import { describeWith } from "../support/programs.js";
import { axeProblems, focusOf, LAPTOP, overflowOf, PHONE, phoneProblems } from "./checks.js";
import { button, CHROMIUM, useSite } from "./table.js";
import { passTime, stopTime } from "./time.js";

const GAMES = BUILDS.map(({ game }) => game.name);
const STOPPED = { timeIsStopped: true };

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) {
    await page.keyboard.press(key);
    await passTime(page, 1);
  }
}

describeWith(CHROMIUM)("every page of the table (needs Chromium)", () => {
  const visit = useSite();

  async function open(query: string, device: object) {
    const page = await visit(query, device, stopTime);
    await passTime(page, 1000);
    return page;
  }

  test.each(["", ...GAMES.flatMap((game) => [`?game=${game}`, `?game=${game}&watch`])])(
    "/%s passes axe, and fits a small laptop",
    async (query) => {
      const page = await open(query, LAPTOP);
      expect(await axeProblems(page, STOPPED)).toEqual([]);
      expect(await overflowOf(page)).toBe(0);
    },
  );

  test("the front page suits a phone, also with a game that is not there", async () => {
    const page = await open("?game=chess", PHONE);
    expect(await phoneProblems(page, null)).toEqual([]);
    expect(await axeProblems(page, STOPPED)).toEqual([]);
  });

  test("the rules and each tab of the workbench pass axe, and suit a phone", async () => {
    const page = await open("?game=concentration", PHONE);
    for (const name of ["How to play", "Got it", "Workbench", "Faults", /^cut/, "Traffic", "Console", "Scenario"]) {
      await button(page, name).tap();
      await passTime(page, 500);
      const problems = [...(await phoneProblems(page)), ...(await axeProblems(page, STOPPED))];
      expect({ after: name, problems }).toEqual({ after: name, problems: [] });
    }
  });

  test("Escape closes the rules and the workbench, and the focus goes back to what opened them", async () => {
    const page = await open("?game=concentration", LAPTOP);
    await press(page, "Tab", "Tab", "Enter");
    expect(await page.getByRole("dialog").isVisible()).toBe(true);
    await press(page, "Escape");
    expect(await page.getByRole("dialog").isVisible()).toBe(false);
    expect(await focusOf(page)).toBe("How to play");

    await press(page, "End", "Enter");
    expect(await focusOf(page)).toBe("Traffic");
    await press(page, "ArrowRight", "Enter", "Tab", "Enter");
    expect(await page.locator(".injected li").count()).toBe(1);
    await press(page, "Shift+Tab", "Enter");
    expect(await page.locator(".injected li").count()).toBe(0);
    expect(await focusOf(page)).not.toBe("");
    await press(page, "Escape");
    expect(await page.locator("#drawer").count()).toBe(0);
    expect(await focusOf(page)).toBe("Workbench");
  });
});

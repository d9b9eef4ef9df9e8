import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { describeWith } from "../support/programs.js";
import { axeProblems } from "./checks.js";
import { button, CHROMIUM, useSite } from "./table.js";

const elsewhere = (page: Page) => page.getByText("This table is open in another tab").waitFor();

async function anotherTab(page: Page, address = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(address);
  return tab;
}

async function onConsole(page: Page, command: string, answer: RegExp) {
  await page.bringToFront();
  for (const name of ["Workbench", "Console"]) await button(page, name).click();
  await page.getByLabel("Console command").fill(command);
  await page.keyboard.press("Enter");
  await page.getByRole("log").getByText(answer).waitFor();
}

describeWith(CHROMIUM)("a table in two tabs (needs Chromium)", () => {
  const visit = useSite();

  test("the second says that it is open elsewhere, and can take it over with all that was saved", async () => {
    const first = await visit("?game=concentration");
    await button(first, "New game").waitFor();
    const second = await anotherTab(first);
    await elsewhere(second);
    expect(await axeProblems(second)).toEqual([]);

    await onConsole(first, "set volume 2", /^volume 2/);
    await button(second, "Play here instead").click();
    await elsewhere(first);
    await onConsole(second, "set volume", /^volume 2/);
  });

  test("another game, and the same game playing itself, open beside it", async () => {
    const first = await visit("?game=concentration");
    await button(first, "New game").waitFor();
    for (const query of ["?game=balloon", "?game=concentration&watch"]) {
      const tab = await anotherTab(first, new URL(query, first.url()).href);
      await tab.locator(".machine").waitFor();
      await tab.close();
    }
    expect(await first.locator(".machine").count()).toBe(1);
  });

  test("without locks, as on a plain http server, the tab that falls behind gives way", async () => {
    const withoutLocks = (page: Page) => page.context().addInitScript("delete Navigator.prototype.locks");
    const first = await visit("?game=concentration", {}, withoutLocks);
    await button(first, "New game").waitFor();
    const second = await anotherTab(first);
    await onConsole(second, "set volume 2", /^volume 2/);
    await elsewhere(first);
    await button(first, "Play here instead").click();
    await onConsole(first, "set volume", /^volume 2/);
  });
});

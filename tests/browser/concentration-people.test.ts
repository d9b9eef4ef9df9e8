/** Concentration to its end, for players who know only what the page shows them. */

import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { describeWith } from "../support/programs.js";
import { axeProblems, focusOf, LAPTOP, overflowOf, PHONE, phoneProblems, swipe } from "./checks.js";
import { CHROMIUM, useSite } from "./table.js";
import { passTime, stopTime } from "./time.js";

const CARDS = Array.from({ length: 16 }, (_, index) => index + 1);
/** The cards in a row, on a laptop. */
const COLUMNS = 8;
const TAP_MS = 500;

const card = (page: Page, number: number) => page.locator(".deck-cards button").nth(number - 1);
const promptOf = (page: Page) => page.getByRole("status").innerText();
const announced = async (page: Page) => (await page.locator(".felt [aria-live]").textContent())!;

/** Turns up two cards at a time, and then the pairs that are left, as the screen reader was told of them. */
async function playToTheEnd(page: Page, choose: (number: number) => Promise<void>) {
  const cardsByFace = new Map<string, Set<number>>();
  const turn = async (pair: Iterable<number>) => {
    for (const number of pair) {
      await choose(number);
      await passTime(page, TAP_MS);
    }
  };
  for (const first of CARDS.filter((number) => number % 2 === 1)) {
    await turn([first, first + 1]);
    if ((await promptOf(page)).includes("A pair")) continue;
    expect(await page.locator("[data-face-up]:not([data-settled])").count()).toBe(2);
    for (const [, number, face] of (await announced(page)).matchAll(/Card (\d+): (\w+)\./g)) {
      cardsByFace.set(face, (cardsByFace.get(face) ?? new Set<number>()).add(Number(number)));
    }
  }
  for (const pair of cardsByFace.values()) await turn(pair);
  expect(await promptOf(page)).toBe("You found every pair!");
}

describeWith(CHROMIUM)("Concentration for any player (needs Chromium)", () => {
  const visit = useSite();

  async function open(device: object) {
    const page = await visit("?game=concentration", { ...device, reducedMotion: "reduce" }, stopTime);
    await passTime(page, 500);
    return page;
  }

  test("it is won on a phone, where the prompt and the whole deck are in view together", async () => {
    const page = await open(PHONE);
    await card(page, 16).evaluate((last) => last.scrollIntoView({ block: "end" }));
    const boxes = await Promise.all(CARDS.map((number) => card(page, number).boundingBox()));
    await playToTheEnd(page, (number) => page.touchscreen.tap(boxes[number - 1]!.x + 20, boxes[number - 1]!.y + 10));
    expect(await phoneProblems(page)).toEqual([]);
    expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
  });

  test("a swipe from a card scrolls, and a finger that rests first drags it", async () => {
    const page = await open(PHONE);
    const [from, to] = [await card(page, 1).boundingBox(), await page.locator(".reader").boundingBox()];
    await swipe(page, ".deck-cards button", { x: to!.x + 60 - from!.x, y: to!.y - from!.y }, 400);
    await passTime(page, 1000);
    expect(await card(page, 1).getAttribute("aria-label")).toContain("on the reader");
    expect(await page.evaluate("scrollY")).toBe(0);

    await swipe(page, ".deck-cards .place:nth-child(10) button", { x: 0, y: -150 });
    await passTime(page, 500);
    expect(await page.evaluate("scrollY")).toBeGreaterThan(50);
    expect(await page.locator("[data-on-reader]").count()).toBe(1);
  });

  test("it is won with the arrows and Enter alone, on a small laptop with no scrolling", async () => {
    const page = await open(LAPTOP);
    for (let tabs = 0; tabs < 10 && (await focusOf(page)) !== "Card 1"; tabs++) await page.keyboard.press("Tab");
    let at = 0;
    await playToTheEnd(page, async (number) => {
      const right = ((number - 1) % COLUMNS) - (at % COLUMNS);
      for (let step = 0; step < Math.abs(right); step++)
        await page.keyboard.press(right > 0 ? "ArrowRight" : "ArrowLeft");
      await page.keyboard.press(number > COLUMNS ? "ArrowDown" : "ArrowUp");
      await page.keyboard.press("Enter");
      at = number - 1;
    });
    expect(await focusOf(page)).toMatch(/^Card \d+, found/);
    expect(await overflowOf(page)).toBe(0);
  });
});

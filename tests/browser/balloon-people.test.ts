/** Balloon for two people at one screen: on a phone, on a small laptop, and by keyboard alone. */
import { expect, test } from "@jest/globals";
import type { BrowserContextOptions, Page } from "playwright-core";
import { describeWith } from "../support/programs.js";
import { axeProblems, focusOf, LAPTOP, overflowOf, PHONE, phoneProblems } from "./checks.js";
import { button, CHROMIUM, useSite } from "./table.js";
import { passTime, passTimeUntil, stopTime } from "./time.js";

const COVER = ".hand-cover";
const WANTED = ".hand [data-wanted]";
const LOSS = ".prompt:has-text('loses')";
const BOOT_MS = 9500;
const MAX_MOVES = 300;

const prompt = (text: string) => `.prompt:has-text("${text}")`;
const has = async (page: Page, selector: string) => (await page.locator(selector).count()) > 0;

/** A card with a lasting effect, or else the one that puts in the most air, so that games are short. */
async function boldestCard(page: Page) {
  const codes = await page.locator(WANTED).evaluateAll((cards) => cards.map((card) => Number(card.dataset.code)));
  return [10, 11, 5, 4, 27, 9, 7, 6].find((code) => codes.includes(code)) ?? codes[0];
}

/** Plays until somebody loses. `press` is given the selector of what to press next. */
async function playToTheEnd(page: Page, press: (selector: string) => Promise<void>) {
  for (let move = 0; move < MAX_MOVES; move++) {
    await passTimeUntil(page, `${COVER}, ${WANTED}, ${LOSS}`);
    if (await has(page, LOSS)) return;
    await press((await has(page, COVER)) ? COVER : `.hand [data-code="${await boldestCard(page)}"]`);
    await passTime(page, 250);
  }
  throw new Error("nobody lost");
}

describeWith(CHROMIUM)("Balloon for several people (needs Chromium)", () => {
  const visit = useSite();

  async function lobby(options: BrowserContextOptions) {
    const page = await visit("?game=balloon", options, stopTime);
    await passTime(page, BOOT_MS);
    return page;
  }

  /** Player 2 is a person too, and any others are bots. */
  async function twoPeople(options: BrowserContextOptions, players = 2) {
    const page = await lobby(options);
    await button(page, "2 Bot").click();
    await button(page, `Player ${players}`).click();
    await passTimeUntil(page, COVER);
    return page;
  }

  test("a hand is hidden until its player asks, and no hand shows in a bot's turn", async () => {
    const page = await twoPeople(LAPTOP, 3);
    const seen = new Set<string>();
    for (let move = 0; move < MAX_MOVES && seen.size < 3; move++) {
      const seat = await page.locator(".seat[aria-current=true] b").innerText();
      if (!seen.has(seat))
        expect({ seat, hasCards: await has(page, ".hand .card") }).toEqual({ seat, hasCards: false });
      seen.add(seat);
      const next = page.locator(`${COVER}, ${WANTED}`).first();
      if (await next.count()) await next.click();
      await passTime(page, 250);
    }
    expect(seen.size).toBe(3);
  });

  test("on a phone, two people and three bots play to the end, and each move is in view", async () => {
    const page = await twoPeople(PHONE, 5);
    const problems = new Set<string>();
    const directions = new Set<string>();
    let sawEffects = false;
    await playToTheEnd(page, async (selector) => {
      for (const problem of await phoneProblems(page)) problems.add(problem);
      const hand = (await page.locator(".hand").boundingBox())!;
      if (hand.y + hand.height > PHONE.viewport.height) problems.add("the hand is below the screen");
      directions.add(await page.locator(".direction").innerText());
      sawEffects ||= await has(page, ".effects li");
      await page.locator(selector).first().tap();
    });
    expect([...problems]).toEqual([]);
    expect([...directions]).toEqual(["Order of play: 1 → 2 → 3 → 4 → 5", "Order reversed: 1 ← 2 ← 3 ← 4 ← 5"]);
    expect(sawEffects).toBe(true);
  }, 300_000);

  test("on a small laptop, two people play to the end with the arrows and Enter, and nothing scrolls", async () => {
    const page = await lobby(LAPTOP);
    const pressKeys = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    for (let tabs = 0; tabs < 20 && (await focusOf(page)) !== "1 You"; tabs++) await pressKeys("Tab");
    await pressKeys("ArrowRight", "Enter", "Tab", "Enter");

    await playToTheEnd(page, async (selector) => {
      expect(await overflowOf(page)).toBe(0);
      await pressKeys("Home");
      for (let steps = 0; steps < 3 && !(await has(page, `${selector}:focus`)); steps++) await pressKeys("ArrowRight");
      expect(await has(page, `${selector}:focus`)).toBe(true);
      await pressKeys("Enter");
    });
  }, 300_000);

  test("axe finds nothing serious before a game, or with a hand covered or shown", async () => {
    const page = await lobby(LAPTOP);
    expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
    await button(page, "2 Bot").click();
    await button(page, "Player 2").click();
    await passTimeUntil(page, COVER);
    expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
    await page.locator(COVER).click();
    await passTime(page, 250);
    expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
  });

  test.each([
    ["in time: the pop is the loss", 250, false],
    ["far too late: the early pop is explained", 4000, true],
  ])(
    "The Brink stays in to size the balloon, and Escape pulls it out %s",
    async (_, reactionMs, isEarly) => {
      const page = await lobby(LAPTOP);
      await button(page, /^The Brink/).click();
      await passTimeUntil(page, ".balloon[data-burst]");
      await passTime(page, reactionMs);
      await page.keyboard.press("Escape");
      await passTimeUntil(page, prompt("The size is stored. How many players?"));
      await button(page, "2 Bot").click();
      await button(page, "Player 2").click();

      let wasExplained = false;
      await playToTheEnd(page, async (selector) => {
        wasExplained ||= await has(page, "[role=alert]:has-text('popped early')");
        expect(await overflowOf(page)).toBe(0);
        await page.locator(selector).first().click();
      });
      expect(wasExplained).toBe(isEarly);
    },
    300_000,
  );
});

/** For each game, a player who does what the table asks, from whatever state it has been left in. */

import type { Page } from "playwright-core";
import { moveByTouch, viewOf } from "./grid-wars-players.js";
import { passTime } from "./time.js";

const MAX_BOT_TURN_SECONDS = 40;

export interface Guide {
  /** From the page's opening until the game can be played. */
  readonly bootMs: number;
  /** `count` is how many moves came before. */
  move(page: Page, count: number): Promise<void>;
  /** It changes as the game goes on. */
  stage(page: Page): Promise<string | undefined>;
  /** What a reload must leave as it is. */
  kept?(page: Page): Promise<unknown>;
}

async function clickFirstOf(page: Page, selectors: string[]) {
  for (const selector of selectors) {
    const target = page.locator(selector).first();
    if ((await target.count()) > 0) return target.dispatchEvent("click");
  }
}

const concentration: Guide = {
  bootMs: 500,
  async move(page, count) {
    const cards = await page.locator(".card").all();
    // Escape picks up whatever was left on the reader. The deck in play may be made of spares, which come last.
    await page.keyboard.press("Escape");
    await cards.at(-1 - (count % cards.length))!.dispatchEvent("click");
    await passTime(page, 750);
  },
  stage: async (page) => /find its partner|pair[.!]/.exec(await page.locator(".prompt").innerText())?.[0],
  kept: async (page) => (await page.locator("[data-labelled] .back").allTextContents()).sort(),
};

const balloon: Guide = {
  bootMs: 9500,
  async move(page) {
    await clickFirstOf(page, [".slot .pull", ".hand-cover", ".hand [data-wanted]"]);
    await passTime(page, 1500);
  },
  stage: async (page) => (await page.locator(".seat[aria-current=true] b").allInnerTexts())[0],
};

/** The bot moves by itself, until its turn is over or it needs the person's hands. */
async function waitForBot(page: Page) {
  for (let seconds = 0; seconds < MAX_BOT_TURN_SECONDS; seconds++) {
    const { player, sides } = await viewOf(page);
    if (!sides[player - 1]!.bot) return;
    await passTime(page, 1000);
  }
}

const gridWars: Guide = {
  bootMs: 2000,
  async move(page) {
    if ((await viewOf(page)).dialog) {
      await page.keyboard.press("Escape");
      return passTime(page, 250);
    }
    return moveByTouch(page);
  },
  async stage(page) {
    const { player, phase } = await viewOf(page);
    return `${player} ${phase}`;
  },
  async kept(page) {
    await waitForBot(page);
    const { player, phase, slots, sides } = await viewOf(page);
    const creatures = Object.values(slots).map(({ creature }) => creature);
    return { player, phase, creatures, health: sides.map(({ health }) => health) };
  },
};

export const GUIDES: Record<string, Guide> = { concentration, balloon, "grid-wars": gridWars };

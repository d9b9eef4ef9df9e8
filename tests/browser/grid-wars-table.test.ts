import { expect, test } from "@jest/globals";
import type { BrowserContextOptions, Page } from "playwright-core";
import { describeWith } from "../support/programs.js";
import { axeProblems, focusOf, LAPTOP, overflowOf, PHONE, phoneProblems, swipe } from "./checks.js";
import { moveByKeyboard, moveByTouch, press, PROMPT, tap, viewOf } from "./grid-wars-players.js";
import { button, CHROMIUM, useSite } from "./table.js";
import { passTime, passTimeUntil, stopTime } from "./time.js";

const MAX_MOVES = 300;
const MATCH_MS = 600_000;
const TOUCH_LAPTOP = { ...LAPTOP, hasTouch: true };

const handOf = (page: Page) => page.locator(".fan .unseen").allTextContents();
const spoken = (page: Page) => page.locator(".spoken[role=status]").textContent();

async function touch(page: Page, ...targets: string[]) {
  for (const target of targets) await tap(page, `.stage > :not([inert]) [data-touch="${target}"]`);
}

async function shortenMatch(page: Page) {
  await tap(page, "text=Open the set-up");
  await touch(page, "house-rules", "health:5", "cancel", "cancel");
}

/** Plays until the match is won. `check` is called once for each kind of thing that the screen shows. */
async function playMatch(page: Page, move: (page: Page) => Promise<void>, check: () => Promise<void>) {
  const seen = new Set<string>();
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    await move(page);
    const { phase, slots } = await viewOf(page);
    const marks = Object.values(slots).map((slot) => slot.invitation ?? slot.problem ?? (slot.turned && "turned"));
    const kinds = [phase, ...marks].filter((kind) => typeof kind === "string");
    if (kinds.some((kind) => !seen.has(kind))) await check();
    for (const kind of kinds) seen.add(kind);
    if (phase === "over") break;
  }
  expect([...seen]).toEqual(expect.arrayContaining(["lay", "target", "turned", "remove", "over"]));
}

describeWith(CHROMIUM)("people at Grid Wars' table (needs Chromium)", () => {
  const visit = useSite();

  async function open(options: BrowserContextOptions) {
    const page = await visit("?game=grid-wars", { reducedMotion: "reduce", ...options }, stopTime);
    await passTime(page, 500);
    return page;
  }

  /** Plays on until a player can choose between two creatures. Returns their names. */
  async function reachChoice(page: Page) {
    const creatures = page.locator(".fan [data-wanted]:has(.health)");
    await tap(page, ".big-button");
    for (;;) {
      await tap(page, ".hand-cover");
      const names = new Set(await creatures.locator("b").allTextContents());
      if (names.size >= 2) return [...names];
      for (let phase = 0; phase < 3; phase++) await tap(page, ".big-button");
    }
  }

  test(
    "two people play a match on a phone, and everything can be read and touched",
    async () => {
      const page = await open(PHONE);
      await shortenMatch(page);
      await playMatch(page, moveByTouch, async () => expect(await phoneProblems(page, PROMPT)).toEqual([]));
      expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
    },
    MATCH_MS,
  );

  test(
    "two people play a match by keyboard on a laptop, which never scrolls, and axe finds nothing",
    async () => {
      const page = await open(TOUCH_LAPTOP);
      await shortenMatch(page);
      await button(page, "The big button").focus();
      await playMatch(page, moveByKeyboard, async () => {
        expect(await overflowOf(page)).toBe(0);
        expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
      });
      expect(await spoken(page)).toMatch(/^Player \d wins!/);
    },
    MATCH_MS,
  );

  test(
    "two people choose Gale and Hedge with catch-up on a phone and play it out, and Watch then plays that set",
    async () => {
      const page = await open(PHONE);
      await shortenMatch(page);
      await touch(page, "set:gale-and-hedge", "catch-up");
      expect(await phoneProblems(page, PROMPT)).toEqual([]);
      await playMatch(page, moveByTouch, async () => {
        expect(await phoneProblems(page, PROMPT)).toEqual([]);
        expect(await axeProblems(page, { timeIsStopped: true })).toEqual([]);
      });

      await page.goto(`${page.url()}&watch`);
      await passTimeUntil(page, ".slot .token");
      const { slots } = await viewOf(page);
      expect(Object.values(slots).find(({ creature }) => creature)!.creature!.card.deck).toMatch(/Gale|Hedge/);
    },
    MATCH_MS,
  );

  test("a hand is not on the page until its player asks, and a swipe that starts on it scrolls", async () => {
    const page = await open(PHONE);
    await tap(page, ".big-button");
    expect(await handOf(page)).toEqual([]);
    await tap(page, ".hand-cover");
    expect(await handOf(page)).toHaveLength(5);

    await swipe(page, ".fan .paper", { x: 0, y: -150 });
    await passTime(page, 500);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect((await viewOf(page)).sides[0].warning).toBe(false);

    for (let phase = 0; phase < 3; phase++) await tap(page, ".big-button");
    expect(await handOf(page)).toEqual([]);
    expect(await button(page, /^Show player 2's hand/).count()).toBe(1);
  });

  test("the card last chosen is laid, and the match goes on after a reload", async () => {
    const page = await open(TOUCH_LAPTOP);
    const [first, last] = await reachChoice(page);
    for (const name of [first, last]) await tap(page, `.fan [data-name="${name}"]`);
    await tap(page, ".box-slot[data-wanted]");
    const table = async () => ({ box: await page.locator(".slots b").allTextContents(), hand: await handOf(page) });
    const before = { ...(await table()), slots: (await viewOf(page)).slots };
    expect(before.box).toEqual([last]);

    await page.reload();
    await passTime(page, 1000);
    await tap(page, ".hand-cover");
    expect({ ...(await table()), slots: (await viewOf(page)).slots }).toEqual(before);
  });

  test("a double click on the big button passes one phase", async () => {
    const page = await open(TOUCH_LAPTOP);
    await tap(page, ".big-button");
    await page.click(".big-button");
    await page.clock.runFor(200);
    await tap(page, ".big-button");
    expect((await viewOf(page)).phase).toBe("attack");
  });

  test("the big button stays down under a mouse at its very edge, although it sinks away from there", async () => {
    const page = await open(LAPTOP);
    const bigButton = button(page, "The big button");
    const isDown = async () => (await bigButton.getAttribute("data-down")) !== null;
    const { x, y, width } = (await bigButton.boundingBox())!;

    await page.mouse.move(x + width / 2, y + 2);
    await page.mouse.down();
    await passTime(page, 250);
    // No hand is quite still.
    await page.mouse.move(x + width / 2 + 1, y + 2);
    await passTime(page, 500);
    expect(await isDown()).toBe(true);

    await page.mouse.up();
    await passTime(page, 500);
    expect(await isDown()).toBe(false);
  });

  test("the arrows choose a slot, the prompt is spoken, and Escape gives the card back", async () => {
    const page = await open(TOUCH_LAPTOP);
    const [name] = await reachChoice(page);
    await page.locator(`.fan [data-name="${name}"]`).first().focus();
    await press(page, "Enter");
    expect(await spoken(page)).toMatch(new RegExp(`^Player \\d: Lay ${name} in`));
    expect(await focusOf(page)).toMatch(/^\dA-FR, empty/);
    await press(page, "ArrowRight", "ArrowRight");
    expect(await focusOf(page)).toMatch(/^\dB-FR, empty/);

    await press(page, "Escape");
    expect((await viewOf(page)).scanned?.waiting).toBeFalsy();
    expect(await focusOf(page)).toContain(", cost ");
  });

  test("every page of the set-up fits a phone and passes axe, and a spare can be enrolled", async () => {
    const page = await open(PHONE);
    const problems = async () => [
      ...(await phoneProblems(page, ".dialog h2")),
      ...(await axeProblems(page, { timeIsStopped: true })),
    ];
    await tap(page, "text=Open the set-up");
    expect(await problems()).toEqual([]);
    for (const name of ["enrol-deck", "replace-card", "sensors", "learn-slots", "touch-slots", "house-rules"]) {
      await touch(page, name);
      expect({ name, problems: await problems() }).toEqual({ name, problems: [] });
      await press(page, "Escape");
    }

    await touch(page, "enrol-card", "card:Old Furnace");
    await tap(page, ".fan .paper:has(.blank)");
    expect(await spoken(page)).toContain("Enrolled: 2 of 1");
    expect(await page.locator('.fan [data-name="Old Furnace"] .tag').allTextContents()).toEqual([
      "Spare 1",
      "Old Furnace",
    ]);
    expect(await problems()).toEqual([]);
  }, 300_000);
});

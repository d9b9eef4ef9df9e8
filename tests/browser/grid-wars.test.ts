import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import type { StationView } from "../../games/grid-wars/station/view.js";
import { cardware } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { pressButton, viewOf } from "./grid-wars-players.js";
import { button, CHROMIUM, useTable } from "./table.js";

const AIMED = ["Flare Lance", "Red Frenzy", "Falling Star", "Coral Mail", "Whirlpool"];

async function until(page: Page, holds: (view: StationView) => unknown) {
  for (let tries = 0; tries < 1500; tries++) {
    const view = await viewOf(page);
    if (holds(view)) return view;
    await page.waitForTimeout(20);
  }
  throw new Error(`the screen never showed ${holds}: ${JSON.stringify((await viewOf(page)).sides)}`);
}

const slotsWhere = (view: StationView, holds: (slot: StationView["slots"]["1A-FR"], name: string) => unknown) =>
  Object.entries(view.slots).flatMap(([name, slot]) => (holds(slot, name) ? [name] : []));

/** Does whatever the screen asks to be put right, and presses the button. */
async function endPhase(page: Page) {
  const { phase, player } = await viewOf(page);
  for (let untidy; (untidy = slotsWhere(await viewOf(page), ({ problem }) => problem)[0]);) {
    await page.click(`[data-box-slot="${untidy}"]`);
    await until(page, (view) => !view.slots[untidy as "1A-FR"].problem);
  }
  await pressButton(page);
  const view = await until(page, (now) => now.phase !== phase || now.player !== player);
  if (view.phase === "placement") {
    await button(page, new RegExp(`^Show player ${view.player}'s hand`)).click();
    await page.locator(".fan").waitFor();
  }
  return view;
}

/** Plays one card from the hand. Returns whether it was a spell that was aimed by touch. */
async function playCard(page: Page, name: string) {
  const lastCue = (await viewOf(page)).cues.at(-1)!.id;
  await page.locator(`.fan [data-name="${name}"]`).first().click();
  let view = await until(page, ({ cues }) => cues.at(-1)!.id > lastCue);
  await page.locator(".reader.lit").waitFor({ state: "detached" });
  let aimed = false;
  while (view.scanned?.waiting) {
    const before = JSON.stringify([view.slots, view.camps, view.scanned]);
    const [free] = slotsWhere(view, ({ invitation }) => invitation === "lay");
    aimed ||= !free && view.scanned.card.type === "spell";
    if (free) await page.click(`[data-box-slot="${free}"]`);
    else if (Object.values(view.camps).some(({ targetable }) => targetable))
      await page.locator("[data-camp]:enabled").first().click();
    else await page.click(`[data-slot="${slotsWhere(view, ({ invitation }) => invitation === "target")[0]}"]`);
    view = await until(page, (now) => JSON.stringify([now.slots, now.camps, now.scanned]) !== before);
  }
  return aimed;
}

describeWith(CHROMIUM)("Grid Wars on the virtual table (needs Chromium)", () => {
  const open = useTable();

  test("a match is played to its end through the sensors, with a targeted spell, and its recording replays", async () => {
    const page = await open("grid-wars", { reducedMotion: "reduce" }, () => {
      // The same deal every time, and three times the speed.
      Math.random = () => 0.25;
      const now = performance.now.bind(performance);
      performance.now = () => 3 * now();
    });
    let view = await endPhase(page);
    let aimedSpells = 0;
    while (view.phase !== "over") {
      // Until a spell has been aimed, both play one card a turn, a spell if they can, and nobody attacks.
      const tried = new Set<string>();
      while (view.phase === "placement" && (aimedSpells > 0 ? view.player === 1 : tried.size === 0)) {
        const affordable = await page
          .locator(".fan [data-wanted]")
          .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-name")!));
        const untried = affordable.filter((candidate) => !tried.has(candidate));
        const name = untried.find((candidate) => AIMED.includes(candidate)) ?? untried[0];
        if (!name) break;
        tried.add(name);
        if (await playCard(page, name)) aimedSpells++;
        view = await viewOf(page);
      }
      if (view.phase === "over") break;
      view = await endPhase(page);
      for (const slot of slotsWhere(
        view,
        ({ creature }, name) => aimedSpells > 0 && view.player === 1 && name[0] === "1" && creature && !creature.sick,
      )) {
        await page.click(`[data-box-slot="${slot}"]`);
        await until(page, ({ slots }) => slots[slot as "1A-FR"].turned);
      }
      view = await endPhase(page);
      if (view.phase !== "over") view = await endPhase(page);
    }
    expect(view.winner).toBe(1);
    expect(view.sides[1].health).toBe(0);
    expect(aimedSpells).toBeGreaterThan(0);
    await page
      .getByText(/Player 1 wins/i)
      .first()
      .waitFor();

    await button(page, "Workbench").click();
    await button(page, "Scenario").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a scenario").click()]);
    const replay = cardware(["play", "-"], { input: readFileSync(await download.path(), "utf8") });
    expect(replay).toMatchObject({ status: 0, stdout: expect.stringContaining('"winner":1') });
  }, 600_000);

  test("at phone width the button works from the keyboard, and a power cut keeps the match", async () => {
    const page = await open("grid-wars", { viewport: { width: 360, height: 700 } });
    await button(page, "The big button").press("Enter");
    await until(page, ({ phase }) => phase === "placement");
    await page.click(".hand-cover");
    const hand = () => page.locator(".fan .paper").allInnerTexts();
    await page.locator(".fan").waitFor();
    const before = await hand();
    for (const on of [false, true]) {
      await page.getByRole("switch", { name: "Power" }).click();
      await page.getByRole("switch", { name: "Power", checked: on }).waitFor();
    }
    expect(before).toHaveLength(5);
    expect(await hand()).toEqual(before);
    expect(await page.evaluate("document.body.scrollWidth")).toBe(360);
  });
});

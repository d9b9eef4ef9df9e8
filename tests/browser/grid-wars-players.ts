/** Two people at Grid Wars' table. */

import type { Page } from "playwright-core";
import type { StationView } from "../../games/grid-wars/station/view.js";
import { focusOf } from "./checks.js";
import { passTime } from "./time.js";

/** Time for the reader and the sensors to follow a move, and for the next press to be no double click. */
const MOVE_MS = 750;

export const PROMPT = ".bar[data-active] .prompt";

export const viewOf = (page: Page) => page.evaluate<StationView>("document.querySelector('grid-wars-screen').view");

/** For a page whose time runs. It first waits for long enough that the press is no double click. */
export async function pressButton(page: Page) {
  await page.evaluate(async (ms) => {
    for (let frames = 0, start = performance.now(); frames < 3 || performance.now() < start + ms; frames++) {
      await new Promise(requestAnimationFrame);
    }
  }, MOVE_MS);
  await page.click(".big-button");
}

// The rest are for a page whose time is stopped.

export async function tap(page: Page, selector: string) {
  await page.locator(selector).first().tap();
  await passTime(page, MOVE_MS);
}

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
  await passTime(page, MOVE_MS);
}

/** The next thing that a player with a finger would do. They use the screen's slots, and never scroll to the box. */
export async function moveByTouch(page: Page) {
  const { phase, player, scanned } = await viewOf(page);
  const choices = [
    ".slot:has(.problem)",
    ".slot[data-invitation]",
    "[data-targetable] .slot",
    phase === "placement" && ".hand-cover",
    // A spell that has no target is refused.
    phase === "placement" && !scanned?.waiting && "main:not(:has(.bar[data-warning])) .fan [data-wanted]",
    phase === "attack" && `.camps.player-${player} .slot:has(.token):not([data-sick], [data-turned])`,
    ".big-button",
  ];
  for (const choice of choices) {
    if (choice && (await page.locator(choice).count()) > 0) return tap(page, choice);
  }
}

/** The same by keyboard, with only the keys that a move should need. Each turn, one creature attacks. */
export async function moveByKeyboard(page: Page) {
  const { phase, player, sides } = await viewOf(page);
  const focus = await focusOf(page);
  if (focus === "") throw new Error(`the focus is lost at "${sides[player - 1]!.prompt}"`);
  const isStuckInHand = sides[player - 1]!.warning || (await page.locator(".fan [data-wanted]").count()) === 0;
  if (isStuckInHand && focus.includes(", cost ")) return press(page, "Tab", "Tab", "Enter");
  if (phase === "attack" && focus.includes("turned")) return press(page, "Tab", "Enter");
  return press(page, "Enter");
}

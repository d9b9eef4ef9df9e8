/** The default table of games with four readers, and with buttons and outputs. */

import { expect, test } from "@jest/globals";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { writeFiles } from "../sdk/builds.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { axeProblems, focusOf, LAPTOP, laptopOverflowOf, overflowOf, PHONE, phoneProblems, swipe } from "./checks.js";
import { button, CHROMIUM, says, useSite } from "./table.js";

const READERS = ["north", "east", "south", "west"];
const BUTTONS = ["yes", "no", "hint"];

const middleOf = async (page: Page, selector: string) => {
  const { x, y, width, height } = (await page.locator(selector).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
};

describeWith(CHROMIUM)("several readers, buttons and outputs (needs Chromium)", () => {
  const folder = join(scratchFolder(), "vault");
  cardware(["new", folder, "--readers", READERS.join(), "--buttons", BUTTONS.join(), "--outputs", "lock,lamp"]);
  const visit = useSite(folder);

  test("the game can be won by keyboard, with a card left on each reader", async () => {
    const page = await visit("", LAPTOP);
    await button(page, "Reader north").press("ArrowRight");
    expect(await focusOf(page)).toBe("Reader east");
    await page.keyboard.press("Enter");
    // After each card, the first empty reader is the marked one.
    for (const [index, name] of ["east", "north", "south", "west"].entries()) {
      await button(page, `Blank card ${index + 1}`).press("Enter");
      await button(page, `Blank card ${index + 1}, on ${name}`).waitFor();
    }
    for (const name of BUTTONS) {
      await says(page, `press ${name}`);
      await button(page, name).press("Space");
    }
    await page.locator("[data-output=lock][data-on]").waitFor();
    expect(await overflowOf(page)).toBe(0);
    expect(await axeProblems(page)).toEqual([]);
  });

  test("on a phone, a finger lays a card on the marked reader, drags one onto another, and lifts one", async () => {
    const page = await visit("", PHONE);
    await says(page, "put a card on north");
    await button(page, "Blank card 1").tap();
    await says(page, "put a card on east");

    await page.locator("[data-card=blank2]").evaluate((card) => card.scrollIntoView({ block: "end" }));
    const [from, to] = [await middleOf(page, "[data-card=blank2]"), await middleOf(page, "[data-reader=east]")];
    await swipe(page, "[data-card=blank2] button", { x: to.x - from.x, y: to.y - from.y }, 600);
    await button(page, "Blank card 2, on east").waitFor();
    await says(page, "put a card on south");
    await button(page, "Blank card 1, on north").tap();
    await button(page, "Blank card 1").waitFor();
    expect(await phoneProblems(page)).toEqual([]);
    expect(await axeProblems(page)).toEqual([]);
  });
});

describeWith(CHROMIUM)("a game's own cards, on several readers (needs Chromium)", () => {
  const folder = join(scratchFolder(), "museum");
  cardware(["new", folder, "--cards", "--readers", READERS.join(), "--buttons", "yes,no", "--outputs", "lock,lamp"]);
  const rows = ["owl", "fox", "key", "frog", "bee", "snail", "crown", "candle"].map(
    (name) => `${name},Hi,no,The ${name}`,
  );
  writeFiles(folder, { "cards.csv": ["name,message,wins,caption", ...rows].join("\n") });
  const visit = useSite(folder);

  const edgesOf = (page: Page, selector: string) =>
    page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);

  test("fit a laptop", async () => {
    const page = await visit("", LAPTOP);
    await says(page, "Find the key");
    expect(await laptopOverflowOf(page)).toEqual({ inWindow: 0, fullScreen: 0 });
  });

  test("have their reader's name below their picture and their caption", async () => {
    const page = await visit("", LAPTOP);
    await button(page, "owl, The owl").press("Enter");
    const badgeTop = await button(page, "owl, The owl, on north").evaluate(
      (card) => card.getBoundingClientRect().top + parseFloat(getComputedStyle(card, "::after").top),
    );
    expect((await edgesOf(page, "[data-on-pad] img")).bottom).toBeLessThanOrEqual(badgeTop);
    expect((await edgesOf(page, "[data-on-pad] .caption")).bottom).toBeLessThanOrEqual(badgeTop);
  });

  test("on a phone, leave the header's buttons in one row", async () => {
    const page = await visit("", PHONE);
    await button(page, "Mute").tap();
    await button(page, "Unmute").waitFor();
    expect((await edgesOf(page, "nav > :last-child")).top).toBe((await edgesOf(page, "nav > :first-child")).top);
  });

  test("on a phone, are not under the machine when the keyboard comes back to them", async () => {
    const page = await visit("", PHONE);
    await button(page, "+ Blank card").focus();
    await page.evaluate(() => scrollTo(0, 100_000));
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Home");
    expect((await edgesOf(page, ".card:focus")).top).toBeGreaterThanOrEqual((await edgesOf(page, ".pinned")).bottom);
  });
});

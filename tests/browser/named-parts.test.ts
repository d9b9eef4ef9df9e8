/** The default table of a game with four readers, three buttons and two outputs. */

import { expect, test } from "@jest/globals";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { cardware, scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { axeProblems, focusOf, LAPTOP, overflowOf, PHONE, phoneProblems, swipe } from "./checks.js";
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

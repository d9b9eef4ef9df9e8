import { expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { PICTURES } from "../../games/concentration/pictures.js";
import { TUNES } from "../../games/concentration/tunes.js";
import { cardware } from "../support/cli.js";
import { fixture } from "../support/fixtures.js";
import { hex } from "../support/hex.js";
import { describeWith } from "../support/programs.js";
import { button, CHROMIUM, says, useTable } from "./table.js";

const card = (page: Page, name: string) => page.locator(`[data-card=${name}] button`);

async function tap(page: Page, name: string, prompt: string | RegExp) {
  await card(page, name).click();
  await says(page, prompt);
  await page.locator("[data-on-reader]").waitFor({ state: "detached" });
}

describeWith(CHROMIUM)("Concentration on the virtual table (needs Chromium)", () => {
  const open = useTable();

  test("a deck is enrolled and played to the win by clicking, and is still there after a reload", async () => {
    const page = await open("concentration");
    const deck = ["blank1", "sticker1", "blank2", "sticker2"];
    await tap(page, "hotel1", "left untouched");
    for (const [i, name] of deck.entries())
      await tap(page, name, i % 2 ? `${i + 1} cards are enrolled` : `Card ${i + 1} is enrolled`);
    await tap(page, "blank1", "find its partner");
    await tap(page, "blank2", "Not a pair");
    for (const [i, name] of deck.entries())
      await tap(page, name, ["find its partner", "A pair!", "find its partner", "every pair"][i]);
    expect(await page.locator("[data-settled]").count()).toBe(4);

    await page.reload();
    await tap(page, "sticker2", "find its partner");
    await tap(page, "blank2", "A pair!");
    expect(await page.locator(".progress").innerText()).toContain("1 of 2 pairs");
  });

  test("the first click plays: the matrix shows the picture, and the buzzer sounds unless it is muted", async () => {
    const page = await open("concentration", {}, () => {
      const pitches: number[] = ((window as never as { pitches: number[] }).pitches = []);
      const schedule = AudioParam.prototype.setValueAtTime;
      AudioParam.prototype.setValueAtTime = function (value, when) {
        if (value > 1) pitches.push(value);
        return schedule.call(this, value, when);
      };
    });
    const pitches = async () => [...new Set(await page.evaluate<number[]>("pitches"))];
    await card(page, "deck5").click();
    await page.locator(`.matrix[data-rows="${hex(PICTURES[2])}"]`).waitFor();
    expect(await pitches()).toEqual([TUNES.neutral[0].hz]);
    await button(page, "Mute").click();
    await tap(page, "deck6", "A pair!");
    expect(await pitches()).toEqual([TUNES.neutral[0].hz]);
    await page.reload();
    await button(page, "Unmute").waitFor();
  });

  test("a dragged card stays on the reader, through a power cut, until it is picked up", async () => {
    const page = await open("concentration");
    await card(page, "deck1").dragTo(page.locator(".reader"));
    await says(page, "find its partner");
    await page.getByRole("switch").click();
    await says(page, "switched off");
    expect(await page.locator(".matrix").getAttribute("data-rows")).toBe("0".repeat(16));
    await page.getByRole("switch").click();
    await says(page, "find its partner");
    await tap(page, "deck1", "find its partner");
    expect(await card(page, "deck1").getAttribute("aria-label")).toMatch(/^Card \d+, heart$/);
  });

  test("it plays with the keyboard alone", async () => {
    const page = await open("concentration");
    const focused = () => page.evaluate(() => document.activeElement?.getAttribute("aria-label") ?? "");
    for (let tabs = 0; tabs < 20 && (await focused()) !== "Card 1"; tabs++) await page.keyboard.press("Tab");
    for (const key of ["ArrowRight", "ArrowDown", "Shift+Enter"]) await page.keyboard.press(key);
    await says(page, "find its partner");
    expect(await focused()).toEqual(expect.stringMatching(/^Card 10, \w+, on the reader$/));
    await page.keyboard.press("Escape");
    await page.locator("[data-on-reader]").waitFor({ state: "detached" });
    for (const key of ["ArrowLeft", "Space"]) await page.keyboard.press(key);
    await says(page, /pair[.!]/);
  });

  test("at phone width nothing overflows, and the matrix stays in view", async () => {
    const page = await open("concentration", { viewport: { width: 340, height: 640 }, hasTouch: true, isMobile: true });
    await card(page, "hotel1").tap();
    await says(page, "left untouched");
    const rightEdges = await page
      .locator("button, .machine")
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().right));
    expect(Math.max(...rightEdges)).toBeLessThanOrEqual(340);
    expect(await page.evaluate("scrollY")).toBeGreaterThan(0);
    expect((await page.locator(".matrix").boundingBox())!.y).toBeGreaterThanOrEqual(0);
  });

  test("the drawer decodes traffic, injects a fault, talks to the console, and saves a scenario that replays", async () => {
    const page = await open("concentration");
    await button(page, "Workbench").click();
    await tap(page, "deck3", "find its partner");
    await page.getByText("AUTHENTICATE 4 with key A: accepted").waitFor();
    await page.getByLabel("Reader SPI").check();
    await page.getByText("CommandReg ← Transceive").first().waitFor();

    await button(page, "Faults").click();
    await button(page, /^reader-dead/).click();
    await says(page, "not answering");
    await button(page, "Clear reader-dead miso=ff").click();
    await says(page, "find its partner");
    await button(page, "Console").click();
    await page.getByLabel("Console command").fill('<b>"hi"#</b>');
    await page.keyboard.press("Enter");
    await page.getByText('unknown command "<b>"hi"#</b>"').waitFor();
    await tap(page, "deck4", "A pair!");

    await button(page, "Scenario").click();
    const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as a scenario").click()]);
    const input = readFileSync(await download.path(), "utf8");
    expect(input).toMatch(/fault reader-dead[^]*expect matched 1/);
    expect(cardware(["play", "-"], { input })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('"last":"match"'),
    });
  });

  test("a backup that is pasted into the console is imported", async () => {
    const page = await open("concentration");
    for (const name of ["Workbench", "Console"]) await button(page, name).click();
    await page.getByLabel("Console command").focus();
    await page.keyboard.insertText(fixture("concentration-backup-1.txt"));
    await page.keyboard.press("Enter");
    await page.getByText(/^imported settings/).waitFor();
  });

  test("where the browser forbids storage, it says so and still plays", async () => {
    const page = await open("concentration", {}, () => {
      Object.defineProperty(window, "localStorage", { get: () => JSON.parse("{") });
    });
    await tap(page, "deck1", "find its partner");
    expect(await page.getByRole("alert").innerText()).toContain("cannot be saved");
  });
});

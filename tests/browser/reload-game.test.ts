/** `npm start` in a game's folder, while its maker works on it. */

import { expect, test } from "@jest/globals";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { manualsQuiz } from "../cards/support.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { replaceIn, saveAsExcel } from "../support/saves.js";
import { button, CHROMIUM, link, says, useSite } from "./table.js";

const home = scratchFolder();

const shows = (page: Page, text: string | RegExp) =>
  page.getByRole("complementary", { name: "Your files" }).getByText(text).first().waitFor({ timeout: 100_000 });

describeWith(CHROMIUM)("a game that is being written (needs Chromium)", () => {
  cardware(["new", "dip"], { cwd: home });
  const folder = join(home, "dip");
  const [rules, machine] = [join(folder, "rules.ts"), join(folder, "machine.ts")];
  replaceIn(rules, "CARDS_TO_WIN = 4;", "CARDS_TO_WIN = = 4;");
  const visit = useSite(folder);

  test("opens once the syntax error that it started with is mended", async () => {
    const page = await visit("");
    await shows(page, /rules\.ts:3:\d+/);
    replaceIn(rules, "= = 4", "= 3");
    await says(page, "Tap 3 different cards");
  });

  test("shows where create threw, as text, and keeps the last game that started", async () => {
    const page = await visit("");
    replaceIn(machine, "this.#parts = parts;", 'throw new Error("<i>no</i>");');
    await shows(page, /dip does not start: <i>no<\/i> \(at .*machine\.ts:\d+\)/);
    await says(page, "Tap 3 different cards");
    replaceIn(machine, 'throw new Error("<i>no</i>");', "this.#parts = parts;");
  });

  test("runs with a type error, and shows it", async () => {
    const page = await visit("");
    replaceIn(rules, "CARDS_TO_WIN = 3", "CARDS_TO_WIN: string = 5");
    await says(page, "Tap 5 different cards");
    await shows(page, /rules\.ts\(3,\d+\): error TS2322/);
  });

  test("follows a file outside its folder, and one that is new", async () => {
    const page = await visit("");
    writeFileSync(join(home, "points.js"), "export default 6;");
    writeFileSync(join(home, "package.json"), '{ "type": "module" }');
    replaceIn(
      rules,
      /export const CARDS_TO_WIN.*/,
      'import count from "./more/count.js"; export const CARDS_TO_WIN = count;',
    );
    await shows(page, /Cannot find module .*count\.js/);
    mkdirSync(join(folder, "more"));
    writeFileSync(join(folder, "more", "count.ts"), 'export { default } from "../../points.js";');
    await says(page, "Tap 6 different cards");
    replaceIn(join(home, "points.js"), "6", "7");
    await says(page, "Tap 7 different cards");
  });

  test("says so when its pin map has gone", async () => {
    const page = await visit("");
    rmSync(join(folder, "pins.json"));
    await shows(page, /pins\.json: there is no such file/);
  });
});

describeWith(CHROMIUM)("a game whose cards are a spreadsheet (needs Chromium)", () => {
  const folder = manualsQuiz(home);
  const sheet = join(folder, "cards.csv");
  const visit = useSite(folder);

  test("shows the spreadsheet's mistake, then has the new card, on the table and in the gallery", async () => {
    const page = await visit("");
    // Each save builds the table again, which a busy computer is slow to do.
    page.setDefaultTimeout(100_000);
    await says(page, "0 in a row");
    let loads = 0;
    page.on("load", () => loads++);
    await saveAsExcel(sheet, "name,clue\nfox,Who?\nFox,Who else?\n");
    await shows(page, "row 3: 'Fox' is already in row 2");

    await saveAsExcel(sheet, "name,clue\nwolf,Who howls?\n");
    await says(page, "Who howls?");
    await button(page, /wolf/).click();
    await says(page, "1 in a row");
    expect(loads).toBe(1);
    await link(page, "Gallery").click();
    await page.getByRole("img", { name: "wolf" }).and(page.locator("[data-painted]")).waitFor();
  });
});

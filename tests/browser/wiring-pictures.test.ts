/** SVG does not wrap text, so only a browser can say whether a wiring picture can be read. */

import { afterAll, beforeAll, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Browser } from "playwright-core";
import { BOARD_MAPS } from "../../hardware/boards/index.js";
import { TEMPLATES } from "../../hosts/cli/game-template.js";
import { buildSheets } from "../../hosts/cli/sheets/sheets.js";
import { LARGEST_MIXES } from "../mixes/mixes.js";
import { onPn532 } from "../support/chips.js";
import { PEDESTALS } from "../support/pedestals.js";
import { describeWith } from "../support/programs.js";
import { CHROMIUM } from "./table.js";

const MAPS = [
  ...Object.entries(BOARD_MAPS).flatMap(([board, maps]) =>
    Object.entries(maps).map(([game, map]) => ({ name: `${game} on ${board}`, game, map })),
  ),
  ...[...TEMPLATES].map(([name, { folder }]) => {
    return { name, game: name, map: JSON.parse(readFileSync(join(folder, "pins.json"), "utf8")) };
  }),
  ...LARGEST_MIXES.map(({ label, pinMap }) => ({ name: label, game: "mix", map: pinMap })),
  { name: "four PN532s, buttons and outputs", game: "pedestals", map: onPn532(PEDESTALS.pinMap) },
];

/** Runs in the page. */
function illegibleTexts() {
  const page = document.querySelector("svg")!.getBoundingClientRect();
  const texts = [...document.querySelectorAll("text")].map((text) => ({
    words: text.textContent,
    box: text.getBoundingClientRect(),
  }));
  // A text's box has room above and below its letters.
  const slack = 3;
  return texts.flatMap(({ words, box }, index) => {
    if (box.left < page.left || box.right > page.right || box.bottom > page.bottom) return `off the page: ${words}`;
    const overlaps = (other: DOMRect) =>
      box.left < other.right &&
      other.left < box.right &&
      box.top + slack < other.bottom &&
      other.top + slack < box.bottom;
    const other = texts.slice(index + 1).find((each) => overlaps(each.box));
    return other ? `${words} runs into ${other.words}` : [];
  });
}

describeWith(CHROMIUM)("the wiring pictures (needs Chromium)", () => {
  let browser: Browser;
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: CHROMIUM })));
  afterAll(() => browser?.close());

  test.each(MAPS)("no text of $name is over another, or off the page", async ({ game, map }) => {
    const sheets = buildSheets(game, map);
    const page = await browser.newPage();
    for (const picture of ["wiring.svg", "devkit.svg"]) {
      await page.setContent(sheets[picture]);
      expect({ [picture]: await page.evaluate(illegibleTexts) }).toEqual({ [picture]: [] });
    }
    await page.close();
  });
});

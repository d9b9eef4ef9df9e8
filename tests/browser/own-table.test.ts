/** The default table, for games that are not Cardware's. */

import { expect, test } from "@jest/globals";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { LARGEST_MIXES, mixOf, someMixes, writeMix } from "../mixes/mixes.js";
import { scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { axeProblems, LAPTOP, laptopOverflowOf, PHONE, phoneProblems } from "./checks.js";
import { button, CHROMIUM, link, says, useSite } from "./table.js";

const home = scratchFolder();

/** What each part puts on the page. */
const WIDGETS = {
  reader: ".reader",
  matrix: ".matrix",
  leds: "wokwi-led.off",
  buzzer: "wokwi-buzzer",
  slot: ".slot",
  pump: ".balloon",
  grid: "[aria-label='IR sensors']",
  button: "[aria-label=Button]",
  link: "[aria-label=Link]",
};
/** The button that gives each input something to report. */
const CLICKS = { reader: "Blank card 1", slot: "Code 5", grid: "7", button: "Push" };

const panel = (page: Page, title: string, status: string) =>
  page.getByRole("region", { name: title }).getByText(status).waitFor();

describeWith(CHROMIUM).each([...LARGEST_MIXES, ...someMixes(2, 2)].map((mix, index) => ({ ...mix, index })))(
  "$label (needs Chromium)",
  (mix) => {
    const visit = useSite(writeMix(join(home, `mix${mix.index}`), mix));

    test("has a widget for each part and for no other, and each input works, on a phone", async () => {
      const page = await visit("", PHONE);
      await says(page, "0 so far");
      const drawn = [];
      for (const [part, selector] of Object.entries(WIDGETS))
        if (await page.locator(selector).count()) drawn.push(part);
      expect(drawn.sort()).toEqual([...mix.parts].sort());

      let total = 0;
      for (const label of mix.parts.flatMap((part) => CLICKS[part] ?? [])) {
        await button(page, label).dispatchEvent("click");
        await says(page, `${++total} so far`);
      }
      if (total > 0 && mix.parts.includes("link")) await panel(page, "Link", `${total}: input=`);
      expect(await phoneProblems(page)).toEqual([]);
      expect(await axeProblems(page)).toEqual([]);
    });

    test("fits a laptop", async () => {
      const page = await visit("", LAPTOP);
      await says(page, "0 so far");
      expect(await laptopOverflowOf(page)).toEqual({ inWindow: 0, fullScreen: 0 });
    });
  },
);

describeWith(CHROMIUM)("the servo latch (needs Chromium)", () => {
  const visit = useSite(join(PACKAGE_ROOT, "examples", "servo-latch"));

  test("opens for its key, also after a reload, and a held button forgets the key", async () => {
    const page = await visit("");
    await button(page, "Sticker 1").click();
    await says(page, "Tap the key");
    await page.reload();
    await says(page, "Tap the key");
    await panel(page, "Latch", "Shut");

    await button(page, "Sticker 2").click();
    await says(page, "not the key");
    await button(page, "Sticker 1").click();
    await panel(page, "Latch", "Open");
    await button(page, "Push").hover();
    await page.mouse.down();
    await says(page, "make it the key");
    await page.mouse.up();
    await panel(page, "Latch", "Shut");
  });
});

describeWith(CHROMIUM)("a game with a table and a line of its own (needs Chromium)", () => {
  const folder = writeMix(join(home, "own"), mixOf(["button"])!);
  const files = {
    bench: `import { silently } from "hosts/bench/lines/verb.js";
      export default { verbs: { poke: { usage: "", read: () => silently((bench) => bench.terminal.type("poke")) } } };`,
    web: `import { html } from "lit";
      import { DefaultTable } from "hosts/web/default-table.js";
      function* script(session) { for (;;) { yield 100; session.perform("poke"); } }
      export default () => ({
        playsItself: true,
        table: (session) => new DefaultTable(session, {
          widgets: { button: { onTable: () => html\`<p>My own widget</p>\` } },
          script: () => script(session),
        }),
      });`,
  };
  for (const [host, source] of Object.entries(files)) {
    mkdirSync(join(folder, host));
    writeFileSync(join(folder, host, "index.ts"), source);
  }
  const visit = useSite(folder);

  test("can be watched, as a shipped game can", async () => {
    const page = await visit("?games");
    await link(page, "Watch Mix").click();
    await says(page, /[1-9]\d* so far/);
    expect(await page.getByText("My own widget").count()).toBe(1);
  });
});

import { beforeAll, describe, expect, test } from "@jest/globals";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { button, CHROMIUM, link, useSite } from "./table.js";

const TITLES = ["Concentration", "Balloon", "Grid Wars"];

const titles = async (page: Page) => {
  await page.getByRole("list", { name: "Games" }).waitFor();
  return page.getByRole("list", { name: "Games" }).getByRole("heading", { level: 2 }).allInnerTexts();
};
const animations = (page: Page) => page.evaluate("document.getAnimations().length");

describeWith(CHROMIUM)("the front page (needs Chromium)", () => {
  describe("of the plain table", () => {
    const visit = useSite();

    test("leads to each game, and each game leads back", async () => {
      const page = await visit("");
      expect(await titles(page)).toEqual(TITLES);
      await page.locator(".duel-scene .icon").first().waitFor();
      for (const title of TITLES) {
        await link(page, `Play ${title}`).click();
        await button(page, "New game").waitFor();
        expect(await page.title()).toBe(`${title} · Cardware`);
        await link(page, "All games").click();
      }
      expect(await titles(page)).toEqual(TITLES);
    });

    test("at phone width it fits, and the keyboard reaches Play and Watch in order", async () => {
      const page = await visit("", { viewport: { width: 320, height: 640 } });
      await titles(page);
      const stops = [];
      for (let tabs = 0; tabs < 6; tabs++) {
        await page.keyboard.press("Tab");
        stops.push(await page.evaluate("document.activeElement.ariaLabel"));
      }
      expect(stops).toEqual(TITLES.flatMap((title) => [`Play ${title}`, `Watch ${title}`]));
      expect(await page.evaluate("document.body.scrollWidth")).toBe(320);
      await page.keyboard.press("Enter");
      await link(page, "Play it yourself").waitFor();
      expect(await page.evaluate("document.body.scrollWidth")).toBe(320);
    });

    test("offers each template to try, with the command that copies it", async () => {
      const page = await visit("");
      const tiles = page.getByRole("list", { name: "Templates" }).getByRole("listitem");
      await titles(page);
      expect(await tiles.allInnerTexts()).toEqual([
        expect.stringMatching(/^Animal Quiz[^]*cardware new NAME --template quiz/),
        expect.stringMatching(/^Wizard's Vault[^]*cardware new NAME --template lock/),
      ]);
      await link(page, "Try Animal Quiz").click();
      await button(page, "owl").locator("img").waitFor();
      expect(await page.title()).toBe("Animal Quiz · Cardware");
    });

    test("its pictures move, unless less motion is asked for", async () => {
      const page = await visit("");
      await titles(page);
      expect(await animations(page)).toBeGreaterThan(0);
      await page.emulateMedia({ reducedMotion: "reduce" });
      expect(await animations(page)).toBe(0);
    });

    test("it opens in place of a game that is not there, whose name stays text", async () => {
      const page = await visit("?game=<b>chess</b>");
      expect(await titles(page)).toEqual(TITLES);
      expect(await page.getByRole("alert").innerText()).toContain("“<b>chess</b>”");
    });
  });

  describe("with a game of the user's own", () => {
    const home = scratchFolder();
    beforeAll(() => void cardware(["new", "lucky-dip"], { cwd: home }));
    const visit = useSite(join(home, "lucky-dip"));

    test("has it first, to play but not to watch", async () => {
      const page = await visit("?game=lucky-dip&watch");
      await button(page, "New game").waitFor();
      await link(page, "All games").click();
      expect(await titles(page)).toEqual(["Lucky Dip", ...TITLES]);
      const tile = page.getByRole("listitem").first();
      expect(await tile.getByRole("link").allInnerTexts()).toEqual(["Play"]);
      expect(await tile.innerText()).toMatch(/Tap different cards[^]*an RFID reader/);
    });
  });

  describe("with a card set", () => {
    const visit = useSite("--cards", join(PACKAGE_ROOT, "games", "grid-wars", "starter.csv"));

    test("is a link away from Grid Wars, which opens first", async () => {
      const page = await visit("");
      await button(page, "The big button").waitFor();
      await link(page, "All games").click();
      expect(await titles(page)).toEqual(TITLES);
    });
  });
});

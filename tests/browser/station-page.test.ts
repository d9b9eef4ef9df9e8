import { afterEach, expect, test } from "@jest/globals";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { CARDWARE, scratchFolder } from "../support/cli.js";
import { start } from "../support/processes.js";
import { describeWith } from "../support/programs.js";
import { axeProblems, focusOf, PHONE, phoneProblems } from "./checks.js";
import { button, CHROMIUM } from "./table.js";

describeWith(CHROMIUM)("the station's own page (needs Chromium)", () => {
  const folder = scratchFolder();
  const cleanups: (() => Promise<unknown>)[] = [];
  afterEach(() => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())));

  async function station(port: string, ...options: string[]) {
    const words = ["station", "--serial", join(folder, "no-hub"), "--port", port, "--data", folder];
    const running = start(process.execPath, [CARDWARE, ...words, ...options]);
    cleanups.push(() => running.stop());
    const [address, chosenPort] = await running.printed(/http:\/\/127\.0\.0\.1:(\d+)\//);
    return { address, port: chosenPort, stop: running.stop };
  }

  test("faces both seats on a touchscreen, stores a house rule, and comes back after the station restarts", async () => {
    const first = await station("0");
    const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
    cleanups.push(() => browser.close());
    const [page, laptop] = [await browser.newPage({ hasTouch: true }), await browser.newPage()];
    for (const each of [page, laptop]) await each.goto(first.address);
    const seatings = [page, laptop].map((each) => each.locator("grid-wars-screen").getAttribute("seating"));
    expect(await Promise.all(seatings)).toEqual(["facing", "upright"]);
    await laptop.close();
    await page
      .getByText(/hub is not connected/)
      .first()
      .waitFor();
    expect(await axeProblems(page)).toEqual([]);

    const openHouseRules = async () => {
      await page.mouse.click(640, 200, { delay: 1500 });
      await page.getByRole("button", { name: "House rules" }).click();
    };
    await openHouseRules();
    await page.locator('[data-touch="health:30"]').click();
    await page.locator('[data-touch="health:30"][aria-pressed=true]').waitFor();
    expect(await axeProblems(page)).toEqual([]);

    await first.stop("SIGKILL");
    await page
      .getByText(/Connecting/)
      .first()
      .waitFor();
    await station(first.port);
    await page
      .getByText(/hub is not connected/)
      .first()
      .waitFor();
    await openHouseRules();
    expect(await page.locator('[data-touch="health:30"]').getAttribute("aria-pressed")).toBe("true");
  });

  test("offers both sets and keeps the choice, unless --cards names one", async () => {
    const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
    cleanups.push(() => browser.close());
    const page = await browser.newPage();
    const visit = async (...options: string[]) => {
      const running = await station("0", ...options);
      await page.goto(running.address);
      await button(page, "Catch-up").waitFor();
      return running;
    };
    const decks = async () => {
      await button(page, "Set-up").press("Enter");
      await button(page, "Enrol a whole deck").click();
      await page.locator('[data-touch^="deck:"]').first().waitFor();
      return page.locator('[data-touch^="deck:"]').allInnerTexts();
    };

    const first = await visit();
    await button(page, "Gale and Hedge").click();
    expect(await decks()).toEqual(["Gale", "Hedge"]);
    await first.stop();

    const second = await visit("--cards", "starter");
    expect(await button(page, "Gale and Hedge").count()).toBe(0);
    expect(await decks()).toEqual(["Ember", "Tide"]);
    await second.stop();

    await visit();
    expect(await button(page, "Gale and Hedge").getAttribute("aria-pressed")).toBe("true");
  });

  test("fits a phone, passes axe, and keeps the keyboard's focus through the set-up", async () => {
    const { address } = await station("0");
    const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
    cleanups.push(() => browser.close());
    const page = await browser.newPage({ ...PHONE, reducedMotion: "reduce" });
    await page.goto(address);
    await button(page, "Play the bot").waitFor();
    expect(await phoneProblems(page)).toEqual([]);

    await button(page, "Set-up").press("Enter");
    await button(page, "Enrol a card").waitFor();
    for (const key of ["Tab", "ArrowDown"]) await page.keyboard.press(key);
    expect(await focusOf(page)).toBe("Sensors");
    expect(await axeProblems(page)).toEqual([]);

    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(await focusOf(page)).not.toBe("");
  });
});

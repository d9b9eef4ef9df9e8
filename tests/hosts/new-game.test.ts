import { beforeAll, describe, expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { CHROMIUM } from "../browser/table.js";
import { cardware, CARDWARE, scratchFolder } from "../support/cli.js";
import { start } from "../support/processes.js";
import { describeWith, describeWithSdk } from "../support/programs.js";

const home = scratchFolder();
const game = join(home, "lucky-dip");
const npmTest = (cwd: string) =>
  spawnSync("npm", ["test"], { cwd, encoding: "utf8", shell: process.platform === "win32" });
const edit = (file: string, from: string, to: string) =>
  writeFileSync(file, readFileSync(file, "utf8").replace(from, to));

beforeAll(() => expect(cardware(["new", "lucky-dip"], { cwd: home })).toMatchObject({ status: 0 }));

describe("a new game", () => {
  test("passes its own tests and the type checker", () => {
    expect(npmTest(game)).toMatchObject({ status: 0, stdout: expect.stringMatching(/pass 3\b/) });
    const tsc = join(PACKAGE_ROOT, "node_modules", "typescript", "bin", "tsc");
    expect(spawnSync(process.execPath, [tsc, "-p", game], { encoding: "utf8" })).toMatchObject({
      status: 0,
      stdout: "",
    });
  });

  test("plays from its own folder and from outside it, and has build sheets", () => {
    const won = { status: 0, stdout: expect.stringContaining('"last":"won"') };
    expect(cardware(["play", "game.scenario"], { cwd: game })).toMatchObject(won);
    expect(cardware(["play", join("lucky-dip", "game.scenario")], { cwd: home })).toMatchObject(won);
    expect(cardware(["wiring", "lucky-dip"], { cwd: game })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("GPIO 19"),
    });
  });

  test("changes as the manual says, and a mistake in it is named", () => {
    const changed = join(home, "changed");
    cpSync(game, changed, { recursive: true, verbatimSymlinks: true });
    edit(join(changed, "rules.ts"), "CARDS_TO_WIN = 4", "CARDS_TO_WIN = 3");
    expect(npmTest(changed)).toMatchObject({ status: 1, stdout: expect.stringContaining("expected last to be won") });
    edit(join(changed, "game.scenario"), "tap d\n", "");
    expect(npmTest(changed).status).toBe(0);
    edit(join(changed, "machine.ts"), "E5:80", "X5:80");
    expect(cardware(["test"], { cwd: changed })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/cannot load .*"X5:80" is not a note/),
    });
  });

  test("takes another part as the manual says", () => {
    const folder = changedCopy("with-button", "game.ts", '"buzzer"]', '"buzzer", "button"]');
    edit(join(folder, "machine.ts"), '| "buzzer">', '| "buzzer" | "button">');
    edit(
      join(folder, "machine.ts"),
      "    parts.leds.rest",
      '    parts.button.onAction = () => this.#onCard("button");\n$&',
    );
    expect(cardware(["test"], { cwd: folder })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('"button" is missing'),
    });
    edit(join(folder, "pins.json"), '"buzzer"', '"button": { "pin": 13 },\n  $&');
    edit(join(folder, "game.scenario"), "show", "press\nexpect cards 1");
    expect(cardware(["test"], { cwd: folder })).toMatchObject({ status: 0 });
  });

  function changedCopy(name: string, file: string, from: string, to: string) {
    const folder = join(home, name);
    cpSync(game, folder, { recursive: true, verbatimSymlinks: true });
    edit(join(folder, file), from, to);
    return folder;
  }

  test("fails its tests for a wrong type, which is named by file and line", () => {
    const folder = changedCopy("mistyped", "machine.ts", '{ yellow: "flash" }', '{ yellow: "blink" }');
    expect(cardware(["test"], { cwd: folder })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^machine\.ts\(40,\d+\): error TS\d+: Type '"blink"'/),
    });
  });

  test.each([
    ["its rules", "rules.ts", "  if (earlier.includes", '  throw new Error("oops");\n$&', "oops (at rules.ts:20)"],
    [
      "a driver that it calls",
      "machine.ts",
      "    this.#showProgress",
      "parts.buzzer.configure({ volume: 11 });$&",
      "(at machine.ts:41)",
    ],
  ])("has an exception in %s named by the game's own file and line", (_, file, from, to, ending) => {
    const folder = changedCopy(`throws in (${file})`, file, from, to);
    const { status, stderr } = cardware(["play", "game.scenario"], { cwd: folder });
    expect(stderr.trim().slice(-ending.length)).toBe(ending);
    expect(status).toBe(1);
  });

  test("is not tested in place of a folder that does not exist", () => {
    expect(cardware(["test", "nope"], { cwd: game })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('there is no game in "nope"'),
    });
    expect(cardware(["test", "lucky-dip"], { cwd: game }).status).toBe(0);
    expect(cardware(["test", "lucky-dip"], { cwd: home }).status).toBe(0);
  });

  test.each([
    ["lucky-dip", "not empty"],
    ["balloon", "is taken"],
    ["Lucky Dip", "cannot name a game"],
    ["a-name-that-is-too-long", "up to 15"],
  ])("cannot be called %s", (name, reason) => {
    expect(cardware(["new", name], { cwd: home })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(reason),
    });
  });
});

describeWith(CHROMIUM)("on the virtual table (needs Chromium)", () => {
  async function withTable(words: string[], use: (page: import("playwright-core").Page) => Promise<void>) {
    const server = start(process.execPath, [CARDWARE, "table", ...words, "--port", "0"]);
    const browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
    try {
      const page = await browser.newPage();
      await page.goto((await server.printed(/http:\S+/))[0]);
      await use(page);
    } finally {
      await browser.close();
      await server.stop("SIGINT");
    }
  }

  test("a new game is won by clicking", () =>
    withTable([game], async (page) => {
      for (const count of [1, 2, 3, 4]) {
        await page.click(`[data-card=deck${count}] button`);
        await page.getByText(`${count} of 4 cards`).waitFor();
      }
      expect(await page.title()).toBe("Lucky Dip · Cardware");
      expect(await page.locator(".prompt").innerText()).toContain("You win");
    }));

  test("a card set from a spreadsheet is played, with its own picture and its name as text", async () => {
    cpSync(join(PACKAGE_ROOT, "docs", "images", "simulator.png"), join(home, "owl.png"));
    writeFileSync(
      join(home, "set.csv"),
      "Name;Type;Cost;Attack;Health;Count;Art\n<b>Сова</b>;Creature;1;2;3;12;owl.png\n",
    );
    await withTable(["--cards", join(home, "set.csv")], async (page) => {
      await page.getByRole("button", { name: "The big button" }).click();
      await page.locator(".hand-cover").click();
      await page.locator(".fan .paper").first().click();
      await page.locator("[data-box-slot][data-wanted]").first().click();
      const slot = page.locator("[data-slot]", { hasText: "<b>Сова</b>" });
      expect(await slot.locator("image").getAttribute("href")).toMatch(/^data:image\/jpeg;base64,/);
    });
  });
});

describeWithSdk()("with the Moddable SDK (needs MODDABLE)", () => {
  test("a new game links for the ESP32", () => {
    expect(cardware(["check"], { cwd: game })).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^lucky-dip: .*no warnings\n$/),
    });
  }, 900_000);
});

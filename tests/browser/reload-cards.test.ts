/** `cardware table --cards FILE`, while a designer works on the file. */

import { expect, test } from "@jest/globals";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import sharp from "sharp";
import writeXlsxFile from "write-excel-file/node";
import { cardware, scratchFolder } from "../support/cli.js";
import { describeWith } from "../support/programs.js";
import { saveAsExcel, saveAsLibreOffice } from "../support/saves.js";
import { axeProblems, PHONE, phoneProblems } from "./checks.js";
import { button, CHROMIUM, link, useSite } from "./table.js";

const HEADER = "name,type,cost,attack,health,count,abilities,colour,flavour,art\n";
const home = scratchFolder();

function setFile(name: string, rows: string) {
  writeFileSync(join(home, name), HEADER + rows);
  return join(home, name);
}

const panel = (page: Page) => page.getByRole("complementary", { name: "Your files" });
const card = (page: Page, name: string) => page.getByRole("img", { name }).and(page.locator("[data-painted]"));
const reloaded = (page: Page, save: () => unknown) => Promise.all([page.waitForEvent("load"), save()]);

/** Waits until a point of the first card, in millimetres, has this colour. */
function hasColour(page: Page, at: [number, number], colour: number[]) {
  return page.waitForFunction(
    ([[x, y], wanted]) => {
      const canvas = document.querySelector<HTMLCanvasElement>("canvas[data-painted]");
      const scale = (canvas?.width ?? 0) / 63;
      const pixel = canvas?.getContext("2d")?.getImageData(x * scale, y * scale, 1, 1).data;
      return pixel && wanted.every((value, index) => Math.abs(pixel[index] - value) <= 2);
    },
    [at, colour],
    { polling: 200 },
  );
}

async function layACard(page: Page) {
  await button(page, "The big button").click();
  await page.locator(".hand-cover").click();
  await page.locator(".fan .paper").first().click();
  await page.locator("[data-box-slot][data-wanted]").first().click();
}

describeWith(CHROMIUM)("a table with a set of one's own (needs Chromium)", () => {
  const file = setFile("table.csv", "Owl,creature,1,2,3,12\n");
  const visit = useSite("--cards", file);

  test("shows mistakes as text, plays on, and keeps its match when the cards change", async () => {
    const page = await visit("");
    await layACard(page);
    const laid = page.locator("[data-slot]", { hasText: "Owl" });
    await laid.waitFor();

    await saveAsExcel(file, `${HEADER}Owl,creature,1,2,3,12\nBat,creature,<img src=x>,1,1,1\n`);
    await panel(page)
      .getByText(/row 3, cost: .*<img src=x>/)
      .waitFor();
    expect(await panel(page).innerText()).toContain("last version that worked");
    expect(await panel(page).locator("img").count()).toBe(0);
    expect(await laid.count()).toBe(1);

    await reloaded(page, () => saveAsLibreOffice(file, `${HEADER}Bat,creature,1,1,1,12,,mauvish\n`));
    await panel(page).getByText("row 2, colour: unknown colour 'mauvish'").waitFor();
    expect(await panel(page).innerText()).not.toContain("mistake");
    await laid.waitFor();
    await page.getByText("This match keeps the cards that it was dealt").waitFor();
    expect(await axeProblems(page)).toEqual([]);

    await button(page, "New game").click();
    await laid.waitFor({ state: "detached" });
    await layACard(page);
    await page.locator("[data-slot]", { hasText: "Bat" }).waitFor();
  });

  test("asks before it reloads a table that cannot be saved", async () => {
    const fillStorage = () => {
      Storage.prototype.setItem = () => {
        throw new Error("full");
      };
    };
    const page = await visit("", {}, (blank) => blank.addInitScript(fillStorage));
    await page.getByText("cannot be saved here").waitFor();
    setFile("table.csv", "Cat,creature,1,1,1,12\n");
    await button(page, "Reload now").waitFor();
    await reloaded(page, () => button(page, "Reload now").click());
  });
});

describeWith(CHROMIUM)("the gallery (needs Chromium)", () => {
  const file = setFile("gallery.csv", "<b>Owl</b>,creature,1,2,3,4,guard,#b87333,Who?\nBat,creature,1,1,1,2\n");
  const visit = useSite("--cards", file);
  const picture = (background: string) =>
    sharp({ create: { width: 20, height: 20, channels: 3, background } })
      .png()
      .toBuffer();

  test("has each card once, as it will print, on a phone", async () => {
    const page = await visit("", PHONE);
    await link(page, "Gallery").waitFor();
    expect(await phoneProblems(page, null)).toEqual([]);
    await link(page, "Gallery").click();
    await card(page, "<b>Owl</b>. A creature, cost 1, attack 2, health 3. Guard. Who?").waitFor();
    expect(await page.getByRole("listitem").allInnerTexts()).toEqual(["<b>Owl</b> × 4", "Bat × 2"]);
    await hasColour(page, [3.5, 40], [0xb8, 0x73, 0x33]);
    expect(await phoneProblems(page, null)).toEqual([]);
    expect(await axeProblems(page)).toEqual([]);
    await link(page, "The table").click();
    await button(page, "The big button").waitFor();
  });

  test("follows an image that is missing, then comes, then changes", async () => {
    const page = await visit("gallery/");
    setFile("gallery.csv", "Owl,creature,1,2,3,4,,,,art/owl.png\n");
    await panel(page).getByText("row 2, art: cannot use 'art/owl.png'").waitFor();
    await card(page, "Bat").waitFor();

    mkdirSync(join(home, "art"));
    writeFileSync(join(home, "art", "owl.png"), await picture("#00ff00"));
    await hasColour(page, [30, 40], [0, 255, 0]);
    await saveAsExcel(join(home, "art", "owl.png"), await picture("#0000ff"));
    await hasColour(page, [30, 40], [0, 0, 255]);
  });

  test("warns of what will not print, by row and column", async () => {
    const page = await visit("gallery/", PHONE);
    setFile("gallery.csv", `Owl,creature,1,2,3,4,"guard, flying, drain",,${"Who? ".repeat(99)}\n`);
    await panel(page).getByText("row 2, flavour: Owl: the text of its flavour is too long").waitFor();
    await page.getByRole("listitem").getByText("is cut short").waitFor();
    expect(await phoneProblems(page, null)).toEqual([]);
  });
});

describeWith(CHROMIUM)("a workbook that has a mistake from the start (needs Chromium)", () => {
  const file = join(home, "set.xlsx");
  writeFileSync(file, Buffer.from("PK\x03\x04 and no more"));
  const visit = useSite("--cards", file);

  test("ends the command with 1, in a script", () => {
    const result = cardware(["table", "--cards", file, "--port", "0"]);
    expect(result).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("cannot read") });
  });

  test("opens once it is mended, and says so if it is deleted", async () => {
    const page = await visit("");
    await panel(page).getByText("cannot read").waitFor();
    expect(await axeProblems(page)).toEqual([]);

    const rows = [HEADER.trim().split(","), ["Owl", "creature", 1, 2, 3, 12]];
    await saveAsLibreOffice(file, await writeXlsxFile(rows).toBuffer());
    await button(page, "The big button").waitFor();
    rmSync(file);
    await panel(page).getByText("there is no such file").waitFor();
  });
});

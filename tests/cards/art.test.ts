import { beforeAll, expect, test } from "@jest/globals";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { dotRuns } from "../../hosts/bench/card-dots.js";
import { loadGameCards, type GameCards } from "../../hosts/cli/own-games/cards/load.js";
import { artForPage, artForSimulator } from "../../hosts/cli/own-games/cards/table-art.js";
import { scratchFolder } from "../support/cli.js";

const folder = scratchFolder();
let cards: GameCards;

beforeAll(async () => {
  await sharp({ create: { width: 30, height: 20, channels: 3, background: "#ff5500" } }).toFile(join(folder, "a.png"));
  writeFileSync(join(folder, "game.ts"), 'import cards from "./cards.js";');
  writeFileSync(join(folder, "cards.csv"), "name,Picture\nPolar bear,\nhen,Chicken\nowl,none\nzzz,\norange,a.png");
  cards = (await loadGameCards(folder))!;
});

test("a card has its own picture, or else the icon of its name, or none", () => {
  expect(Object.fromEntries(cards.pictures)).toEqual({
    "Polar bear": "polar-bear",
    hen: "chicken",
    orange: expect.objectContaining({ width: 30, height: 20 }),
  });
});

test("a page gets each picture as a data URL", () => {
  expect(artForPage(cards)).toMatchObject({
    hen: expect.stringMatching(/^data:image\/svg\+xml;base64,/),
    orange: expect.stringMatching(/^data:image\/(png|webp);base64,/),
  });
});

test("the desktop simulator gets an image in its colour, and an icon with nothing behind it", async () => {
  const { orange, hen } = await artForSimulator(cards);
  expect(dotRuns(orange, 2)).toEqual([0, 1].map((row) => ({ column: 0, row, length: 2, colour: "#ff5500" })));
  const inked = dotRuns(hen, 40).reduce((sum, { length }) => sum + length, 0) / 1600;
  expect(inked).toBeGreaterThan(0.2);
  expect(inked).toBeLessThan(0.7);
});

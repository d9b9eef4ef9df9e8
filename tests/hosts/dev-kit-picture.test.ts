import { describe, expect, test } from "@jest/globals";
import { BOARD_MAPS, PIN_MAPS } from "../../hardware/boards/index.js";
import { CHIPS } from "../../hardware/pin-rules/chips.js";
import { DEV_KITS } from "../../hardware/pin-rules/dev-kits.js";
import { buildSheets } from "../../hosts/cli/sheets/sheets.js";

const KITS = [...DEV_KITS].flatMap(([target, kits]) => kits.map((kit) => ({ target, kit, name: kit.name })));
const MAPS = Object.entries(BOARD_MAPS).flatMap(([board, maps]) =>
  Object.entries(maps).map(([game, map]) => ({ board, game, map })),
);

const pictureOf = (map) => buildSheets("quiz", map)["devkit.svg"];

/** Reads each board of the picture as a builder does: from a pin, along its wire, to the words in the box there. */
function boardsIn(svg: string) {
  return svg
    .split(/<text [^>]*font-size="17"/)
    .slice(1)
    .map((board) => {
      const texts = [...board.matchAll(/<text x="(\d+)" y="(\d+)"[^>]*>(.*)</g)].map(([, x, y, words]) => {
        return { x: Number(x), y: Number(y), words: words.replaceAll("&#39;", "'") };
      });
      const wires = board.matchAll(/<path d="M(\d+) (\d+)h.*\n<rect x="(\d+)" y="(\d+)" width="\d+" height="(\d+)"/g);
      return [...wires].map((match) => {
        const [pinX, pinY, left, top, height] = match.slice(1).map(Number);
        const pin = texts.find(({ x, y }) => Math.abs(x - pinX) < 20 && Math.abs(y - pinY) < 10).words;
        const inside = texts.filter(({ x, y }) => x === left + 8 && y > top && y < top + height);
        return { pin, left, top, bottom: top + height, words: inside.map(({ words }) => words).join(" ") };
      });
    });
}

describe("the DevKits", () => {
  test("there is one for every chip", () => expect([...DEV_KITS.keys()]).toEqual([...CHIPS.keys()]));

  test.each(KITS)("$name has two headers of one length, and real GPIOs, each once", ({ target, kit }) => {
    const gpios = [...kit.left, ...kit.right].map(({ carries }) => carries).filter(Number.isInteger);
    expect(kit.left).toHaveLength(kit.right.length);
    expect(new Set(gpios).size).toBe(gpios.length);
    expect(CHIPS.get(target).pins).toEqual(expect.arrayContaining(gpios));
  });

  test.each([
    ["DevKitC, with 38", "left", "3V3 EN VP VN 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V"],
    ["DevKitC, with 38", "right", "GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK"],
    ["30-pin", "left", "EN VP VN D34 D35 D32 D33 D25 D26 D27 D14 D12 D13 GND VIN"],
    ["30-pin", "right", "D23 D22 TX0 RX0 D21 D19 D18 D5 TX2 RX2 D4 D2 D15 GND 3V3"],
    ["S3", "left", "3V3 3V3 RST 4 5 6 7 15 16 17 18 8 3 46 9 10 11 12 13 14 5V G"],
    ["S3", "right", "G TX RX 1 2 42 41 40 39 38 37 36 35 0 45 48 47 21 20 19 G G"],
  ])("%s: the %s header is in its maker's order", (words, side, order) => {
    const { kit } = KITS.find(({ name }) => name.includes(words));
    expect(kit[side].map(({ label }) => label).join(" ")).toBe(order);
  });
});

describe("the picture of the DevKit", () => {
  test("leads each wire to its pin, by the label that each board prints", () => {
    const map = { ...PIN_MAPS.concentration, buzzer: { pin: 2 }, accept: [2] };
    const [devKitC, thirtyPins] = boardsIn(pictureOf(map));
    const pinsTo = (board, words) => board.filter((wire) => wire.words.includes(words)).map(({ pin }) => pin);
    expect(pinsTo(devKitC, "reader: MISO")).toEqual(["19"]);
    expect(pinsTo(devKitC, "Signal (+) through 330 Ω")).toEqual(["2"]);
    expect(pinsTo(devKitC, "matrix: VCC")).toEqual(["5V"]);
    expect(pinsTo(thirtyPins, "reader: 3.3V")).toEqual(["3V3"]);
    expect(pinsTo(thirtyPins, "Signal (+)")).toEqual(["D2"]);
    expect(pinsTo(thirtyPins, "matrix: VCC")).toEqual(["VIN"]);
  });

  test.each(MAPS)("of $game on $board has every wire of the table, in boxes that do not overlap", ({ game, map }) => {
    const sheets = buildSheets(game, map);
    const rows = sheets["pins.md"].split("\n").map((line) => line.split("|").map((cell) => cell.trim()));
    const fromBoard = rows.filter((row) => /^(GPIO|3V3$|5V$|GND$)/.test(row[3] ?? ""));
    const boards = boardsIn(sheets["devkit.svg"]);
    expect(boards).toHaveLength(DEV_KITS.get(map.target).length);
    for (const tags of boards) {
      const words = tags.map((tag) => tag.words).join(" ");
      for (const row of fromBoard) expect(words).toContain(`: ${row[2]}`);
      const overlaps = (a, b) => a !== b && a.left === b.left && a.top <= b.top && b.top < a.bottom;
      expect(tags.filter((a) => tags.some((b) => overlaps(a, b)))).toEqual([]);
    }
  });

  test("names the wires that have no pin on a board", () => {
    const picture = pictureOf({ ...PIN_MAPS.concentration, matrix: { select: 4, chips: 4 }, button: { pin: 0 } });
    expect(picture.match(/GPIO 0, which this board lacks/g)).toHaveLength(1);
    expect(picture).toMatch(/A separate 5 V supply goes to MAX7219.*VCC/);
    expect(picture).toContain("First read the warnings in wiring.svg: Matrix supply");
  });

  test("crosses out the six pins of the flash memory", () => {
    expect(pictureOf(PIN_MAPS.concentration).match(/>✕</g)).toHaveLength(6);
  });
});

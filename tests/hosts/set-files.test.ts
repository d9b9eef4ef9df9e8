/** Nothing in a set's file is dropped in silence, and each limit is kept. */

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";
import { checkCardFile, loadCardFile } from "../../hosts/games/grid-wars/cli/card-file/card-file.js";
import { Players } from "../grid-wars/players.js";
import { cardware, scratchFolder } from "../support/cli.js";

const folder = scratchFolder();
const HEADER = "name,type,cost,attack,health,effect,count";
const NEWT = "Bog Newt,creature,1,1,2,,4";
const SLEET = "Sleet,spell,2,,,damage 2 opponent,3";
const SET = [HEADER, NEWT, SLEET].join("\n");

function save(content: string | Buffer) {
  writeFileSync(join(folder, "set.csv"), content);
  return join(folder, "set.csv");
}
const check = (content: string | Buffer) => checkCardFile(save(content));
const countsIn = ({ cards }) => Object.fromEntries(cards.map(({ name, count }) => [name, count]));

function workbook(sheets: Record<string, string[]>): Promise<Buffer> {
  const rowsOf = (lines: string[]) => lines.map((line) => line.split(",").map((cell) => cell || null));
  const data = Object.entries(sheets).map(([sheet, lines]) => ({ sheet, data: rowsOf(lines) }));
  return writeXlsxFile(data as never[]).toBuffer();
}

describe("columns", () => {
  test.each([
    "Name,Type,Cost,Attack,Health,Effect,Qty",
    "Card Name,Card Type,Mana Cost,ATK,HP,Effects,Quantity",
    "title,kind,Cost (mana),power,toughness,rules_text,# of copies",
  ])("%s reads like the plain header", async (header) => {
    expect(await check(SET.replace(HEADER, header))).toEqual(await check(SET));
  });

  test("one that is not used is named", async () => {
    const { unused } = await check(`${HEADER},Artist,\n${NEWT},Kim,proofread`);
    expect(unused).toEqual(["column 'Artist'", "column I, which has no heading"]);
  });

  test("a column's own heading wins over another name for it", async () => {
    const file = await check(`Qty,${HEADER}\n9,${NEWT}`);
    expect(countsIn(file)).toEqual({ "Bog Newt": 4 });
    expect(file.unused).toEqual(["column 'Qty', because 'count' is used instead"]);
  });

  describe("a Qty column", () => {
    const withQty = (...cells: string[]) =>
      check(
        ["name,type,cost,attack,health,Qty", ...cells.map((qty, i) => `Rat ${i},creature,1,1,1,${qty}`)].join("\n"),
      );

    test("takes counts as deck lists write them", async () => {
      const { cards } = await withQty("x3", "2x", "× 4", "5 X");
      expect(cards.map(({ count }) => count)).toEqual([3, 2, 4, 5]);
    });

    test("that holds notes opens as in the first release, and is named", async () => {
      const { cards, doubtful } = await withQty("plenty", "one box", "3");
      expect(cards.map(({ count }) => count)).toEqual([1, 1, 1]);
      expect(doubtful).toEqual([expect.stringMatching(/^column 'Qty', which does not read \(row 2, count: /)]);
    });

    test.each([
      [["3", "two"], "row 3, count: needs a whole number from 0 to 5000, not 'two'"],
      [["25000000"], "row 2, count: needs a whole number from 0 to 5000, not '25000000'"],
      [["2", "x3x"], "row 3, count: needs a whole number from 0 to 5000, not 'x3x'"],
    ])("that holds %j has a mistake", async (cells, mistake) => {
      await expect(withQty(...cells)).rejects.toThrow(mistake);
    });
  });

  test("a description that is not an effect is left out, and is named", async () => {
    const { cards, doubtful } = await check("name,type,cost,attack,health,Description\nRat,creature,1,1,1,It bites.");
    expect(cards[0].effects).toEqual([]);
    expect(doubtful).toEqual([expect.stringMatching(/^column 'Description', which does not read \(row 2/)]);
  });
});

describe("sheets", () => {
  test("each one that holds cards is read, and one of notes is named", async () => {
    const file = await check(await workbook({ A: [HEADER, NEWT], Notes: ["Ask Kim"], B: [HEADER, SLEET] }));
    expect(countsIn(file)).toEqual({ "Bog Newt": 4, Sleet: 3 });
    expect(file.unused).toEqual(["sheet 'Notes', which has no cards under a header"]);
  });

  test("one that is named for a type needs only that type's columns", async () => {
    const Creatures = ["name,cost,attack,health,qty", "Bog Newt,1,1,2,4"];
    const Spells = ["name,cost,effect,qty", "Sleet,2,damage 2 opponent,3"];
    const places = new Map([
      ["Bog Newt", "sheet 'Creatures', row 2"],
      ["Sleet", "sheet 'Spells', row 2"],
    ]);
    expect(await check(await workbook({ Creatures, Spells }))).toEqual({ ...(await check(SET)), places });
  });

  test("a mistake is placed by its sheet", async () => {
    const content = await workbook({ A: [HEADER, NEWT], B: [HEADER, SLEET.replace("2", "two")] });
    await expect(check(content)).rejects.toThrow("sheet 'B', row 2, cost:");
  });

  test.each([
    ["Sheet2", [HEADER, "Bog Newt,creature,1,1,9,,1", "Hail,spell,lots"], "which looks like a copy"],
    ["v1", [HEADER, "Hail,spell,lots"], "whose name marks it as set aside"],
    ["Old cards", [HEADER, "Hail,spell,lots"], "whose name marks it as set aside"],
  ])("an older copy on %s is left out, and is named", async (name, lines, reason) => {
    const file = await check(await workbook({ Cards: [HEADER, NEWT, SLEET], [name]: lines }));
    expect(file.cards).toEqual((await check(SET)).cards);
    expect(file.doubtful).toEqual([expect.stringContaining(`sheet '${name}', ${reason}`)]);
  });

  test("one whose cards have no names is left out, with a warning", async () => {
    const { doubtful } = await check(
      await workbook({ A: [HEADER, NEWT], B: ["type,cost,effect", "spell,1,heal 1 self"] }),
    );
    expect(doubtful).toEqual(["sheet 'B', which has no 'name' column"]);
  });

  test("a hidden one is left out, and is named", async () => {
    const files = unzipSync(await workbook({ A: [HEADER, NEWT], B: [HEADER, SLEET] }));
    const xml = strFromU8(files["xl/workbook.xml"]).replace('name="B"', '$& state="hidden"');
    const { unused } = await check(Buffer.from(zipSync({ ...files, "xl/workbook.xml": strToU8(xml) })));
    expect(unused).toEqual(["sheet 'B', which is hidden"]);
  });

  test("a command other than deck check warns of one with cards that is left out", async () => {
    save(await workbook({ Cards: [HEADER, NEWT], Backup: [HEADER, SLEET] }));
    const { stderr } = cardware(["deck", "balance", "set.csv", "--matches", "1"], { cwd: folder });
    expect(stderr).toBe("cardware: warning: set.csv: not used: sheet 'Backup', whose name marks it as set aside\n");
  });
});

describe("a line break in a cell", () => {
  const header = ["name", "type", "cost", "attack", "health", "abilities", "effect"];
  const rowWith = (gap: string, effect: string) => [
    `Bog${gap}Newt`,
    "creature",
    "1",
    "1",
    "2",
    `guard${gap}drain`,
    effect,
  ];
  const asCsv = (rows: string[][]) => rows.map((cells) => `"${cells.join('","')}"`).join("\r\n");
  const asWorkbook = (rows: string[][]) => writeXlsxFile(rows as never[]).toBuffer();

  test.each([
    ["CSV", "\n", asCsv],
    ["CSV", " \r\n\r\n", asCsv],
    ["XLSX", "\n", asWorkbook],
  ])("of %s, as %j, parts sentences and abilities, and is a space in a name", async (_, gap, format) => {
    const { cards } = await check(await format([header, rowWith(gap, `heal 1 self${gap}On death: draw 2 self`)]));
    expect(cards[0].name).toBe("Bog Newt");
    expect(cards[0].abilities!.map(({ name }) => name)).toEqual(["guard", "drain"]);
    expect(cards[0].effects).toEqual([
      { verb: "heal", amount: 1, target: "self" },
      { verb: "draw", amount: 2, target: "self", trigger: "on death", sentence: 1 },
    ]);
  });

  test("may wrap one sentence at every word", async () => {
    const effect = "Deal 2 damage to an enemy creature".replaceAll(" ", "\n");
    const { cards } = await check(asCsv([header, rowWith("\n", effect)]));
    expect(cards[0].effects).toEqual([{ verb: "damage", amount: 2, target: "enemy-creature" }]);
  });
});

describe("a count of 0", () => {
  const set = `${HEADER},Artist\n${NEWT.replace(/4$/, "0")}\n${SLEET}`;

  test("leaves the card out", async () => {
    expect(countsIn(await loadCardFile(save(set)))).toEqual({ Sleet: 3 });
  });

  test("is named by deck check, with all else that is not used", () => {
    save(set);
    expect(cardware(["deck", "check", "set.csv"], { cwd: folder }).stdout.split("\n")).toEqual([
      "set.csv has no mistakes: 0 creatures and 1 spell, 3 cards in all",
      "Not used: column 'Artist'",
      "Not used: card 'Bog Newt', whose count is 0",
      "",
    ]);
  });
});

test.each([
  ["Colossus", 1000],
  ["W".repeat(200), Number.MAX_SAFE_INTEGER],
  ['# a=1 \\ "b"', 0],
])("what deck check accepts, the table plays: %#", async (name, attack) => {
  const row = `"${name.replaceAll('"', '""')}",creature,1,${attack},5,,1`;
  const { cards } = await loadCardFile(save([HEADER, NEWT.replace(/4$/, "0"), row].join("\n")));
  const players = new Players({ cards }).press();
  expect(players.hand()).toEqual([name]);
  expect(players.scan(name).click("1A-FR").view.slots["1A-FR"].creature).toMatchObject({ attack });
});

describe("empty rows", () => {
  test.each([
    ["\n", 10_000_000],
    ["\r\n", 50],
    ["\r\r\n", 50],
    [", ,,\n", 50],
  ])("%j, %i times, keep the rows' numbers", async (row, times) => {
    const content = `${SET}\n${row.repeat(times)}"Rat",creature,x,1,1`;
    await expect(check(content)).rejects.toThrow(`1 mistake:\nrow ${times + 4}, cost`);
  });

  test("inside a quoted cell do not end it", async () => {
    const file = await check(`notes,${HEADER}\n\n"a${"\n".repeat(100)}b",${NEWT}`);
    expect(countsIn(file)).toEqual({ "Bog Newt": 4 });
  });
});

describe("limits", () => {
  const rats = (kinds: number, count: number) =>
    [HEADER, ...Array.from({ length: kinds }, (_, n) => `Rat ${n},creature,1,1,1,,${count}`)].join("\n");
  const named = (length: number) => SET.replace("Sleet", "S".repeat(length));

  test.each([
    ["20,000 copies", rats(4, 5000)],
    ["a name of 200 characters", named(200)],
  ])("%s may be had", async (_, content) => {
    expect((await check(content)).unused).toEqual([]);
  });

  test.each([
    ["add up to 20001 cards, and the most is 20,000", rats(59, 339)],
    ["more than 5,000 cards", rats(5001, 1)],
    ["it has 201 characters, and the most is 200", named(201)],
    ["more than 20,000 rows", `${HEADER},notes\n${NEWT}\n${",,,,,,,x\n".repeat(20_000)}`],
    ["more than 500,000 cells", `${SET}\n${"x,".repeat(500_000)}`],
  ])("%s", async (cause, content) => {
    await expect(check(content)).rejects.toThrow(cause);
  });
});

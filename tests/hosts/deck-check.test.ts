import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "@jest/globals";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import writeXlsxFile from "write-excel-file/node";
import { loadCardFile, STARTER_FILE } from "../../hosts/games/grid-wars/cli/card-file/card-file.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { OPAQUE_PICTURES } from "../support/pictures.js";

const folder = scratchFolder();
const ROWS = [
  ["name", "type", "cost", "attack", "health", "effect", "count", "art"],
  ["Zoë’s Œuf", "creature", "2", "1", "4", "", "", "wolf-head"],
  ["Zap, Twice", "spell", "1", "", "", "attack -1 enemy-all then damage 2 opponent", "3", ""],
];
const HEADER = ROWS[0].join();
const text = (delimiter = ",", rows = ROWS) =>
  rows.map((row) => row.map((cell) => (cell.includes(",") ? `"${cell}"` : cell)).join(delimiter)).join("\n");
const cells = (rows: unknown[][]) => rows.map((row) => row.map((cell) => (Number(cell) ? Number(cell) : cell || null)));
const workbook = (...sheets: unknown[][][]) =>
  writeXlsxFile(sheets.map((rows, index) => ({ sheet: `S${index}`, data: cells(rows) })) as never[]).toBuffer();

/** The workbook of ROWS, with its sheet's XML as another program might write it. */
async function withSheetXml(edit: (xml: string) => string) {
  const files = unzipSync(await workbook(ROWS));
  const sheet = "xl/worksheets/sheet1.xml";
  const xml = strFromU8(files[sheet]);
  expect(edit(xml)).not.toBe(xml);
  return Buffer.from(zipSync({ ...files, [sheet]: strToU8(edit(xml)) }));
}
const replaceCount = (xml: string, cell: string) => xml.replace(/<c r="G3".*?<\/c>/, cell);
const withCount = (cell: string) => withSheetXml((xml) => replaceCount(xml, cell));
const withPrefixes = (xml: string) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace("xmlns=", "xmlns:x=");

/** Makes the archive's directory say that each file unpacks to one byte. */
function withFalseSizes(archive: Buffer) {
  for (const { index } of archive.toString("latin1").matchAll(/PK\cA\cB/g)) archive.writeUInt32LE(1, index + 24);
  return archive;
}

function save(content: string | Buffer, name = "set.csv") {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}
const load = (content: string | Buffer) => loadCardFile(save(content));

describe("cardware deck check", () => {
  test("prints the cards as JSON", () => {
    const { status, stdout, stderr } = cardware(["deck", "check", save(text()), "--json"]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout)).toStrictEqual({
      cards: [
        { name: "Zoë’s Œuf", type: "creature", cost: 2, count: 1, attack: 1, health: 4 },
        { name: "Zap, Twice", type: "spell", cost: 1, count: 3 },
      ],
    });
  });

  test("counts the starter decks", () => {
    expect(cardware(["deck", "check", STARTER_FILE]).stdout).toMatch(/Ember: .* 30 cards.*\n.*Tide: .* 30 cards/);
  });

  test("finds a shipped set by its name", () => {
    expect(cardware(["deck", "check", "gale-and-hedge"]).stdout).toMatch(/Gale: .* 30 cards.*\n.*Hedge: .* 30 cards/);
  });

  test("lists every mistake by the row that the spreadsheet shows", () => {
    const lines = [
      "sep=,",
      "My set",
      "",
      "name,type,cots,attack,health,efect,artist,art",
      '"Two\nlines",creture,\x1b[2Jx,1,,,,wolf-hed',
      "Zap,spell,1,,,damge 2 enemy creature then heal two self,,",
    ];
    save(lines.join("\r\n"));
    const { status, stdout, stderr } = cardware(["deck", "check", "set.csv", "--json"], { cwd: folder });
    expect({ status, stdout }).toEqual({ status: 1, stdout: "" });
    expect(stderr.trimEnd().split("\n")).toEqual([
      "cardware: set.csv has 9 mistakes:",
      "row 3, cost: unknown column 'cots'; did you mean 'cost'?",
      "row 3, effect: unknown column 'efect'; did you mean 'effect'?",
      "row 4, type: unknown type 'creture'; did you mean 'creature'?",
      "row 4, cost: needs a whole number from 0 up, not 'x'",
      "row 4, health: it is empty; write a whole number from 1 up",
      "row 4, art: unknown icon 'wolf-hed'; did you mean 'wolf-head'?",
      "row 5, effect: unknown verb 'damge'; did you mean 'damage'?",
      "row 5, effect: unknown target 'enemy creature'; did you mean 'enemy-creature'?",
      "row 5, effect: 'heal' needs a whole number as its amount, not 'two'",
    ]);
  });
});

describe("a file as people save it", () => {
  test.each<[string, () => string | Buffer | Promise<Buffer>]>([
    ["tabs", () => text("\t")],
    ["semicolons and decimal commas", () => text(";").replace(";2;", ";2,0;")],
    ["a byte-order mark and a sep line", () => `\ufeffsep=;\r\n${text(";")}`],
    ["UTF-16", () => Buffer.from(`\ufeff${text("\t")}`, "utf16le")],
    ["UTF-16 with no byte-order mark", () => Buffer.from(text(), "utf16le")],
    ["big-endian UTF-16", () => Buffer.from(`\ufeff${text()}`, "utf16le").swap16()],
    ["big-endian UTF-16 with no byte-order mark", () => Buffer.from(text(), "utf16le").swap16()],
    ["Windows-1252", () => Buffer.from(text().replace("’", "\x92").replace("Œ", "\x8c"), "latin1")],
    ["a title with commas, and empty rows", () => `Cards, new, mine\r\r;;\r${text(";").replace("\n", "\n\n")}\n;;;`],
    ["stray spaces", () => text(" ,\u00a0").replace("all then", "all\u00a0 then")],
    ["full-width letters and digits", () => text().replace("creature,2", "ｃｒｅａｔｕｒｅ,２")],
    ["a row of totals", () => `${text()}\nTotal,,3,1,4,,4,`],
    ["a Markdown fence", () => "```csv\n" + text() + "\n```\n"],
    ["capitals", () => text().replace(/name|cost|spell|damage|wolf-head/g, (word) => word.toUpperCase())],
    ["separate accents and a minus sign", () => text().normalize("NFD").replace("-1", "\u22121")],
    [
      "other columns in another order",
      () =>
        text(
          ",",
          ROWS.map((row) => ["notes", ...row].reverse()),
        ),
    ],
    ["a workbook under any name, after a sheet of notes", () => workbook([["Notes"]], [["Title"], [], ...ROWS])],
    ["a workbook with a line break after it", async () => Buffer.concat([await workbook(ROWS), Buffer.from("\r\n")])],
    ["a workbook that declares wrong sizes", async () => withFalseSizes(await workbook(ROWS))],
    ["a workbook whose XML has prefixes", () => withSheetXml(withPrefixes)],
    ["a formula with its result", () => withCount('<c r="G3"><f>1+2</f><v>3</v></c>')],
    [
      "a formula whose result is empty text",
      () => withSheetXml((xml) => xml.replace(/<c r="G3".*?<\/c>/, '$&<c r="H3" t="str"><f>""</f><v></v></c>')),
    ],
    [
      "a formatted, empty cell far away",
      () => withSheetXml((xml) => xml.replace("</sheetData>", '<row r="9000"><c r="XFD9000" s="0"/></row>$&')),
    ],
  ])("%s", async (_, content) => {
    const clean = await load(text());
    // A card's row is where it really is in that file.
    expect(await load(await content())).toEqual({ ...clean, places: expect.any(Map) });
  });

  test("a deck's name may vary in letter case", async () => {
    const { cards } = await load(`deck,${HEADER}\nTide,A,creature,1,1,1\nTIDE,B,creature,1,1,1`);
    expect(cards.map(({ deck }) => deck)).toEqual(["Tide", "Tide"]);
  });
});

describe("a file is refused", () => {
  test.each<[string, () => string | Buffer | Promise<Buffer>]>([
    ["no header", () => ""],
    ["larger than 10 MB", () => text().padEnd(10 * 1024 * 1024 + 1, "\n")],
    ["row 2: a cell opens with a quote", () => `${HEADER}\n"Rat,creature,1,1,1`],
    ["old XLS", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["damaged", async () => (await workbook(ROWS)).subarray(0, 500)],
    ["row 5, cost", () => workbook([[], [], ROWS[0], [], ["Rat", "creature", "1.5", "1", "1"]])],
    ["unpacks to more than 50 MB", () => workbook([["x".repeat(51 * 1024 * 1024)]])],
    [
      "row 2, count: needs a whole number from 0 to 5000, not '#REF!'",
      () => readFileSync("tests/hosts/broken-formula.xlsx"),
    ],
    [
      "not '=1+1'",
      () =>
        writeXlsxFile([
          ...cells([ROWS[0]]),
          ["Rat", "creature", 1, 1, 1, null, { type: "Formula", value: "1+1" }],
        ] as never).toBuffer(),
    ],
    ["unpacks to more than 50", async () => withFalseSizes(await workbook([["x".repeat(51 * 1024 * 1024)]]))],
    ["not '=A1<2'", () => withCount("<c s='0' r='G3'>\n  <f>A1&lt;2</f>\n  <v/>\n</c>")],
    ["not '#N/A'", () => withSheetXml((xml) => withPrefixes(replaceCount(xml, '<c t="e" r="G3"><v>#N/A</v></c>')))],
    ["is not an XLSX workbook", () => withCount("<a>".repeat(100_000))],
    ["lie too far apart", () => withSheetXml((xml) => xml.replace("</sheetData>", '<row r="2000000000"/>$&'))],
    ["too far apart", () => workbook([[...Array(3000).fill(""), "x"], ...Array(2000).fill(["x"])])],
  ])("%s", async (cause, content) => {
    await expect(load(await content())).rejects.toThrow(cause);
  });
});

describe("art", () => {
  mkdirSync(join(folder, "set", "art"), { recursive: true });
  beforeAll(async () => {
    const png = await OPAQUE_PICTURES["rgb.png"]();
    save(png, "set/art/rat.png");
    save(await OPAQUE_PICTURES["large.jpg"](), "set/photo.png");
    save("words", "set/words.png");
    save(png, "outside.png");
  });
  const withArt = (...art: string[]) =>
    loadCardFile(save([HEADER, ...art.map((cell, n) => `C${n},creature,1,1,1,,1,${cell}`)].join("\n"), "set/set.csv"));

  test("images are read from the set's folder, and known by their content", async () => {
    const { cards, images } = await withArt("art\\rat.png", "photo.png", "Wolf head");
    expect(cards.map(({ art }) => art)).toEqual(["art/rat.png", "photo.png", "wolf-head"]);
    expect([...images].map(([art, { type }]) => [art, type])).toEqual([
      ["art/rat.png", "image/png"],
      ["photo.png", "image/jpeg"],
    ]);
  });

  test.each([
    ["art/ratt.png", "did you mean 'art/rat.png'?"],
    ["words.png", "not a PNG or JPEG"],
    ["../outside.png", "outside the set's folder"],
  ])("%s is a mistake", async (art, cause) => {
    await expect(withArt(art)).rejects.toThrow(cause);
  });
});

import { describe, expect, test } from "@jest/globals";
import { scoreHeader } from "../../hosts/cli/own-games/cards/header.js";
import { readCardTable } from "../../hosts/cli/own-games/cards/table.js";
import { splitRows } from "../../hosts/node/spreadsheet/delimited-text.js";
import { range } from "../support/hex.js";

const sheet = (text: string, more = {}) => ({ ...splitRows(text, scoreHeader), ...more });

function read(...sheets: (string | ReturnType<typeof sheet>)[]) {
  const { rows, columns, mistakes, warnings } = readCardTable(
    sheets.map((s) => (typeof s === "string" ? sheet(s) : s)),
  );
  const cards = rows.map(({ name }, row) => ({
    name,
    ...Object.fromEntries([...columns].map(([field, { values }]) => [field, values[row]])),
  }));
  return { cards, mistakes, warnings, types: [...columns.values()].map(({ type }) => type) };
}

test.each([
  ["commas", "name,legs\nfox,4\nowl,2"],
  ["semicolons, and Windows' line ends", "Name;Legs\r\nfox;4\r\nowl;2\r\n"],
  ["tabs, and the columns swapped", "LEGS\tCard name\n4\tfox\n2\towl"],
  ["a title, and empty rows", "Animals, by Class 3\n\nname,legs\n\nfox,4\n,\nowl,2"],
  ["a line that names the title", "Title,Animals\nname,legs\nfox,4\nowl,2"],
  ["spaces, and a unit", " name , Legs (pairs) \n fox , 4 \nowl,２"],
  ["a repeated header", "name,legs\nfox,4\nname,legs\nowl,2"],
  ["unticked checkboxes below", "name,legs\nfox,4\nowl,2\n,FALSE"],
  ["a row of sums", "name,legs\nfox,4\nowl,2\nTotal,6"],
])("a file with %s reads like a clean one", (_, text) => {
  const { cards, mistakes } = read(text);
  expect(mistakes).toEqual([]);
  expect(cards).toEqual([
    { name: "fox", legs: 4 },
    { name: "owl", legs: 2 },
  ]);
});

test.each([
  ["1\n-2.5\n\u22123\n1,200.5\n1.2E+03", "number", [1, -2.5, -3, 1200.5, 1200]],
  ["1,5\n1.200\n1 200", "number", [1.5, 1200, 1200]],
  ["1.125\n2", "number", [1.125, 2]],
  ["1\n", "number | undefined", [1, undefined]],
  ["Yes\nno\nTRUE\n", "boolean", [true, false, true, false]],
  ["0451\n1234", "string", ["0451", "1234"]],
  ["1,5\n2.5", "string", ["1,5", "2.5"]],
  ["12345678901234567", "string", ["12345678901234567"]],
  ["red\n", "string", ["red", ""]],
])("a column of %j is %s", (cells, type, values) => {
  const { cards, types } = read(["name;x", ...cells.split("\n").map((cell, row) => `c${row};${cell}`)].join("\n"));
  expect(types).toEqual([type]);
  expect(cards.map(({ x }) => x)).toEqual(values);
});

test("headings become fields, and a name stays text", () => {
  const [card] = read("name,Best time (s),canFly,Größe,owner's_ID,__proto__,2nd\n7,a,a,a,a,a,a").cards;
  expect(Object.keys(card)).toEqual(["name", "bestTime", "canFly", "größe", "ownersId", "proto", "2nd"]);
  expect(card.name).toBe("7");
});

test("a card may be called Total, or Name", () => {
  expect(read("name,sign\nName,?\nTotal,=").cards).toHaveLength(2);
});

test.each([
  ["", "no column is headed 'name'; write it above the names of the cards"],
  ["nmae,legs\nfox,4", "no column is headed 'name'; did you mean that by 'nmae'?"],
  ["name,legs", "there are no cards below the header"],
  ["name\nfox\nFox", "row 3: 'Fox' is already in row 2; rename one"],
  ["name,legs\nfox,4\n,2", "row 3: it has no name; give it one, or delete the row"],
  ["name,clue\nfox,red, sly", "row 2: it has more cells than the header; put quotes round a cell that has a comma"],
  ["name,can fly,CanFly\nfox,no,no", "row 1: 'can fly' and 'CanFly' would both be 'canFly'; rename one"],
  [`name\n${"x".repeat(41)}`, "row 2: its name has more than 40 characters"],
  [["name", ...range(251)].join("\n"), "there are 251 cards, and a machine holds at most 250"],
])("mistake %#", (text, mistake) => {
  expect(read(text).mistakes).toEqual([mistake]);
});

test.each([
  ["name,legs\na,1\nb,2\nc,4\nd,four", "row 5, legs: 'four' makes this a column of text, and not of numbers"],
  ["name;kg\na;1.200", "row 2, kg: '1.200' is read as 1.2; write it so, or as 1200"],
  ["name;kg\na;1,200", "row 2, kg: '1,200' is read as 1200; write it so, or as 1.2"],
  ["name,,legs\nfox,sly,4", "column B is not used, because it has no heading of its own"],
  ["name,legs\nfox,4\nTotal,4", "row 3 is not used, because it holds sums"],
])("warning %#", (text, warning) => {
  expect(read(text).warnings).toEqual([warning]);
});

describe("a column that may mean copies", () => {
  test.each(["count", "Qty.", "Number of copies"])("is warned of, if headed %s", (heading) => {
    expect(read(`name,${heading}\nfox,2\nowl,1`).warnings).toEqual([
      expect.stringContaining("makes no copies, because each row is one card"),
    ]);
  });

  test("is still given to the game", () => {
    expect(read("name,count\nfox,2").cards).toEqual([{ name: "fox", count: 2 }]);
  });

  test("gets no warning if it asks for one of each", () => {
    expect(read("name,count\nfox,1\nowl,").warnings).toEqual([]);
  });
});

describe("of a workbook's sheets", () => {
  const mammals = sheet("name,legs\nfox,4", { name: "Mammals" });

  test("those with the same columns are joined", () => {
    const { cards, warnings } = read(
      sheet("Read me", { name: "Notes" }),
      mammals,
      sheet("legs,name\n2,owl", { name: "Birds" }),
    );
    expect(cards.map(({ name }) => name)).toEqual(["fox", "owl"]);
    expect(warnings).toEqual([]);
  });

  test.each([
    [sheet("name,legs\nowl,2", { name: "Old" }), "it is hidden or set aside"],
    [sheet("name,legs\nfox,3", { name: "Mammals (2)" }), "it looks like a copy: 'fox' is on an earlier sheet"],
    [sheet("name,mark\nAda,9", { name: "Pupils" }), "its columns differ from the first's"],
  ])("another is left out with a warning: %#", (other, reason) => {
    const { cards, warnings } = read(mammals, other);
    expect(cards).toEqual([{ name: "fox", legs: 4 }]);
    expect(warnings).toEqual([`sheet '${other.name}' is not used, because ${reason}`]);
  });
});

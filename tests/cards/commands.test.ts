/** The manual's quiz, through the command line. */

import { beforeAll, describe, expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { edit, writeFiles } from "../sdk/builds.js";
import { cardware, scratchFolder } from "../support/cli.js";
import { describeWith, findProgram } from "../support/programs.js";
import { manualsQuiz } from "./support.js";

const home = scratchFolder();
let zoo: string;
beforeAll(() => {
  zoo = manualsQuiz(home);
});

let copies = 0;
function copyWith(files: Record<string, string>) {
  const folder = join(home, `copy${++copies}`);
  cpSync(zoo, folder, { recursive: true, verbatimSymlinks: true });
  writeFiles(folder, files);
  return folder;
}

const play = (cwd: string, line = "show") => cardware(["play", "-"], { cwd, input: `game zoo\n${line}` });

test("it passes its own test, types included", () => {
  expect(cardware(["test"], { cwd: zoo })).toMatchObject({ status: 0, stderr: "" });
});

test("a misspelt column or name is a type error", () => {
  const folder = copyWith({});
  edit(join(folder, "game.ts"), (text) => text.replace("let score = 0", 'let score = deck.named("fxo").lgs'));
  const { stderr } = cardware(["test"], { cwd: folder });
  expect(stderr).toContain(`'"fxo"' is not assignable`);
  expect(stderr).toContain("Property 'lgs' does not exist");
});

test("a type error that an empty cell causes names the cell", () => {
  const folder = copyWith({ "cards.csv": 'name,clue,legs\nfox,Red?,4\n"sea\u2028snake",Wet?,' });
  edit(join(folder, "game.ts"), (text) => text.replace("let score = 0", 'let score = deck.named("fox").legs * 2'));
  expect(cardware(["test"], { cwd: folder }).stderr).toMatch(
    /^game.ts.*'undefined'.\nIn the spreadsheet, the legs of "sea snake" is empty, which makes it undefined.$/m,
  );
});

test("a change to the spreadsheet is in the next command, and its text stays text", () => {
  const folder = copyWith({ "cards.csv": 'name,clue\n"a""`${b}\\",*/ </script>' });
  expect(play(folder, 'tap "a\\"`${b}\\\\"\nexpect score 1')).toMatchObject({ status: 0, stderr: "" });
});

test("mistakes are listed by row, and a name that the matrix cannot show is warned of", () => {
  expect(play(copyWith({ "cards.csv": "name,clue,art\nfox,a,foxx\nFox,b,\nowl,c,owl.png" }))).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/cards.csv has 3 mistakes:\nrow 3: .*\nrow 2, art: .*'fox'\?\nrow 4, art: /),
  });
  expect(play(copyWith({ "cards.csv": "name,clue\n狐,a" })).stderr).toMatch(/warning: .*the matrix cannot show 狐/);
});

describe("a character that the font lacks", () => {
  test("is warned of in a column that the game uses, by its card", () => {
    const { status, stderr } = play(copyWith({ "cards.csv": "name,clue\nfox,Red?\ncircle,What is π?" }));
    expect(stderr).toContain("warning: in the clue of 'circle', the matrix cannot show π. It draws a box");
    expect(status).toBe(0);
  });

  test("is let be in a caption, and in notes that the game never reads", () => {
    const folder = copyWith({ "cards.csv": "name,clue,caption,remarks\nfox,Red?,лиса,狐" });
    expect(play(folder)).toMatchObject({ status: 0, stderr: "" });
  });

  test("is warned of when a scenario shows it, if it is in the game's source", () => {
    const folder = copyWith({});
    edit(join(folder, "game.ts"), (text) => text.replace("Not an animal", "Ω"));
    const { stderr } = play(folder, "card pass classic uid=01020304\ntap pass");
    expect(stderr).toContain("the matrix's font has no Ω (U+03A9), so it shows a box");
  });
});

test("the parts list has a blank card for each row", () => {
  expect(cardware(["wiring", "zoo"], { cwd: zoo }).stdout).toMatch(/\| 8 +\| Blank RFID card or sticker/);
});

test("the table opens on the game whose folder it is started in", () => {
  const folder = copyWith({});
  expect(cardware(["table", "--out", "site"], { cwd: folder }).status).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, "site", "options.json"), "utf8")).opening).toBe("zoo");
});

test("a chemical formula can be shown", () => {
  const folder = copyWith({ "cards.csv": "name,clue\nH₂O,Na⁺ and NO₃⁻" });
  expect(play(folder, "expect text Na+ and NO3-")).toMatchObject({ status: 0, stderr: "" });
});

test("an import that Cardware does not have is named as it was written", () => {
  const folder = copyWith({});
  edit(join(folder, "game.ts"), (text) => text.replace("buzzer/tune.js", "sound/tune.js"));
  expect(play(folder)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Cardware has no "modules/sound/tune.js" to import'),
  });
});

test("two spreadsheets, or none, are refused", () => {
  const folder = copyWith({ "cards.tsv": "name\nfox" });
  expect(play(folder).stderr).toContain("has both cards.csv and cards.tsv");
  for (const file of ["cards.csv", "cards.tsv"]) rmSync(join(folder, file));
  expect(play(folder).stderr).toContain("has no cards.csv, cards.tsv or cards.xlsx");
});

test("a cards.ts of the user's own is used, and left alone", () => {
  const source = 'export default [{ name: "yak", clue: "Who?" }];\n';
  const folder = copyWith({ "cards.ts": source });
  expect(play(folder, "tap yak\nexpect score 1")).toMatchObject({ status: 0 });
  expect(readFileSync(join(folder, "cards.ts"), "utf8")).toBe(source);
});

test.each(["zoo", "cards.csv"])("deck print %s prints it", (source) => {
  expect(cardware(["deck", "print", source, "-o", "zoo.pdf"], { cwd: zoo })).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringContaining("8 cards on 1 page"),
  });
});

describeWith(findProgram("pdftotext"))("a printed card with no picture (needs pdftotext)", () => {
  test("has a long word whole", () => {
    const cwd = copyWith({ "cards.csv": "name,clue,art\nmagnesium,a,none\nphotosynthesis,b,none" });
    expect(cardware(["deck", "print", "zoo", "-o", "words.pdf"], { cwd }).status).toBe(0);
    const page = execFileSync("pdftotext", ["-raw", "-l", "1", "words.pdf", "-"], { cwd, encoding: "utf8" });
    expect(page.split(/\s+/)).toEqual(expect.arrayContaining(["magnesium", "photosynthesis"]));
  });
});

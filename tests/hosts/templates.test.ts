import { describe, expect, test } from "@jest/globals";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { TEMPLATES } from "../../hosts/cli/game-template.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { cardware, scratchFolder } from "../support/cli.js";

const home = scratchFolder();
const read = (...path: string[]) => readFileSync(join(...path), "utf8");

describe.each([...TEMPLATES])("the template %s", (word, template) => {
  test("is at most 70 lines of TypeScript, none of them wider than Prettier allows", () => {
    const written = template.files.filter((file) => file.endsWith(".ts") && file !== "cards.ts");
    const lines = written.flatMap((file) => read(template.folder, file).trimEnd().split("\n"));
    expect(lines.length).toBeGreaterThan(20);
    expect(lines.length).toBeLessThanOrEqual(70);
    expect(lines.filter((line) => line.trimEnd().length > 120 || line.includes("prettier-ignore"))).toEqual([]);
  });

  test("can be built where it is, because its manifest finds Cardware", () => {
    const { build } = JSON.parse(read(template.folder, "manifest.json"));
    expect(resolve(template.folder, build.CARDWARE)).toBe(resolve(PACKAGE_ROOT));
  });

  test("makes a game of the given name, whose scenario passes with no warning", () => {
    const folder = join(home, `my-${word}`);
    expect(cardware(["new", `my-${word}`, "--template", word], { cwd: home }).status).toBe(0);
    const copies = template.files.map((file) => read(folder, file)).join();
    expect(copies).toContain('"CARDWARE": "./node_modules/cardware"');
    expect(copies).not.toContain(template.name);
    expect(copies).not.toContain(template.title);
    expect(cardware(["play", "game.scenario"], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });
    // The command has made cards.ts again. An installed Cardware must never need to.
    expect(read(folder, "cards.ts")).toBe(read(template.folder, "cards.ts"));
  });
});

test("a template that there is not is refused, with those that there are", () => {
  const { status, stderr } = cardware(["new", "zoo", "--template", "quizz"], { cwd: home });
  expect(status).toBe(2);
  expect(stderr).toContain("The templates are: quiz, lock.");
  expect(readdirSync(home)).not.toContain("zoo");
});

describe("with another spreadsheet", () => {
  function play(word: string, name: string, spreadsheet: string, scenario: string) {
    cardware(["new", name, "--template", word], { cwd: home });
    writeFileSync(join(home, name, "cards.csv"), spreadsheet);
    return cardware(["play", "-"], { cwd: join(home, name), input: `game ${name}\n${scenario}` });
  }

  test("the quiz has short rounds, decoys and cards with no hint, and its streak runs on", () => {
    const spreadsheet = "name,question,hint\nLyon,,\nParis,France?,\n";
    const firstRound = "tap Lyon\nexpect text France?\ntap Lyon\nexpect text The answer is: Paris\ntap Paris\n";
    const twoMore = "tap Lyon\ntap Paris\ntap Lyon\ntap Paris\nexpect score 1\nexpect bestStreak 2\n";
    expect(play("quiz", "capitals", spreadsheet, firstRound + twoMore)).toMatchObject({ status: 0, stderr: "" });
  });

  test("the lock names a pedestal that has no object", () => {
    const spreadsheet = "name,pedestal,riddle,master\nkey,Left,A,\nring,centre,B,\ncrown,right,C,no\n";
    const { status, stderr } = play("lock", "typo", spreadsheet, "wait 100\n");
    expect(status).toBe(1);
    expect(stderr).toContain('must have the pedestal "middle"');
  });
});

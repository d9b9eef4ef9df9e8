/** The files that `deck print` writes or spares, and what it says. deck-print.test.ts looks at the pages. */
import { linkSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { BALLOON_CODES, folderWith, GREEN_PNG, HEADER, print, printSet } from "../support/printing.js";

describe("deck print", () => {
  test("writes Balloon's outlines and holes in millimetres beside the PDF", () => {
    const { cwd } = print("balloon");
    expect(readdirSync(cwd).sort()).toEqual(["out.pdf", "out.svg"]);
    const [head, ...cards] = readFileSync(join(cwd, "out.svg"), "utf8").split("<g ");
    expect(head).toMatch(/width="(\d+)mm" height="(\d+)mm" viewBox="0 0 \1 \2"/);
    const codes = cards.map((card) => {
      const [, left, top] = /<rect x="(\d+)" y="(\d+)" width="90" height="60"/.exec(card)!.map(Number);
      const holes = [...card.matchAll(/<circle cx="(\d+)" cy="(\d+)" r="1.5"/g)].map((match) => match.map(Number));
      for (const [, x] of holes) expect(x - left).toBe(15);
      return holes.reduce((code, [, , y]) => code + 2 ** ((top + 50 - y) / 10), 0);
    });
    expect(codes).toEqual(BALLOON_CODES);
  });

  test("warns once of characters that the font lacks", () => {
    const { status, stderr } = printSet("Red 龍,creature,1,1,1,,3,");
    expect(status).toBe(0);
    expect(stderr).toBe("cardware: warning: Red 龍: the font lacks 龍, so a box is printed for each.\n");
  });

  test("never overwrites the set, under any name", () => {
    const set = `${HEADER}Imp,creature,1,1,1,,1,`;
    const cwd = folderWith({ "set.csv": set });
    linkSync(join(cwd, "set.csv"), join(cwd, "out.pdf"));
    expect(print("set.csv", [], cwd)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("this command reads"),
    });
    expect(print("set.csv", ["-o", "set.csv"], cwd).status).toBe(2);
    expect(readFileSync(join(cwd, "set.csv"), "utf8")).toBe(set);
  });

  test.each([
    ["a mistake in the set", "Imp,creature,lots,1,1,,1,", /cost/],
    ["a damaged image", "Imp,creature,1,1,1,,1,torn.png", /torn\.png/],
  ])("keeps the old PDF after %s", (_, row, message) => {
    const files = { "set.csv": HEADER + row, "out.pdf": "old", "torn.png": GREEN_PNG.subarray(0, 45) };
    const { status, stderr, cwd, pdf } = print("set.csv", ["--force"], folderWith(files));
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringMatching(message) });
    expect(readFileSync(pdf, "utf8")).toBe("old");
    expect(readdirSync(cwd).sort()).toEqual(["out.pdf", "set.csv", "torn.png"]);
  });

  test("writes neither of Balloon's files if one cannot be written", () => {
    const cwd = folderWith();
    mkdirSync(join(cwd, "out.svg"));
    expect(print("balloon", [], cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining("it is a folder") });
    expect(readdirSync(cwd)).toEqual(["out.svg"]);
  });

  test.each([
    ["baloon", [], 1, "no such file or game"],
    ["balloon", ["--paper", "a3"], 2, "a4, letter"],
    ["balloon", ["--duplex-offset", "1"], 2, "two distances from -5 to 5 mm"],
    ["balloon", ["--duplex-offset", "0,5.1"], 2, "two distances from -5 to 5 mm"],
    ["concentration", ["--duplex-offset", "1,1"], 0, "--duplex-offset does nothing"],
    ["concentration", ["-o", "nowhere/out.pdf"], 1, "there is no such folder"],
  ])("explains %s %j", (source, words, status, message) => {
    expect(print(source, words)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  });
});

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "@jest/globals";
import { readCardSet } from "../../games/grid-wars/rules/card-set.js";
import { STANDARD_RULES } from "../../games/grid-wars/rules/match.js";
import { htmlPage } from "../../hosts/games/grid-wars/cli/balance/html-page.js";
import { difference, mean, share } from "../../hosts/games/grid-wars/cli/balance/intervals.js";
import { playWithProgress } from "../../hosts/games/grid-wars/cli/balance/progress.js";
import { reportOf } from "../../hosts/games/grid-wars/cli/balance/report.js";
import { Simulation } from "../../hosts/games/grid-wars/cli/balance/simulation.js";
import { terminalText } from "../../hosts/games/grid-wars/cli/balance/terminal-text.js";
import { starterSet } from "../grid-wars/station-support.js";
import { cardware, scratchFolder } from "../support/cli.js";

const HEADER = "name,type,cost,attack,health,effect,count,art,deck";
const setOf = (...rows) => readCardSet([HEADER, ...rows].map((row) => row.split(",")));
const report = (cards, matches, seed = 1, rules = STANDARD_RULES) =>
  reportOf(new Simulation(cards, seed, rules).play(matches));
const near = (value, low, high) => ({
  value: expect.closeTo(value, 3),
  low: expect.closeTo(low, 3),
  high: expect.closeTo(high, 3),
});

test("the intervals match known values", () => {
  expect(share(81, 263)).toEqual(near(0.308, 0.2553, 0.3662));
  expect(share(0, 20)).toEqual(near(0, 0, 0.1611));
  expect(difference(share(56, 70), share(48, 80))).toEqual(near(0.2, 0.0524, 0.3339));
  expect(mean([0, 50, 0, 50])).toEqual(near(2, 1.803, 2.197));
});

describe("the starter set", () => {
  test("each deck wins 45 to 55%, and going first is an advantage", () => {
    const { decks, firstPlayer } = report(starterSet(), 2000, 901);
    expect(decks.map(({ name }) => name)).toEqual(["Ember", "Tide"]);
    for (const { winRate } of decks) expect(Math.abs(winRate.value - 0.5)).toBeLessThan(0.05);
    expect(firstPlayer.winRate.low).toBeGreaterThan(0.6);
  }, 60_000);

  test("the catch-up rule evens the seats, and leaves the decks even", () => {
    const { decks, firstPlayer } = report(starterSet(), 2000, 902, { ...STANDARD_RULES, catchUp: true });
    for (const { winRate } of [...decks, firstPlayer]) expect(Math.abs(winRate.value - 0.5)).toBeLessThan(0.05);
  }, 60_000);
});

describe("other sets", () => {
  test("a strong card helps, and one that cannot be paid for is never played", () => {
    const set = setOf("Dud,creature,99,1,1,,3", "Rat,creature,1,1,1,,10", "Titan,creature,1,9,9,,1");
    const { cards } = report(set, 1000);
    const dud = cards.find(({ name }) => name === "Dud");
    expect(cards[0].name).toBe("Titan");
    expect(cards[0].effect.low).toBeGreaterThan(0.1);
    expect(dud.played).toBe(0);
  });

  test("seats alternate: where the first player always wins, each deck wins half", () => {
    const cards = setOf(
      "A,spell,1,,,damage 20 opponent,1,,Red",
      "B,spell,1,,,damage 20 opponent,1,,Blue",
      "C,creature,1,1,1,,1,,Green",
    );
    expect(report(cards, 40)).toMatchObject({
      decks: [{ wins: 20 }, { wins: 20 }],
      firstPlayer: { wins: 40 },
      length: { meanTurns: { value: 1 } },
      leftOut: ["C"],
    });
  });

  test.each([
    [30, 0],
    [31, 4],
  ])("a winning spell that costs %i leaves %i stalemates", (cost, count) => {
    expect(report(setOf(`Doom,spell,${cost},,,damage 20 opponent,1`), 4).stalemates.count).toBe(count);
  });

  test.each([
    ["no way to win", ["Balm,spell,0,,,heal 1 self,3"], 5],
    ["one match", ["Rat,creature,1,1,1,,12", "Cat,creature,2,2,2,,1"], 1],
    ["an empty deck", ["Rat,creature,1,1,1,,0,,Red", "Cat,creature,2,2,2,,1,,Blue"], 5],
  ])("%s gives a readable report", (_, rows, matches) => {
    const figures = report(setOf(...rows), matches);
    for (const text of [terminalText(figures), htmlPage(figures, "set")]) {
      expect(text).toContain("not known");
      expect(text).not.toMatch(/NaN|Infinity|undefined|null/);
    }
  });

  test("a set with no copies, or far too many, is refused", () => {
    expect(() => setOf("Rat,creature,1,1,1,,0")).toThrow("nothing to play with");
    const huge = Array.from({ length: 21 }, (_, index) => `Rat ${index},creature,1,1,1,,5000`);
    expect(() => setOf(...huge)).toThrow("the most is 20,000");
  });

  test("names stay text", () => {
    const figures = report(setOf("<img>\u001b[2J,creature,1,1,1,,9,,<script>", "<iframe>,creature,1,1,1,,0"), 2);
    const page = htmlPage(figures, "<object>");
    expect(page).toContain("&#60;img&#62;");
    expect(page).not.toMatch(/<(img|script|iframe|object)/);
    expect(terminalText(figures)).not.toContain("\u001b");
  });
});

test("the progress bar fills on a terminal, and is wiped", () => {
  const written = [];
  const simulation = new Simulation(setOf("Doom,spell,1,,,damage 20 opponent,1"), 1, STANDARD_RULES);
  playWithProgress(simulation, 251, { isTTY: true, write: (text) => written.push(text) });
  expect(simulation.matches).toBe(251);
  expect(written.slice(-2)).toEqual([`\r[${"#".repeat(30)}] 249/251 matches`, "\r\u001b[K"]);
});

describe("cardware deck balance", () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, "set.csv"), readFileSync("games/grid-wars/starter.csv"));
  const balance = (...words) => cardware(["deck", "balance", "set.csv", "--matches", "50", ...words], { cwd });

  test("--json prints only the report for that seed and rule, and --html writes the page", () => {
    const { status, stdout, stderr } = balance("--seed", "5", "--catch-up", "--json", "--html", "out.html");
    const rules = { ...STANDARD_RULES, catchUp: true };
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout)).toEqual(report(starterSet(), 50, 5, rules));
    expect(JSON.parse(stdout).cards).not.toEqual(report(starterSet(), 50, 6, rules).cards);
    expect(readFileSync(join(cwd, "out.html"), "utf8")).toMatch(/Spark Imp.*<svg/);
  }, 60_000);

  test("a page that cannot be written fails, after the report is printed", () => {
    expect(balance("--html", "missing/out.html")).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/First player wins +\d+\.\d% \(/),
      stderr: expect.stringContaining("cannot write missing/out.html"),
    });
  }, 60_000);

  test("no matches is wrong usage", () => {
    expect(balance("--matches", "0")).toMatchObject({ status: 2, stderr: expect.stringContaining("from 1 to") });
  }, 60_000);
});

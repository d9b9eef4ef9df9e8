import { describe, expect, test } from "@jest/globals";
import { Commands } from "../../modules/console/commands.js";
import { figureOf, loadReport } from "../charged/load-report.js";
import { Table } from "../support/concentration.js";
import { GridTable } from "../support/grid-wars.js";

function load(table: Table | GridTable, ...meanwhile: string[]) {
  table.do("console load", ...meanwhile, "wait 6000");
  return table.terminal.reply!;
}

describe("load", () => {
  test("gives the share of the time that callbacks take, and the scan rate", () => {
    const { lines, truePercent } = loadReport({});
    expect(Math.abs(figureOf(lines, "busy") - truePercent)).toBeLessThan(2);
    expect(figureOf(lines, "grid scans")).toBeCloseTo(41.5, 0);
  });

  test("says what a virtual board cannot measure, and has no scan rate for a machine that does not scan", () => {
    expect(load(new Table())).toEqual([
      "measuring, for about five seconds",
      expect.stringMatching(/^busy: \d%$/),
      expect.stringMatching(/^worst tick: 0\.\d ms late$/),
      "byte code: takes no time on a virtual board",
      "free memory: not measured on a virtual board",
    ]);
  });

  test("finds a garbage collection's pause", () => {
    const lines = load(new Table(), "fault gc-pauses pause=20 every=900");
    expect(figureOf(lines, "worst tick")).toBeGreaterThan(19);
    expect(figureOf(lines, "worst tick")).toBeLessThan(21);
  });

  test("shows that a slow processor is busy, and scans less often", () => {
    const table = new GridTable();
    table.do("fault slow-processor us=3");
    const lines = load(table);
    expect(figureOf(lines, "busy")).toBeGreaterThan(60);
    expect(figureOf(lines, "grid scans")).toBeLessThan(30);
  });

  test("is right while the tick counter wraps", () => {
    const table = new GridTable({ startTicks: 2 ** 31 - 3000 });
    expect(figureOf(load(table), "busy")).toBe(figureOf(load(table), "busy"));
    expect(table.board.esp32!.clock.Time.ticks).toBeLessThan(0);
  });

  test("refuses to start twice at once, and leaves no timer behind", () => {
    const table = new Table();
    const { Timer } = table.board.esp32!.clock;
    const live = new Set();
    const [set, clear] = [Timer.set.bind(Timer), Timer.clear.bind(Timer)];
    Timer.set = (...words) => {
      const timer = set(...words);
      live.add(timer);
      return timer;
    };
    Timer.clear = (timer) => (live.delete(timer), clear(timer));
    expect(load(table, "console load")[0]).toBe("error: the load is already being measured");
    expect(live.size).toBe(0);
    expect(load(table)).toHaveLength(5);
  });

  test.each(["before", "after"])("gives way to a game's own command of that name, added %s it", (when) => {
    const commands = new Commands();
    const own = { name: "load", summary: "Load a level", run: () => ["own"] };
    if (when === "before") commands.add(own);
    commands.addDefault({ name: "load", summary: "Measure", run: () => ["default"] });
    if (when === "after") commands.add(own);
    expect(commands.run("load")).toEqual(["own"]);
    expect([...commands.run("help")].filter((line) => line.startsWith("load"))).toEqual([
      expect.stringContaining("Load a level"),
    ]);
  });
});

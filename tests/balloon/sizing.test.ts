import { describe, expect, test } from "@jest/globals";
import { BalloonTable } from "../support/balloon.js";

/** A machine whose balloon was sized by a player who took `reactionMs` to pull the card out. */
function sized(size: number, reactionMs: number, ...before: string[]) {
  const table = new BalloonTable();
  table.balloon.burstsAt = size;
  table.do(...before, "insert 27");
  while (!table.balloon.burst) table.advance(10);
  table.do(`wait ${reactionMs}`, "remove", "wait 15000", "power-cycle", "wait 60000");
  table.balloon.pops = 0;
  return table;
}

describe.each([
  [40, 0],
  [40, 550],
  [100, 250],
  [150, 550],
])("a balloon of %i, sized by a player who reacts in %i ms", (size, reactionMs) => {
  test("holds a volume of 100", () => {
    const table = sized(size, reactionMs).start(2);
    expect(table.play(9, 9, 9, 6).volume).toBe(100);
    expect(table.balloon.pops).toBe(0);
  });

  test("pops when a player loses", () => {
    const table = sized(size, reactionMs).start(2);
    expect(table.play(27, 6).loser).toBe(2);
    expect(table.balloon.pops).toBe(1);
  });
});

test("sizing keeps a reaction time that the builder has set", () => {
  const table = sized(100, 1200, "console set reaction-time 1400").start(2);
  table.play(27);
  expect(table.balloon.pops).toBe(0);
});

test("a fill time that was stored with no reaction time is used in full", () => {
  const table = new BalloonTable();
  table.do("console set fill-time 8000", "power-cycle");
  table.start(2).play(9);
  expect(table.lastRunMs).toBeCloseTo(0.3 * 8000, -1);
});

test("the motor keeps to 30 s even if the timer that stops it is 450 ms late", () => {
  const table = new BalloonTable();
  table.do("insert 27");
  while (table.runs.length === 0) table.advance(1);
  table.do("wait 29490", "fault stall ms=460", "wait 1000");
  expect(table.lastRunMs).toBeGreaterThan(29_900);
  expect(table.lastRunMs).toBeLessThanOrEqual(30_000);
});

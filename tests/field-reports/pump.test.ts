/** Each test injects the fault behind a public bug report about the pump's machine. docs/models.md links to the reports. */

import { describe, expect, test } from "@jest/globals";
import { BalloonTable } from "../support/balloon.js";
import { range } from "../support/hex.js";

describe("the pump's machine", () => {
  test("15. a spike at each edge of the pump is undone within 25 ms", () => {
    const table = new BalloonTable().start(2);
    table.balloon.onEdge = () => table.board.models.matrix!.latch(0x0f01);
    table.do("slide 6");
    const allLitMs = range(3000).filter(() => (table.advance(1), table.rows.every((row) => row === 0xff))).length;
    expect(table.runs).toHaveLength(1);
    expect(allLitMs).toBeGreaterThan(0);
    expect(allLitMs).toBeLessThanOrEqual(2 * 25);
  });

  test("18. clamped readings and failed conversions still calibrate, and read every card", () => {
    const table = new BalloonTable();
    table.do("fault dim-leds percent=200", "fault adc-fails percent=10 ms=600000");
    const levels = table.calibrate().ask("levels");
    expect(levels[0]).toBe("adaptive decoder");
    expect(levels).toContainEqual(expect.stringContaining(": 1023 "));
    expect(range(14, 1).map((code) => table.do(`insert ${code}`).code)).toEqual([
      1, 2, 3, 4, 5, 6, 7, 2, 9, 10, 11, 6, 13, 14,
    ]);
  });

  test.each([2 ** 31, 2 ** 32])("19. the pump stops on time while the ticks roll over at %i", (rollover) => {
    const table = new BalloonTable({ startTicks: rollover - 12_000 }).start(2);
    expect(table.play(9)).toMatchObject({ volume: 30 });
    const [{ startMs, endMs }] = table.runs;
    expect(startMs).toBeLessThan(12_000);
    expect(endMs!).toBeGreaterThan(12_000);
    expect(Math.round(endMs! - startMs)).toBe(3000);
  });

  test.each([
    ["crash", 0],
    ["overflow", 300],
    ["stall ms=60000", 1300],
  ])("20. after a %s the pump's pin is low within %i ms, and the balloon is vented", (fault, withinMs) => {
    const table = new BalloonTable().start(2);
    table.do("insert 27", "wait 2000", `fault ${fault}`);
    const faultMs = table.nowMs;
    table.advance(12_000);
    expect(Math.round(table.runs[0].endMs! - faultMs)).toBe(withinMs);
    expect(table.runs).toHaveLength(1);
    expect(table.balloon.volume).toBe(0);
    expect(table.snapshot().phase).toBe("lobby");
  });

  test("20. a boot stops the pump before it touches storage, which can fail", () => {
    const table = new BalloonTable().start(2);
    table.do("insert 27");
    const pumpingAtEachOpen: boolean[] = [];
    table.board.flash.open = () => {
      pumpingAtEachOpen.push(table.balloon.pumping);
      throw new Error("storage is unreadable");
    };
    expect(table.balloon).toHaveProperty("pumping", true);
    table.crash({ abortHook: false });
    expect(pumpingAtEachOpen).toEqual([false, false]);
  });

  test("20. the abort hook alone stops the pump", () => {
    const table = new BalloonTable().start(2);
    table.do("insert 27");
    table.crash({ rebootMs: 300 });
    expect(table.runs).toHaveLength(1);
    expect(table.balloon).toHaveProperty("pumping", false);
  });
});

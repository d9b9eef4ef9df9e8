import { describe, expect, test } from "@jest/globals";
import { Table } from "../support/concentration.js";

/** How long the processor is held by each of several acts. */
function timesUs(table: Table, acts: (() => void)[]) {
  const { clock } = table.board;
  return acts.map((act) => {
    const startUs = clock.nowUs;
    act();
    return clock.nowUs - startUs;
  });
}

describe("the faults that make the processor take time", () => {
  test("slow-flash erases a page at the first write, and again when that page is full", () => {
    const table = new Table();
    const { storage } = table.board.esp32!;
    const write = () => storage.write("key", new Uint8Array(32 * 40));
    table.do("fault slow-flash program=3 erase=400");
    expect(timesUs(table, [write, write, write, write])).toEqual([424_000, 24_000, 24_000, 424_000]);
    table.do("fault clear");
    expect(timesUs(table, [write])).toEqual([0]);
  });

  test("gc-pauses strikes in the middle of a callback, and no more often than it says", () => {
    const table = new Table();
    const { processor, io } = table.board.esp32!;
    const pin = new io.Digital({ pin: 34, mode: io.Digital.Input });
    table.do("fault gc-pauses pause=20 every=500");
    expect(timesUs(table, [() => pin.read(), () => pin.read()])).toEqual([20_000, 0]);
    processor.longestBlockUs = 0;
    table.advance(600);
    expect(processor.longestBlockUs).toBeGreaterThan(20_000);
  });

  test("slow-processor outlasts a restart", () => {
    const table = new Table();
    table.do("fault slow-processor us=2", "power-cycle");
    const { processor } = table.board.esp32!;
    expect(timesUs(table, [() => processor.call(() => undefined)])).toEqual([300]);
  });
});

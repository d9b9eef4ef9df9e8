/** In an empty slot most readings are only compared with the last. Nobody must be able to tell. */
import { describe, expect, test } from "@jest/globals";
import { BalloonTable } from "../support/balloon.js";

const IDLE_MS = 5000;

describe.each(["classic", "adaptive"])("after a long idle time, the %s decoder", (decoder) => {
  const machine = () => (decoder === "adaptive" ? new BalloonTable().calibrate() : new BalloonTable());

  test("reads a card within a reading of when it does straight after another", () => {
    const msToRead = (idleMs: number) => {
      const table = machine();
      table.do("insert 7", "remove", `wait ${idleMs}`, "slide 7 speed=300");
      const startMs = table.nowMs;
      while (table.snapshot().code !== 7) table.advance(1);
      return table.nowMs - startMs;
    };
    expect(Math.abs(msToRead(IDLE_MS + 60) - msToRead(0))).toBeLessThanOrEqual(5);
  });

  test("takes a card that is slammed in", () => {
    expect(machine().do(`wait ${IDLE_MS}`, "insert 23 speed=1000").players).toBe(5);
  });

  test("names a channel whose conversions fail", () => {
    const table = machine();
    table.advance(IDLE_MS);
    table.board.adc.failingPins.add(39);
    table.advance(510);
    expect(table.ask("status").join()).toContain("channel A1 is dead");
  });

  test("shows a change that is as small as noise", () => {
    const table = machine();
    table.do("light 900 900 900 900 900", `wait ${IDLE_MS}`, "light 905 900 900 900 900", "wait 125");
    expect(table.tableView()!.punched!.sensors[0].level).toBe(905);
  });
});

test("the classic decoder sees at once a change of one level that crosses its threshold", () => {
  const table = new BalloonTable();
  table.do("light 206 900 900 900 900", `wait ${IDLE_MS + 40}`, "light 205 900 900 900 900");
  expect(table.do("wait 210").code).toBe(15);
});

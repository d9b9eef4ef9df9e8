/** Each test injects the fault behind a public bug report about the matrix. docs/models.md links to the reports. */

import { describe, expect, test } from "@jest/globals";
import { TAP_A_CARD } from "../../games/concentration/signs.js";
import { TEST_PICTURE } from "../../modules/matrix/picture.js";
import { Table } from "../support/concentration.js";
import { hex, range } from "../support/hex.js";

describe("display", () => {
  test.each(["0f01", "0c00", "0b02", "09ff", "0a0f", "03a5"])(
    "15. the stray word %s is undone within a second",
    (word) => {
      const table = new Table();
      table.advance(300);
      const before = table.observe().matrix;
      table.do(`fault matrix-glitch word=${word}`);
      expect(table.observe().matrix).not.toEqual(before);
      table.advance(1000);
      expect(table.observe().matrix).toEqual(before);
    },
  );

  test("16. a matrix that misses the first 200 ms comes up by itself, and never shows its random rows", () => {
    const table = new Table();
    table.do("fault matrix-slow-start ms=200");
    const seen = new Set<string>();
    table.board.spi!.listeners.set("matrix", () => void seen.add(hex(table.rows)));
    table.powerOn();
    table.advance(300);
    expect([...seen]).toEqual(["0000000000000000", hex(TAP_A_CARD)]);
  });

  test.each(range(8))("17. a module wired as %i shows an upright F with exactly one setting", (wiring) => {
    const table = new Table();
    table.do(`fault matrix-wiring orientation=${wiring}`);
    const upright = range(8).filter(
      (setting) => (table.ask(`set orientation ${setting}`), hex(table.rows) === hex(TEST_PICTURE)),
    );
    expect(upright).toHaveLength(1);
    table.ask(`set orientation ${upright[0]}`);
    table.powerOn();
    expect(table.rows).toEqual(TAP_A_CARD);
  });
});

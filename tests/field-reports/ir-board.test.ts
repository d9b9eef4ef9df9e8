/** Each test injects the fault behind a public bug report about the IR board. docs/models.md links to the reports. */

import { describe, expect, test } from "@jest/globals";
import { GridTable } from "../support/grid-wars.js";

describe("the IR board", () => {
  test.each([248, 250, 251, 749, 750])("26. a lamp dimmed at %i Hz lays no card, and hides none", (hz) => {
    const table = new GridTable();
    table.do(`fault sunlight mv=100 hz=${hz}`, "wait 5000", `fault sunlight mv=300 hz=${hz}`, "wait 5000");
    expect(table.covers).toEqual([[]]);
    table.do("put 1A-FR dark", "put 1A-FL", "take 1A-FR", "take 1A-FL");
    expect(table.covers).toEqual([[], [3], [3, 25], [25], []]);
    expect(table.alerts).toBe("");
  });
});

import { beforeAll, expect, test } from "@jest/globals";
import { execFileSync } from "node:child_process";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { describeWithSdk } from "../support/programs.js";
import { BUILD_MS } from "./builds.js";

describeWithSdk()("the free memory that load reports (needs MODDABLE)", () => {
  let results;
  beforeAll(() => {
    const words = ["--import", "tsx", "tests/sdk/run-free-memory.ts"];
    results = JSON.parse(execFileSync(process.execPath, words, { cwd: PACKAGE_ROOT, encoding: "utf8" }));
  }, BUILD_MS);

  test.each(["empty", "nearlyFull"])("is a little under what XS itself counts, when %s", (heaps) => {
    const { measured, counted } = results[heaps];
    expect(measured.slots).toBeLessThanOrEqual(counted.slots);
    expect(measured.slots).toBeGreaterThan(counted.slots - 200);
    expect(measured.chunkBytes).toBeLessThanOrEqual(counted.chunkBytes);
    expect(measured.chunkBytes).toBeGreaterThan(counted.chunkBytes - 4096);
  });
});

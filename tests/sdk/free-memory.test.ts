import { beforeAll, expect, test } from "@jest/globals";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { runImage } from "../replay/replays.js";
import { describeWithSdk } from "../support/programs.js";
import { BUILD_MS } from "./builds.js";

describeWithSdk()("the free memory that load reports (needs MODDABLE)", () => {
  let results;
  beforeAll(async () => {
    results = await runImage(join(PACKAGE_ROOT, "tests", "sdk", "free-memory"), "free-memory");
  }, BUILD_MS);

  test.each(["empty", "nearlyFull"])("is a little under what XS itself counts, when %s", (heaps) => {
    const { measured, counted } = results[heaps];
    expect(measured.slots).toBeLessThanOrEqual(counted.slots);
    expect(measured.slots).toBeGreaterThan(counted.slots - 200);
    expect(measured.chunkBytes).toBeLessThanOrEqual(counted.chunkBytes);
    expect(measured.chunkBytes).toBeGreaterThan(counted.chunkBytes - 4096);
  });
});

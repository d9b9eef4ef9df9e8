import { compileInto, runOnXs } from "../xs/run-on-xs.js";

const TEST_FILES = [
  ...["balloon", "concentration", "grid-wars", "hex", "scripted-bench"].map((name) => `tests/support/${name}.ts`),
  ...["grid", "statistics", "tap-latency"].map((name) => `tests/benchmark/${name}.ts`),
  "tests/charged/charged-boot.ts",
  "tests/charged/load-report.ts",
  "tests/charged/whole-games.ts",
  "tests/replay/taped-platform.ts",
];

/**
 * Returns a function that evaluates `call` on XS, and gives its result. In `call`, `options` are a bench's, for a
 * processor on which a byte code takes `usPerCode`.
 */
export function chargedXs(folder: string) {
  compileInto(folder, TEST_FILES);
  return <Result>(call: string, usPerCode: number): Result => {
    const source = `import { cardToScreen } from "./tests/benchmark/grid.js";
      import { tapToPictureMs } from "./tests/benchmark/tap-latency.js";
      import { chargedBoot } from "./tests/charged/charged-boot.js";
      import { loadReport } from "./tests/charged/load-report.js";
      import { WHOLE_GAMES } from "./tests/charged/whole-games.js";
      const options = { boot: chargedBoot(${usPerCode}) };
      print(JSON.stringify(${call}));`;
    return JSON.parse(runOnXs(folder, source)[0]);
  };
}

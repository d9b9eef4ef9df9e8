import { expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { partExamples } from "../../hosts/package/api-reference.js";
import { API_PAGES } from "../../hosts/package/public-api.js";
import { SHIPPED_PARTS } from "../../modules/index.js";
import { inputLines, LARGEST_MIXES, writeMix } from "../mixes/mixes.js";
import { FIRST_RELEASE } from "../release/first-release.js";
import { cardware, scratchFolder } from "../support/cli.js";

const home = scratchFolder();

test("docs/api is what the source gives", () => {
  const words = ["--import", "tsx", "hosts/package/write-api-reference.ts", "--check"];
  expect(spawnSync(process.execPath, words, { cwd: PACKAGE_ROOT, encoding: "utf8" })).toMatchObject({
    stderr: "",
    status: 0,
  });
});

test("every module that the first release offered is public", () => {
  const types = join(FIRST_RELEASE, "types");
  const offered = readdirSync(types, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".d.ts") && !readFileSync(join(types, file), "utf8").startsWith("// Internal"))
    .map((file) => file.replaceAll("\\", "/").replace(".d.ts", ""));
  expect(API_PAGES.flatMap(({ modules }) => modules)).toEqual(expect.arrayContaining(offered));
});

test("every part has an example", () => {
  expect(partExamples().map(({ name }) => name)).toEqual(SHIPPED_PARTS.map(({ name }) => name).sort());
});

test("the examples for the parts that have names have sound types, and run", () => {
  const folder = join(home, "named");
  cardware(["new", folder, "--readers", "left", "--buttons", "go", "--outputs", "lock"]);
  const examples = partExamples().filter(({ name }) => ["readers", "buttons", "outputs"].includes(name));
  writeFileSync(
    join(folder, "machine.ts"),
    `import type { Machine, Services } from "modules/machine/definition.js";
    import type { NamedParts } from "modules/machine/parts.js";

    type MyParts = NamedParts<{ readers: ["left"]; buttons: ["go"]; outputs: ["lock"] }>;
    export function createMachine({ readers, buttons, outputs }: MyParts, services: Services): Machine {
      ${examples.map(({ code }) => code).join("\n")}
      // @ts-expect-error The names are typed.
      void readers.right;
      return { snapshot: () => ({}), tableView: () => ({ prompt: "", finished: false }) };
    }`,
  );
  const lines = [
    "game named",
    "type card",
    "card a classic uid=01020304",
    "tap a",
    "press go",
    "expect outputs.lock on",
  ];
  const printed = ["expect console.1 01020304 is on left", "expect console.2 press of go"];
  writeFileSync(join(folder, "game.scenario"), [...lines, ...printed].join("\n"));
  expect(cardware(["test"], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });
});

/** What each example prints on the console, once its input has been worked. */
const PRINTED = {
  reader: "classic-1k 01020304",
  slot: "code 5",
  grid: "1 sensors are covered",
  button: "press",
  pump: "empty",
};

test.each(LARGEST_MIXES.map((mix, index) => ({ ...mix, index })))(
  "the examples for $label have sound types, and run",
  (mix) => {
    const examples = partExamples().filter(({ name }) => mix.parts.includes(name as never));
    const lines = examples.flatMap(({ code }) => code.split("\n"));
    const folder = writeMix(join(home, `mix${mix.index}`), mix);
    writeFileSync(
      join(folder, "machine.ts"),
      `${lines.filter((line) => line.startsWith("import")).join("\n")}
    import type { Machine, Services } from "modules/machine/definition.js";
    import type { Parts } from "modules/machine/parts.js";

    export function createMachine(parts: Pick<Parts, "${mix.parts.join('" | "')}">, services: Services): Machine {
      const { ${mix.parts.join()} } = parts;
      ${lines.filter((line) => !line.startsWith("import")).join("\n")}
      return { snapshot: () => ({}), tableView: () => ({ prompt: "", finished: false }) };
    }`,
    );
    expect(cardware(["test"], { cwd: folder })).toMatchObject({ status: 0, stderr: "" });

    // `show` has all that the console has printed since its last command.
    const inputs = inputLines(mix).filter((line) => !line.startsWith("console"));
    const calibration = mix.parts.includes("grid") ? "type ir-calibrate" : "type card";
    const scenario = ["game mix", calibration, "wait 1000", ...inputs, "wait 20000", "show"].join("\n");
    const shown = JSON.parse(cardware(["play", "-"], { cwd: folder, input: scenario }).stdout);
    expect(shown.console).toEqual(expect.arrayContaining(mix.parts.flatMap((part) => PRINTED[part] ?? [])));
    expect(shown.link).toMatchObject({ event: { type: "goal", team: "2" }, state: { mode: "ready" } });
  },
);

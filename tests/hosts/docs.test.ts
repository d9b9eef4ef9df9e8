import { expect, test } from "@jest/globals";
import type { Command } from "commander";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { createProgram } from "../../hosts/cli/program.js";
import { outputOf } from "../support/scenarios.js";

const FENCE = /^ *```.*\n([^]*?)^ *```$/gm;

const read = (path: string) => readFileSync(join(PACKAGE_ROOT, path), "utf8");
const captured = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, first]) => first);
const proseOf = (path: string) => read(path).replace(FENCE, "");

const PAGES = readdirSync(join(PACKAGE_ROOT, "docs"), { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".md"))
  .map((name) => join("docs", name))
  .concat("README.md");

/** Every span of code, and every line of a fenced block. */
const CODE = PAGES.flatMap((page) =>
  [...captured(proseOf(page), /`([^`]+)`/g), ...captured(read(page), FENCE).flatMap((block) => block.split("\n"))].map(
    (code) => ({ page, code: code.replace(/\s+/g, " ").trim() }),
  ),
);

const found = (pattern: RegExp) =>
  CODE.flatMap(({ page, code }) => captured(code, pattern).map((text) => ({ page, text })));

/** As GitHub makes them. */
function anchorsOf(path: string) {
  return captured(proseOf(path), /^#+ (.*)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\d _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function isUnderstood(command: Command, [word, ...rest]: string[]): boolean {
  if (word === undefined || word === "…") return true;
  if (command.commands.length > 0) {
    const named = command.commands.find((known) => known.name() === word);
    return named !== undefined && isUnderstood(named, rest);
  }
  const isOption = command.options.some(({ long, short }) => word === long || word === short);
  return (isOption || !/^--?[a-z]/.test(word)) && isUnderstood(command, rest);
}

test("every relative link leads to a file, and to a heading in it", () => {
  const links = PAGES.flatMap((page) =>
    captured(proseOf(page), /\]\((?!https?:)([^)\s]+)\)/g).map((link) => ({ page, link })),
  );
  const broken = links.filter(({ page, link }) => {
    const [file, anchor] = link.split("#");
    const path = file ? join(dirname(page), file) : page;
    return !existsSync(join(PACKAGE_ROOT, path)) || (anchor !== undefined && !anchorsOf(path).includes(anchor));
  });
  expect(links.length).toBeGreaterThan(100);
  expect(broken).toEqual([]);
});

test("every cardware line names a real command, and its options", async () => {
  const program = await createProgram("help", []);
  const lines = found(/(?:^|[|&] |npx |npm run -s )cardware (?:-- )?([^#]*)/g);
  const wrong = lines.filter(({ text }) => !isUnderstood(program, text.split(/[ [\]]+/).filter(Boolean)));
  expect(lines.length).toBeGreaterThan(50);
  expect(wrong).toEqual([]);
});

test("every npm run names a real script", () => {
  const { scripts } = JSON.parse(read("package.json"));
  const names = found(/npm run (?:-s )?([\w:-]+)/g);
  expect(names.length).toBeGreaterThan(10);
  expect(names.filter(({ text }) => !(text in scripts))).toEqual([]);
});

test("every file of the project that is named is there", () => {
  const paths = found(/(?:^| )((?:docs|examples|games|hardware|hosts|tests)\/[a-z\d./-]+)(?= |$)/g);
  // The table of tests names them from their own folder, and an import names a .ts file as .js.
  const missing = paths.filter(
    ({ text }) =>
      ![".", "tests"].some((from) =>
        [text, text.replace(/\.js$/, ".ts")].some((file) => existsSync(join(PACKAGE_ROOT, from, file))),
      ),
  );
  expect(paths.length).toBeGreaterThan(10);
  expect(missing).toEqual([]);
});

// tests/cards makes the game "zoo" as its page says, and runs its scenario.
test.each(
  PAGES.flatMap((page) => captured(read(page), FENCE).map((source) => ({ page, source }))).filter(({ source }) =>
    /^\s*game (?!zoo\n)/.test(source),
  ),
)("the scenario in $page runs", ({ source }) => expect(outputOf(`${source}show`)).not.toEqual([]));

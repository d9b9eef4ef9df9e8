/** Follows docs/tutorial.md from top to bottom: it types each command, makes each edit, and reads each output. */

import { expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { cardwareWith, usb } from "../flashing/command.js";
import { DevKit } from "../flashing/dev-kit.js";
import { standInToolchain } from "../flashing/images.js";
import { cardware, CARDWARE, scratchFolder } from "../support/cli.js";
import { start } from "../support/processes.js";
import { describeWithSdk } from "../support/programs.js";

const read = (...path: string[]) => readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");

const TUTORIAL = read(PACKAGE_ROOT, "docs", "tutorial.md");
const BLOCKS = [...TUTORIAL.matchAll(/^```(\w*)\n([^]*?)\n```$/gm)].map(([, kind, text]) => ({ kind, text }));
const RUN_CARDWARE = "npm run -s cardware -- ";

const home = scratchFolder();
const zoo = join(home, "zoo");
const board = new DevKit("ESP32");
/** It stands in for the folder that the reader has downloaded. */
let folder = join(home, "cardware");
mkdirSync(folder);

/** The first line names the file, and `@@` separates the places in it. */
function edit(diff: string) {
  const [, name, hunks] = /^--- (\S+)\n([^]*)$/.exec(diff);
  let text = read(folder, name);
  for (const hunk of hunks.split("\n@@\n")) {
    const without = (mark: string) =>
      hunk
        .split("\n")
        .filter((line) => !line.startsWith(mark))
        .map((line) => `${line.slice(1)}\n`)
        .join("");
    expect(text.split(without("+"))).toHaveLength(2);
    text = text.replace(without("+"), () => without("-"));
  }
  writeFileSync(join(folder, name), text);
}

async function serveTable() {
  expect(JSON.parse(read(folder, "package.json")).scripts.start).toMatch(/cardware\.js table$/);
  // Started directly, so that stopping it leaves no process behind.
  const server = start(process.execPath, [CARDWARE, "table", folder, "--port", "0"]);
  try {
    const [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(`${address}options.json`)).json()).toMatchObject({ opening: "zoo" });
  } finally {
    await server.stop();
  }
}

async function runCardware(words: string[]) {
  // The console needs a real terminal, which tests/hosts/monitor.test.ts gives it.
  if (words[0] === "monitor") return cardware([...words, "--help"], { cwd: folder });
  const env = standInToolchain(join(home, "sdk"));
  const result = await cardwareWith([usb(board)], words, { env, cwd: folder });
  // The doctor sees through the stand-in toolchain, and says what to do about it.
  return words[0] === "doctor" && result.stdout.includes("ESP-IDF") ? { status: 0 } : result;
}

/** The tutorial shows an output only where a command is to fail. */
async function type(line: string, failure: string | undefined) {
  if (line.startsWith("cd ")) {
    folder = join(folder, line.slice("cd ".length));
  } else if (line === "npm start") {
    await serveTable();
  } else if (line === "npm test") {
    const result = spawnSync("npm", ["test"], { cwd: folder, encoding: "utf8", shell: process.platform === "win32" });
    expect(result).toMatchObject({ status: failure ? 1 : 0, stdout: expect.stringContaining(failure ?? "pass 1") });
  } else {
    expect(line.slice(0, RUN_CARDWARE.length)).toBe(RUN_CARDWARE);
    expect({ line, ...(await runCardware(line.slice(RUN_CARDWARE.length).split(" "))) }).toMatchObject({ status: 0 });
  }
}

test("every command works, and every edit fits", async () => {
  expect(new Set(BLOCKS.map(({ kind }) => kind))).toEqual(new Set(["sh", "diff", "text"]));
  for (const [index, { kind, text }] of BLOCKS.entries()) {
    const next = BLOCKS[index + 1];
    if (kind === "diff") edit(text);
    if (kind !== "sh") continue;
    for (const line of text.split("\n")) await type(line, next?.kind === "text" ? next.text : undefined);
  }
  expect(read(zoo, "zoo.pdf")).toMatch(/^%PDF/);
  expect(board.chip.running).toBe("app");
}, 600_000);

test.each(["devkit.svg", "parts.md"])("its %s is the one that the reader gets", (name) => {
  // To renew it, follow the tutorial and copy the file from zoo/sheets to docs/tutorial.
  expect(read(PACKAGE_ROOT, "docs", "tutorial", name)).toBe(read(zoo, "sheets", name));
});

const play = (...lines: string[]) => cardware(["play", "-"], { cwd: zoo, input: ["game zoo", ...lines].join("\n") });

test("a new machine asks for the penguin, and then for each card, before the quiz", () => {
  const rows = read(zoo, "cards.csv").trim().split("\n").slice(1);
  const names = rows.map((row) => row.split(",")[0]);
  const enrolment = names.flatMap((name) => [`expect text Tap ${name}`, `tap "${name}"`]);
  expect(TUTORIAL).toContain(`\`Tap ${names[0]}\``);
  const result = play("console forget-cards", ...enrolment, "expect text Tap any card to start");
  expect(result).toMatchObject({ status: 0, stderr: "" });
});

test("the console takes each line that the tutorial suggests", () => {
  const lines = [...TUTORIAL.matchAll(/^\|[^|]+\| `([^`]+)`/gm)].map(([, line]) => line);
  expect(lines).toHaveLength(5);
  for (const line of lines) {
    const { stdout } = play(`console ${line}`, "show");
    expect({ line, reply: JSON.parse(stdout).console.join() }).toEqual({
      line,
      reply: expect.stringMatching(/^(?!.*error:)./),
    });
  }
});

test("the quiz passes its scenario on one module too, which needs no supply", () => {
  writeFileSync(join(zoo, "one-module.json"), read(zoo, "pins.json").replace(', "chips": 4', ""));
  const withOneModule = (...words: string[]) => cardware([...words, "--pins", "one-module.json"], { cwd: zoo });
  expect(withOneModule("play", "game.scenario")).toMatchObject({ status: 0, stderr: "" });
  expect(withOneModule("wiring", "zoo")).toMatchObject({ status: 0, stdout: expect.not.stringContaining("supply") });
});

describeWithSdk()("with the Moddable SDK (needs MODDABLE)", () => {
  test("the changed quiz links for the ESP32, and so does the lock", () => {
    cardware(["new", "crypt", "--template", "lock"], { cwd: home });
    for (const game of ["zoo", "crypt"]) {
      expect(cardware(["check", game], { cwd: home })).toMatchObject({
        status: 0,
        stdout: expect.stringContaining("with no warnings"),
      });
    }
  }, 600_000);
});

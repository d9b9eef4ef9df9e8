/** No command replaces one of its inputs, or a file that it did not make without being told to. */

import { spawnSync } from "node:child_process";
import {
  linkSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, test } from "@jest/globals";
import { requireWritableFolder } from "../../hosts/cli/image/folder.js";
import { checkTarget, writeOutputs } from "../../hosts/node/outputs.js";
import { readTextFile } from "../../hosts/node/text-file.js";
import { CARDWARE, cardware, scratchFolder } from "../support/cli.js";
import { OPAQUE_PICTURES } from "../support/pictures.js";

const describeExceptOnWindows = process.platform === "win32" ? describe.skip : describe;
const SET = "name,type,cost,attack,health\nRat,creature,1,1,1\n";
const BALANCE = ["deck", "balance", "set.csv", "--matches", "1", "--html"];
const IS_INPUT = "it is a file that this command reads";

const root = scratchFolder();
let cwd: string;
const at = (name: string) => join(cwd, name);
const read = (name: string) => readFileSync(at(name), "latin1");
const run = (...words: string[]) => cardware(words, { cwd });
const refusal = (cause: string) => ({ status: 1, stderr: expect.stringContaining(cause) });

beforeEach(() => {
  cwd = mkdtempSync(join(root, "out-"));
  writeFileSync(at("set.csv"), SET);
});

describeExceptOnWindows("an input is never replaced, even by force", () => {
  test.each(["set.csv", "sub/../set.csv", "hard", "soft", "sub/up/set.csv"])("as %s", async (path) => {
    mkdirSync(at("sub"));
    linkSync(at("set.csv"), at("hard"));
    symlinkSync("set.csv", at("soft"));
    symlinkSync("..", at("sub/up"));
    await readTextFile(at("set.csv"));
    expect(() => checkTarget({ path: `${cwd}/${path}`, isOwn: () => true }, { force: true })).toThrow(IS_INPUT);
  });

  test("by deck balance, which says so before it plays", () => {
    expect(run(...BALANCE, "set.csv", "--force")).toMatchObject({ ...refusal(IS_INPUT), stdout: "" });
    expect(read("set.csv")).toBe(SET);
  });

  test("when it is standard input", () => {
    const words = [CARDWARE, "deck", "balance", "-", "--html", "set.csv", "--force"];
    const { stderr } = spawnSync(process.execPath, words, { cwd, stdio: [openSync(at("set.csv"), "r")] });
    expect(stderr.toString()).toContain(IS_INPUT);
  });

  test("when it is one of the set's images", async () => {
    writeFileSync(at("rat.png"), await OPAQUE_PICTURES["rgb.png"]());
    writeFileSync(at("set.csv"), "name,type,cost,attack,health,art\nRat,creature,1,1,1,rat.png");
    expect(run(...BALANCE, "rat.png", "--force")).toMatchObject(refusal(IS_INPUT));
  });

  test("by wiring", () => {
    run("wiring", "balloon", "--out", ".");
    expect(run("wiring", "balloon", "--pins", "pin-map.example.json", "--out", ".")).toMatchObject(refusal(IS_INPUT));
  });

  test("by build", async () => {
    writeFileSync(at("manifest.json"), JSON.stringify({ cardware: { format: 1 } }));
    writeFileSync(at("pins.json"), "{}");
    await readTextFile(at("pins.json"));
    expect(() => requireWritableFolder(cwd)).toThrow("its pins.json is a file that this command reads");
  });
});

describe.each([
  ["notes.html", "<title>Balance of power</title>", [...BALANCE, "notes.html"]],
  ["parts.md", "# Parts for balloon\n\nAsk Kim.", ["wiring", "balloon", "--out", "."]],
  ["pin-map.example.json", '{ "version": 1, "board": "Mine" }', ["wiring", "balloon", "--out", "."]],
  ["out.pdf", "%PDF-1.7 A letter about Cardware", ["deck", "print", "set.csv", "-o", "out.pdf"]],
  ["out.svg", "<svg/>", ["deck", "print", "balloon", "-o", "out.pdf"]],
])("somebody else's %s", (name, content, words) => {
  beforeEach(() => writeFileSync(at(name), content));

  test("is kept, and nothing is written", () => {
    expect(run(...words)).toMatchObject(refusal("add --force"));
    expect(read(name)).toBe(content);
    expect(readdirSync(cwd).sort()).toEqual([name, "set.csv"].sort());
  });

  test("is replaced with --force, by a file that needs none", () => {
    expect(run(...words, "--force").status).toBe(0);
    expect(read(name)).not.toBe(content);
    expect(run(...words).status).toBe(0);
  });
});

describeExceptOnWindows("a link", () => {
  const write = () => writeOutputs([{ path: at("link"), content: "new", isOwn: () => true }], {});
  beforeEach(() => symlinkSync("target", at("link")));

  test("to an earlier output stays a link", () => {
    writeFileSync(at("target"), "old");
    write();
    expect(read("target")).toBe("new");
    expect(readlinkSync(at("link"))).toBe("target");
  });

  test("that leads nowhere is kept", () => {
    expect(write).toThrow("leads nowhere");
  });
});

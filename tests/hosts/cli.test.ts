import { describe, expect, test } from "@jest/globals";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { cardware, scratchFolder } from "../support/cli.js";

const folder = scratchFolder();
const SHOW = "game concentration\nshow\n";
const NO_SDK = { MODDABLE: "", IDF_PATH: "" };

describe("usage", () => {
  test.each([
    [[]],
    [["table"]],
    [["play"]],
    [["sim"]],
    [["build"]],
    [["flash"]],
    [["install"]],
    [["check"]],
    [["station"]],
  ])("cardware %j --help", (words) => {
    expect(cardware([...words, "--help"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Usage: cardware"),
    });
  });

  test.each([[[]], [["dance"]], [["play"]], [["sim", "chess"]], [["table", "--port", "http"]]])(
    "cardware %j is wrong usage",
    (words) => {
      const { status, stdout, stderr } = cardware(words);
      expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
      expect(stderr).not.toBe("");
      expect(stderr).not.toMatch(/^\s+at /m);
    },
  );
});

describe("play", () => {
  test.each([
    ["UTF-8", Buffer.from(SHOW)],
    ["UTF-16 from PowerShell", Buffer.from(`\uFEFF${SHOW}`, "utf16le")],
    ["Windows-1252", Buffer.from(`# caf\u00e9\n${SHOW}`, "latin1")],
  ])("reads %s from standard input, and prints only JSON", (_, input) => {
    const { status, stdout, stderr } = cardware(["play", "-"], { input });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    expect(JSON.parse(stdout).mode).toBe("ready");
  });

  test("a failed expectation exits with 1, at FILE:LINE:", () => {
    writeFileSync(join(folder, "lost.scenario"), `${SHOW}expect mode won\nshow\n`);
    const { status, stdout, stderr } = cardware(["play", "lost.scenario"], { cwd: folder });
    expect(status).toBe(1);
    expect(stdout.split("\n")).toHaveLength(2);
    expect(stderr).toBe("lost.scenario:3: expected mode to be won, but it is ready\n");
  });

  test.each([
    ["missing.scenario", "there is no such file"],
    [".", "it is a folder, not a file"],
  ])("%s cannot be read", (file, reason) => {
    expect(cardware(["play", file], { cwd: folder })).toMatchObject({
      status: 1,
      stderr: `cardware: cannot read ${file}: ${reason}\n`,
    });
  });
});

describe("without the tools", () => {
  test.each([[["check"]], [["sim", "concentration"]], [["flash", "concentration"]]])(
    "%j says to install the SDK",
    (words) => {
      expect(cardware(words, { env: NO_SDK })).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(/needs the Moddable SDK 8\.2\.3.*\nhttps:.*\n$/),
      });
    },
  );

  test("each missing piece is named in turn", () => {
    const sdk = join(folder, "sdk");
    const flash = () => cardware(["flash", "concentration"], { env: { ...NO_SDK, MODDABLE: sdk } }).stderr;
    const add = (path: string, text = "") => {
      mkdirSync(join(sdk, path, ".."), { recursive: true });
      writeFileSync(join(sdk, path), text);
    };
    expect(flash()).toContain("the Moddable SDK is not there");
    add("tools/VERSION", "9.0.0");
    expect(flash()).toContain("have not been built");
    for (const tool of ["lin/release/mcconfig", "mac/release/mcconfig", "win/release/mcconfig.bat"])
      add(`build/bin/${tool}`);
    expect(flash()).toMatch(/this is Moddable SDK 9\.0\.0.*\n.*building an image needs ESP-IDF 6\.0/);
  });
});

describe("table", () => {
  test("--out writes static files, but not over other files", () => {
    const out = join(folder, "site");
    expect(cardware(["table", "--out", out]).status).toBe(0);
    expect(readdirSync(out)).toEqual(["assets", "index.html", "licences.md", "options.json"]);
    expect(readFileSync(join(out, "index.html"), "utf8")).toContain('src="./assets/');
    expect(cardware(["table", "--out", out])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("not empty"),
    });
  });

  test("--out with a card set writes its gallery, and follows nothing", () => {
    const out = join(folder, "site-with-cards");
    expect(cardware(["table", "--cards", "gale-and-hedge", "--out", out])).toMatchObject({ status: 0, stderr: "" });
    expect(readdirSync(join(out, "gallery"))).toEqual(expect.arrayContaining(["cards.pdf", "index.html"]));
    expect(readFileSync(join(out, "index.html"), "utf8")).not.toContain("table-version");
  });

  test.each([
    [["--cards", "none.csv"], 1, "no such file"],
    [["chess"], 2, "The games are"],
    [["chess", "--cards", "games/grid-wars/starter.csv"], 2, "The games are"],
  ])("%j stops at once, since no save can mend it", (words, status, reason) => {
    expect(cardware(["table", ...words, "--port", "0"])).toMatchObject({
      status,
      stderr: expect.stringContaining(reason),
    });
  });

  test("a port that is in use is reported", async () => {
    const server = createServer();
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    const { port } = server.address() as AddressInfo;
    const result = cardware(["table"], { env: { PORT: String(port) } });
    server.close();
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(/already in use.*--port/) });
  });
});

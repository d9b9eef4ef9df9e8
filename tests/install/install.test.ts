// Installs Cardware as a user would, into an empty folder. It needs the network, so `npm test` leaves it out.
import { afterAll, beforeAll, describe, expect, test } from "@jest/globals";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { TEMPLATES } from "../../hosts/cli/game-template.js";
import { PACKAGE_ROOT } from "../../hosts/node/paths.js";
import { toolsFolder } from "../../hosts/cli/sdk/command-lines.js";
import { thisComputer } from "../../hosts/node/computer.js";
import { TESTED_VERSION } from "../../hosts/cli/sdk/sdk.js";
import { cardwareWith, usb } from "../flashing/command.js";
import { manualsQuiz } from "../cards/support.js";
import { DevKit } from "../flashing/dev-kit.js";
import { expectFlashed, standInToolchain } from "../flashing/images.js";
import { scratchFolder } from "../support/cli.js";
import { AT_A_TERMINAL, start } from "../support/processes.js";
import { describeExceptOnWindows, describeWithSdk } from "../support/programs.js";
import { replaceIn } from "../support/saves.js";

const scratch = realpathSync(scratchFolder());
const SDK = process.env.MODDABLE;
const NPM = process.env.npm_execpath!;
const SCENARIO = "game concentration\ncard a classic uid=01010101\ntap a\nshow\n";

/** A user's terminal has nothing of this checkout: neither npm's idea of the project, nor its programs. */
const USERS_ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package_|lifecycle_|config_local_prefix)|NODE_ENV)/.test(name),
    ),
  ),
  PATH: process.env
    .PATH!.split(/(?<=[:;])/)
    .filter((folder) => !folder.includes("node_modules"))
    .join(""),
};

function run(cwd: string, program: string, words: string[], env = {}) {
  const options = { cwd, env: { ...USERS_ENV, ...env }, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(program, words, options);
  return { status, stdout, stderr };
}

function succeed(...command: Parameters<typeof run>) {
  const { status, stdout, stderr } = run(...command);
  if (status !== 0) throw new Error(`${command[2].join(" ")} ended with ${status}:\n${stdout}${stderr}`);
  return stdout;
}

const SOURCES = {
  tarball() {
    succeed(PACKAGE_ROOT, process.execPath, [NPM, "pack", "--pack-destination", scratch]);
    const { name, version } = JSON.parse(readFileSync(join(PACKAGE_ROOT, "package.json"), "utf8"));
    return { address: join(scratch, `${name}-${version}.tgz`), checkout: PACKAGE_ROOT };
  },
  git() {
    const checkout = join(scratch, "clone");
    succeed(scratch, "git", ["clone", "--quiet", PACKAGE_ROOT, checkout]);
    return { address: `git+${pathToFileURL(checkout)}`, checkout };
  },
};

test("the lock file names no registry, so that it installs from any mirror", () => {
  expect(readFileSync(join(PACKAGE_ROOT, "package-lock.json"), "utf8")).not.toMatch(/"resolved": "\w+:/);
});

describe.each(["tarball", "git"] as const)("installed from %s", (source) => {
  const project = join(scratch, source);
  const installed = join(project, "node_modules", "cardware");
  const npx = (...words: string[]) => [NPM, "exec", "--no", "--", "cardware", ...words];
  const cardware = (words: string[], env = {}) => succeed(project, process.execPath, npx(...words), env);
  let checkout: string;

  beforeAll(() => {
    const made = SOURCES[source]();
    checkout = made.checkout;
    mkdirSync(project);
    const options = ["--prefix", project, "--prefer-offline", "--no-audit", "--no-fund", "--engine-strict"];
    succeed(project, process.execPath, [NPM, "install", ...options, made.address]);
    writeFileSync(join(project, "tap.scenario"), SCENARIO);
  });

  test("play runs a scenario in the user's folder", () => {
    expect(JSON.parse(cardware(["play", "tap.scenario"]))).toHaveProperty("matrix");
  });

  test("the manual's quiz passes its test, and prints", () => {
    manualsQuiz(project, cardware);
    expect(cardware(["test", "zoo"])).toMatch(/pass 1\b/);
    expect(cardware(["deck", "print", "zoo", "-o", "zoo.pdf"])).toContain("8 cards");
  });

  test("table serves its page, and all that the page loads", async () => {
    // Started as npx starts it, but directly, so that stopping it leaves no process behind.
    const table = start(process.execPath, [join(installed, "hosts", "cli", "cardware.js"), "table", "--port", "0"]);
    try {
      const [address] = await table.printed(/http:\/\/127\.0\.0\.1:\d+\//);
      const page = await (await fetch(address)).text();
      const assets = [...page.matchAll(/(?:src|href)="\.\/(assets\/[^"]+)"/g)].map(([, path]) => path);
      const types = [];
      for (const asset of assets) {
        const response = await fetch(address + asset);
        expect((await response.text()).length).toBeGreaterThan(100);
        types.push(response.headers.get("content-type")?.split(";")[0]);
      }
      expect(new Set(types)).toEqual(new Set(["image/svg+xml", "text/css", "text/javascript"]));
    } finally {
      await table.stop("SIGINT");
    }
    cardware(["table", "--out", "site"]);
    expect(existsSync(join(project, "site", "index.html"))).toBe(true);
  });

  test("table shows a new game's mistake, and follows the save that mends it", async () => {
    cardware(["new", "followed"]);
    const rules = join(project, "followed", "rules.ts");
    replaceIn(rules, "= 4;", "= = 4;");
    const program = join(installed, "hosts", "cli", "cardware.js");
    const table = start(process.execPath, [AT_A_TERMINAL, program, "table", dirname(rules), "--port", "0"]);
    try {
      const [address] = await table.printed(/http:\/\/127\.0\.0\.1:\d+\//);
      await table.printed(/rules\.ts:\d+/);
      expect(await (await fetch(address)).text()).toContain("as soon as your files have no mistake");
      replaceIn(rules, "= = 4;", "= 3;");
      await table.printed(/Reloaded/);
      expect(await (await fetch(`${address}options.json`)).json()).toMatchObject({ opening: "followed" });
    } finally {
      await table.stop("SIGINT");
    }
  });

  test.each(["quiz", "lock"])(
    "the template %s is in the built table, and makes a game that passes its tests",
    (word) => {
      const assets = join(installed, "dist", "pages", "hosts-web", "assets");
      const scripts = readdirSync(assets).map((file) => readFileSync(join(assets, file), "utf8"));
      expect(scripts.some((script) => script.includes(TEMPLATES.get(word)!.title))).toBe(true);
      cardware(["new", `my-${word}`, "--template", word]);
      expect(cardware(["test", `my-${word}`])).toMatch(/pass 1\b/);
    },
  );

  test("comes built, so that no command needs a compiler or a bundler", () => {
    const tools = ["tsx", "vite", "rolldown"].map((name) => join(project, "node_modules", name));
    for (const tool of tools) renameSync(tool, `${tool}-away`);
    try {
      expect(cardware(["play", "tap.scenario"])).toContain("matrix");
      expect(cardware(["table", "--out", "built-site"])).toContain("built-site");
      expect(readdirSync(join(installed, "dist", "pages"))).toEqual([
        "hosts-games-grid-wars-web-station",
        "hosts-install",
        "hosts-web",
        "hosts-web-gallery",
        "hosts-web-live",
      ]);
    } finally {
      for (const tool of tools) renameSync(`${tool}-away`, tool);
    }
  });

  test("has every file that a manifest can name", () => {
    const folders = ["manifest.json", "tsconfig.json", "games", "hardware", "hosts", "modules", "examples", "docs"];
    const files = succeed(checkout, "git", ["ls-files", "--", ...folders])
      .trim()
      .split("\n");
    for (const needed of [
      /simulator\/skin\//,
      /starter\.csv$/,
      /gale-and-hedge\.csv$/,
      /sdkconfig\.defaults$/,
      /^examples\/.*manifest\.json$/,
    ]) {
      expect(files).toContainEqual(expect.stringMatching(needed));
    }
    expect(files.filter((file) => !existsSync(join(installed, file)))).toEqual([]);
  });

  test("only the serial commands need the serialport addon", () => {
    const addon = join(project, "node_modules", "@serialport", "bindings-cpp");
    renameSync(addon, `${addon}-away`);
    try {
      expect(cardware(["play", "tap.scenario"])).toContain("matrix");
      expect(run(project, process.execPath, npx("doctor")).stdout).toMatch(
        /FAIL +Serial port: .*does not load.*\n.*npm/,
      );
      expect(run(project, process.execPath, npx("monitor", "--serial", join(project, "none")))).toMatchObject({
        status: 1,
        stderr: expect.stringContaining("does not load"),
      });
    } finally {
      renameSync(`${addon}-away`, addon);
    }
  });

  describeExceptOnWindows("with a stand-in for the SDK", () => {
    test("sim gives it the installed manifest and tsc", () => {
      const root = join(project, "sdk-sim");
      const log = join(root, "log");
      for (const [path, text] of [
        [join(root, "tools", "VERSION"), TESTED_VERSION],
        [
          join(toolsFolder({ root, computer: thisComputer() }), "mcconfig"),
          `#!/bin/sh\n{ ls "$1" && command -v tsc && tsc --version; } > "${log}"\n`,
        ],
      ]) {
        mkdirSync(dirname(path), { recursive: true });
        writeFileSync(path, text, { mode: 0o755 });
      }
      cardware(["sim", "--build-only", "balloon"], { MODDABLE: root });
      expect(readFileSync(log, "utf8").trim().split("\n")).toEqual([
        join(installed, "manifest.json"),
        join(project, "node_modules", ".bin", "tsc"),
        expect.stringMatching(/^Version /),
      ]);
    });
  });

  test("build makes an image and its page from the installed manifest, and flash writes it", async () => {
    const tools = standInToolchain(join(project, "sdk-build"));
    cardware(["build", "balloon", "--out", "image"], tools);
    expect(readFileSync(join(tools.MODDABLE, "log"), "utf8")).toContain(join(installed, "manifest.json"));

    const board = new DevKit("ESP32");
    const image = { folder: join(project, "image"), game: "balloon", chip: "ESP32" } as const;
    const program = join(installed, "hosts", "cli", "cardware.js");
    expect(await cardwareWith([usb(board)], ["flash", image.folder], { program })).toMatchObject({ status: 0 });
    expectFlashed(board.chip, image);
  });

  describeWithSdk(thisComputer() !== "win")("with the Moddable SDK (needs MODDABLE)", () => {
    afterAll(() => {
      const copy = createHash("sha256").update(installed).digest("hex").slice(0, 8);
      rmSync(join(SDK!, "build", "tmp", `cardware-${copy}`), { recursive: true, force: true });
    });

    test.each(["concentration", "balloon", "grid-wars"])("mcconfig accepts %s for each platform", (game) => {
      const tools = toolsFolder({ root: SDK!, computer: thisComputer() });
      for (const platform of [thisComputer(), "esp32"]) {
        const output = join(project, `${game}-${platform}`);
        mkdirSync(output);
        const words = [join(installed, "manifest.json"), "-p", platform, "-o", output];
        const printed = succeed(project, "mcconfig", words, { GAME: game, PATH: `${tools}:${USERS_ENV.PATH}` });
        expect(printed).not.toMatch(/error|not found|no modules match/i);
        const makefile = join(
          output,
          "tmp",
          platform,
          platform === "esp32" ? "" : "mc",
          "release",
          `cardware-${game}`,
          "makefile",
        );
        expect(readFileSync(makefile, "utf8")).toContain(join(installed, "games", game, "game.ts"));
      }
    });

    // The two installs hold the same files, so one slow build is enough.
    if (source === "tarball") {
      test("tsc compiles the firmware under node_modules, and it links", () => {
        expect(cardware(["check", "concentration"])).toContain("with no warnings");
      });
    }
  });
});

import { afterAll, afterEach, beforeAll, describe, expect, test } from "@jest/globals";
import { cpSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Browser, type Locator, type Page } from "playwright-core";
import { axeProblems } from "../browser/checks.js";
import { CHROMIUM } from "../browser/table.js";
import { BALLOON } from "../support/balloon.js";
import { cardware, CARDWARE, scratchFolder } from "../support/cli.js";
import { start } from "../support/processes.js";
import { describeWith } from "../support/programs.js";
import { ScriptedBench } from "../support/scripted-bench.js";
import { DevKit } from "./dev-kit.js";
import { expectFlashed, expectUntouched, useMadeUpImages } from "./images.js";
import { plugIntoPage } from "./web-serial.js";

const scratch = scratchFolder();
const { balloon, onS3, toFlash } = useMadeUpImages(scratch);

const servers = new Map<string, ReturnType<typeof start>>();
afterAll(() => Promise.all([...servers.values()].map((server) => server.stop())));

async function served(folder: string) {
  if (!servers.has(folder)) servers.set(folder, start(process.execPath, [CARDWARE, "install", folder, "--port", "0"]));
  return (await servers.get(folder)!.printed(/http:\/\/127\.0\.0\.1:\d+\//))[0];
}

const onDisk = (folder: string) => pathToFileURL(join(folder, "index.html")).href;

function copyOfBalloon(name: string) {
  cpSync(balloon.folder, join(scratch, name), { recursive: true });
  return join(scratch, name);
}

describe("cardware install", () => {
  async function statusOf(address: string, path: string, headers = {}) {
    const { hostname, port } = new URL(address);
    return new Promise((answered, failed) => {
      get({ hostname, port, path, headers }, (response) => answered(response.resume().statusCode)).on("error", failed);
    });
  }

  test("serves the image's own files, and nothing else in or near the folder", async () => {
    const folder = copyOfBalloon("served");
    for (const file of [join(folder, "notes.txt"), join(scratch, "beside.txt")]) writeFileSync(file, "private");
    const address = await served(folder);
    for (const path of ["/", "/?from=class", "/manifest.json", "/app.bin", "/licences.txt"]) {
      expect({ path, status: await statusOf(address, path) }).toEqual({ path, status: 200 });
    }
    for (const path of ["/notes.txt", "/../beside.txt", "/%2e%2e/beside.txt", "/missing"]) {
      expect({ path, status: await statusOf(address, path) }).toEqual({ path, status: 404 });
    }
    expect(await statusOf(address, "/", { host: "cardware.invalid" })).toBe(403);
  });

  test("refuses a folder that is missing, not an image, or not whole", () => {
    const folder = copyOfBalloon("no script");
    rmSync(join(folder, "install.js"));
    for (const [path, reason] of [
      [join(scratch, "none"), "there is no such folder"],
      [scratch, "from `cardware build`"],
      [folder, "install.js is missing"],
    ]) {
      expect(cardware(["install", path])).toMatchObject({ status: 1, stderr: expect.stringContaining(reason) });
    }
  });
});

describeWith(CHROMIUM)("the install page (needs Chromium)", () => {
  let browser: Browser;
  const problems: string[] = [];
  beforeAll(async () => void (browser = await chromium.launch({ executablePath: CHROMIUM })));
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(problems.splice(0)).toEqual([]);
  });

  /** Each test fails on a page error, or on a request to anywhere else. */
  async function visit(address: string, prepare: (page: Page) => Promise<unknown>) {
    const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
    page.setDefaultTimeout(60_000);
    const isOwn = (url: string) => url.startsWith(new URL(".", address).href) || /^(blob|data):/.test(url);
    page.on("request", (request) => isOwn(request.url()) || problems.push(request.url()));
    page.on("pageerror", (error) => problems.push(String(error)));
    page.on("console", (message) => /Content Security Policy/.test(message.text()) && problems.push(message.text()));
    await prepare(page);
    await page.goto(address);
    return page;
  }

  async function connect(address: string, board: DevKit) {
    const page = await visit(address, (blank) => plugIntoPage(blank, board));
    await page.getByRole("button", { name: "Connect" }).click();
    return page.locator("ewt-install-dialog");
  }

  /** Takes the default at each step, unless told to erase. Returns the dialog, once it has the outcome. */
  async function installFrom(dialog: Locator, erase = false) {
    await dialog.getByText(/^Install /).click();
    if (erase) await dialog.getByRole("checkbox").check();
    await dialog.getByRole("button", { name: "Next" }).click();
    await dialog.getByRole("button", { name: "Install", exact: true }).click();
    await dialog.locator("ewt-page-message").waitFor();
    return dialog;
  }

  const install = async (address: string, board: DevKit, erase = false) =>
    installFrom(await connect(address, board), erase);
  const messageOf = (dialog: Locator) =>
    dialog.locator("ewt-page-message").evaluate((message) => message.shadowRoot!.textContent);
  const outcome = async (...how: Parameters<typeof install>) => messageOf(await install(...how));

  test.each(["light", "dark"] as const)("passes axe, in a %s scheme", async (colorScheme) => {
    const page = await visit(await served(balloon.folder), (blank) => blank.emulateMedia({ colorScheme }));
    await page.getByRole("button", { name: "Connect" }).waitFor();
    expect(await axeProblems(page)).toEqual([]);
  });

  describe.each(toFlash)("with $game for the $chip", (image) => {
    test.each([
      ["served", () => served(image.folder)],
      ["opened from a disk", async () => onDisk(image.folder)],
    ])("%s, writes it, keeps the records, and restarts the board", async (_, address) => {
      const board = new DevKit(image.chip);
      expect(await outcome(await address(), board)).toContain("Installation complete");
      expectFlashed(board.chip, image);
      expect(board.chip.running).toBe("app");
    });
  });

  test("erases the records when the box is ticked", async () => {
    const board = new DevKit("ESP32");
    expect(await outcome(onDisk(balloon.folder), board, true)).toContain("Installation complete");
    expectFlashed(board.chip, balloon, "erased");
  });

  test("keeps the records when an earlier try has left the stub running", async () => {
    const board = new DevKit("ESP32");
    board.hasAutoReset = false;
    board.chip.reset("rom");
    await install(onDisk(balloon.folder), board);
    expect(board.chip.running).toBe("stub");
    expect(await outcome(onDisk(balloon.folder), board)).toContain("Installation complete");
    expectFlashed(board.chip, balloon);
  });

  test.each([
    ["the other chip", () => new DevKit("ESP32-S3"), "ESP32-S3 board is not supported"],
    ["too little flash", () => new DevKit("ESP32", 2), "has 2MB of flash"],
  ])("neither erases nor writes a board with %s", async (_, makeBoard, reason) => {
    const board = makeBoard();
    expect(await outcome(onDisk(balloon.folder), board, true)).toContain(reason);
    expectUntouched(board.chip);
  });

  test("fails if the board holds something else afterwards, does not start that, and can try again", async () => {
    const board = new DevKit("ESP32");
    board.chip.wornCell = 0x10000;
    const dialog = await install(onDisk(balloon.folder), board);
    expect(await messageOf(dialog)).toContain("differs from app.bin");
    // ESP Web Tools opens the port again 100 ms after it reports.
    await dialog.page().waitForTimeout(500);
    expect(board.chip.running).toBe("stub");

    board.chip.wornCell = undefined;
    await dialog.getByRole("button", { name: "Back" }).click();
    expect(await messageOf(await installFrom(dialog))).toContain("Installation complete");
    expectFlashed(board.chip, balloon);
  });

  test("reaches the firmware's console after an install, and has typed nothing into it", async () => {
    const board = new DevKit("ESP32");
    const bench = new ScriptedBench(BALLOON);
    const dialog = await install(onDisk(balloon.folder), board);
    let typed = "";
    bench.board.cable.listen((bytes) => board.onOutput(Buffer.from(bytes)));
    board.onConsole = (bytes) => {
      typed += bytes;
      bench.board.cable.send([...bytes]);
      bench.advance(500);
    };
    await dialog.getByRole("button", { name: "Next" }).click();
    await dialog.getByText("Logs & Console").click();
    await dialog.locator("ewt-console input").fill("help");
    await dialog.locator("ewt-console input").press("Enter");
    await dialog.locator("ewt-console .log", { hasText: /selftest/ }).waitFor();
    expect(typed).toBe("help\r\n");
  });

  test("will not connect if a part was damaged on its way", async () => {
    const folder = copyOfBalloon("damaged");
    const address = await served(folder);
    truncateSync(join(folder, "app.bin"), 5000);
    const page = await visit(address, async () => {});
    await page.getByText("app.bin is damaged").waitFor();
    expect({ disabled: await page.getByRole("button", { name: "Connect" }).isDisabled() }).toEqual({ disabled: true });

    rmSync(join(folder, "image.js"));
    const fromDisk = await visit(onDisk(folder), async () => {});
    await fromDisk.getByText("image.js is missing or damaged").waitFor();
  });

  test("names the browsers that can install, in one that cannot", async () => {
    const page = await visit(onDisk(onS3.folder), (blank) => blank.addInitScript("delete Navigator.prototype.serial"));
    await page.getByText("This browser cannot reach a USB board").waitFor();
    expect({ visible: await page.getByRole("button", { name: "Connect" }).isVisible() }).toEqual({ visible: false });
  });

  test("has the 12 V rule only for a pump, and the socket only for an S3, and fits a phone", async () => {
    const textOf = async (folder: string) => {
      const page = await visit(onDisk(folder), async () => {});
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      return page.locator(".steps").innerText();
    };
    expect(await textOf(balloon.folder)).toMatch(/^(?![^]*UART)[^]*Connect the pump's 12\sV supply only after status/);
    expect(await textOf(onS3.folder)).toMatch(/^(?![^]*12\sV)[^]*marked UART/);
  });
});

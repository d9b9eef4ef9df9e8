import { afterAll, afterEach, beforeAll, expect } from "@jest/globals";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import { CARDWARE } from "../support/cli.js";
import { AT_A_TERMINAL, start } from "../support/processes.js";
import { findProgram } from "../support/programs.js";

export const CHROMIUM = process.env.CHROMIUM || findProgram("chromium", "chromium-browser", "google-chrome");

/** Serves the table with the real command. Each test fails on a page error, or on a request to anywhere else. */
export function useSite(...words: string[]) {
  let server: ReturnType<typeof start>;
  let browser: Browser;
  let address: string;
  const problems: string[] = [];

  beforeAll(async () => {
    server = start(process.execPath, [AT_A_TERMINAL, CARDWARE, "table", ...words, "--port", "0"]);
    [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
    browser = await chromium.launch({ executablePath: CHROMIUM, args: ["--disable-quic"] });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(problems.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server.stop();
  });

  return async (query: string, options: BrowserContextOptions = {}, prepare?: (page: Page) => Promise<unknown>) => {
    const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
    context.on("weberror", (error) => problems.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && problems.push(message.text()));
    context.on(
      "request",
      (request) => request.url().replace("blob:", "").startsWith(address) || problems.push(request.url()),
    );
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(address + query);
    return page;
  };
}

/** Opens games to be played. */
export function useTable() {
  const visit = useSite();
  return async (game: string, options: BrowserContextOptions = {}, beforeLoad?: () => void) => {
    const page = await visit(`?game=${game}`, options, beforeLoad && ((blank) => blank.addInitScript(beforeLoad)));
    await page.locator(".machine").waitFor();
    return page;
  };
}

export const says = (page: Page, text: string | RegExp) => page.locator(".prompt", { hasText: text }).waitFor();
export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

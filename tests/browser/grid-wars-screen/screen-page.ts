import { afterAll, afterEach, beforeAll, expect } from "@jest/globals";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Browser, type BrowserContextOptions, type Page } from "playwright-core";
import type { StationView } from "../../../games/grid-wars/station/view.js";
import { start } from "../../support/processes.js";
import { CHROMIUM } from "../table.js";

declare const window: Window & { touches: string[]; notes: string[]; audio: AudioContext };

/** Runs in the page before the screen does, and notes what it sends and sounds. */
function eavesdrop() {
  window.touches = [];
  window.notes = [];
  document.addEventListener("touch", (event) => window.touches.push((event as CustomEvent).detail));
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (value > 0) window.notes.push(`${value} Hz`);
    return setValueAtTime.call(this, value, time);
  };
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.audio = this;
    }
  };
}

/** Serves the screen alone, to a browser that allows sound as a kiosk does. Each test fails on a page error. */
export function useScreen() {
  let folder: string;
  let server: ReturnType<typeof start>;
  let browser: Browser;
  let address: string;
  const errors: string[] = [];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "cardware-screen-"));
    server = start(process.execPath, [join(__dirname, "serve.js"), folder]);
    [address] = await server.printed(/http:\/\/127\.0\.0\.1:\d+\//);
    const args = ["--disable-quic", "--autoplay-policy=no-user-gesture-required"];
    browser = await chromium.launch({ executablePath: CHROMIUM, args });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await server.stop();
    rmSync(folder, { recursive: true, force: true });
  });

  return async (options: BrowserContextOptions = {}, beforeLoad = () => {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
    page.on("pageerror", (error) => errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    for (const script of [eavesdrop, beforeLoad]) await page.addInitScript(script);
    await load(page, address);
    return page;
  };
}

export async function load(page: Page, address = page.url()) {
  await page.goto(address);
  await page.waitForFunction(() => window.audio?.state === "running");
}

/** Sets properties, and reports what starts in that very update, so that no test races an animation. */
export function set(page: Page, properties: { view?: StationView; seating?: string; muted?: boolean }) {
  return page.evaluate(async (properties) => {
    const screen = Object.assign(document.querySelector("grid-wars-screen")!, properties);
    await screen.updateComplete;
    const root = screen.shadowRoot!;
    const cue = root.querySelector<HTMLElement>(".cue");
    return {
      cue: cue?.dataset.cue,
      words: cue?.textContent.trim().replace(/\s+/g, " "),
      animations: root
        .getAnimations()
        .map((animation) => (animation as CSSAnimation).animationName)
        .filter(Boolean)
        .sort(),
      notes: window.notes.splice(0),
    };
  }, properties);
}

export const touches = (page: Page) => page.evaluate(() => window.touches.splice(0));
export const touchSent = (page: Page) => page.waitForFunction(() => window.touches.length > 0);

/** Whether an element ends up upside down, after its own rotation and all of its ancestors'. */
export const upsideDown = (page: Page, selector: string) =>
  page.locator(selector).evaluate((start) => {
    let degrees = 0;
    for (let element: Element | null = start; element; element = element.parentElement)
      degrees += parseFloat(getComputedStyle(element).rotate) || 0;
    return degrees % 360 === 180;
  });

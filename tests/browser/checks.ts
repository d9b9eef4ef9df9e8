/** What any page must get right, for any device and any player. Each check lists what is wrong, in words. */

import axe from "axe-core";
import type { Page } from "playwright-core";

/** What a browser leaves for the page on a screen of 390 by 844, and on one of 1366 by 768. */
export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };
export const LAPTOP = { viewport: { width: 1366, height: 650 } };

const MIN_TEXT_PX = 11;
const MIN_TARGET_PX = 44;

/** A card that is still fading in has neither its colour nor its size yet. */
function finishAnimations(page: Page) {
  return page.evaluate(() => {
    const finishIn = (root: Document | ShadowRoot) => {
      for (const animation of root.getAnimations()) {
        if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
      }
      for (const { shadowRoot } of root.querySelectorAll("*")) if (shadowRoot) finishIn(shadowRoot);
    };
    finishIn(document);
  });
}

/** What axe calls serious or critical. It needs timers, so a stopped clock runs meanwhile. */
export async function axeProblems(page: Page, { timeIsStopped = false } = {}) {
  await page.evaluate(axe.source);
  if (timeIsStopped) await page.clock.resume();
  await finishAnimations(page);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  if (timeIsStopped) await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`));
}

/** Text that is drawn too small, targets that are too small for a finger, and anything that scrolls sideways. */
async function sizeProblems(page: Page) {
  await finishAnimations(page);
  return page.evaluate(
    ([minText, minTarget, width]) => {
      const within = (root: ParentNode): Element[] =>
        [...root.querySelectorAll("*")].flatMap((part) => [part, ...(part.shadowRoot ? within(part.shadowRoot) : [])]);

      const scaleOf = (element: Element) => {
        if (element instanceof SVGGraphicsElement) {
          const { a, b } = element.getScreenCTM()!;
          return Math.hypot(a, b);
        }
        const { width, height } = element.getBoundingClientRect();
        const { offsetWidth, offsetHeight } = element as HTMLElement;
        // A layout size is rounded, so a small difference is no scaling.
        const shrinkage = offsetWidth + offsetHeight - (width + height);
        return shrinkage > 2 ? (width + height) / (offsetWidth + offsetHeight) : 1;
      };

      const problems = new Set<string>();
      for (const element of within(document.body)) {
        const box = element.getBoundingClientRect();
        const isDrawn = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
        if (!isDrawn || box.width <= 1 || box.height <= 1) continue;
        const name = (element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, " ").slice(0, 30);

        const hasText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
        const textPx = parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
        if (hasText && textPx < minText - 0.05) problems.add(`the text "${name}" is ${textPx.toFixed(1)} px`);

        const isTarget = element.matches(
          "button, a[href], summary, select, textarea, input:not(label *), label:has(input)",
        );
        if (!isTarget || element.closest("[inert], :disabled") || getComputedStyle(element).display === "inline")
          continue;
        if (Math.min(box.width, box.height) < minTarget - 0.5) {
          problems.add(`the target "${name}" is ${Math.round(box.width)} by ${Math.round(box.height)} px`);
        }
        if (box.left < -0.5 || box.right > width + 0.5) problems.add(`the target "${name}" is off the side`);
      }
      if (document.documentElement.scrollWidth > width) problems.add("the page scrolls sideways");
      return [...problems];
    },
    [MIN_TEXT_PX, MIN_TARGET_PX, page.viewportSize()!.width],
  );
}

/** What `selector` finds must be wholly on the screen, however far the page is scrolled. */
export async function outOfViewProblems(page: Page, selector: string) {
  const problems = [];
  const scrolledTo = await page.evaluate(() => scrollY);
  for (const [end, top] of Object.entries({ top: 0, bottom: 100_000 })) {
    await page.evaluate((y) => scrollTo(0, y), top);
    const box = await page.locator(selector).first().boundingBox();
    const isInView = box !== null && box.y >= 0 && box.y + box.height <= page.viewportSize()!.height;
    if (!isInView) problems.push(`${selector} is out of view at the ${end} of the page`);
  }
  await page.evaluate((y) => scrollTo(0, y), scrolledTo);
  return problems;
}

/** For a page that was opened as `PHONE`. One that has no prompt says so with `null`. */
export async function phoneProblems(page: Page, prompt: string | null = ".prompt") {
  return [...(await sizeProblems(page)), ...(prompt === null ? [] : await outOfViewProblems(page, prompt))];
}

/** How many pixels of the page are below the window. */
export const overflowOf = (page: Page) => page.evaluate(() => document.documentElement.scrollHeight - innerHeight);

/** The same on a screen of 1366 by 768: in a window, and with the whole screen. */
export async function laptopOverflowOf(page: Page) {
  await page.setViewportSize(LAPTOP.viewport);
  const inWindow = await overflowOf(page);
  await page.setViewportSize({ width: 1366, height: 768 });
  return { inWindow, fullScreen: await overflowOf(page) };
}

/** The name of what has the keyboard's focus, also in a shadow root. It is empty when nothing has. */
export const focusOf = (page: Page) =>
  page.evaluate(() => {
    let element = document.activeElement!;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element === document.body ? "" : (element.ariaLabel ?? element.textContent).trim().replace(/\s+/g, " ");
  });

/** A real swipe of a finger, from the middle of an element. With `restMs`, the finger rests there first. */
export async function swipe(page: Page, selector: string, by: { x: number; y: number }, restMs = 0) {
  const box = (await page.locator(selector).first().boundingBox())!;
  const touchscreen = await page.context().newCDPSession(page);
  const at = (share: number) => [{ x: box.x + box.width / 2 + by.x * share, y: box.y + box.height / 2 + by.y * share }];
  await touchscreen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  if (restMs > 0) {
    // The page's clock may be the real one, or a stopped one that the touch has to reach first.
    await page.waitForTimeout(restMs);
    await page.clock.runFor(restMs);
  }
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await touchscreen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await touchscreen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

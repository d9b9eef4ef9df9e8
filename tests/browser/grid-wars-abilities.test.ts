import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { abilityView, cardView, triggerView } from "../../games/grid-wars/station/card-view.js";
import type { Cue } from "../../games/grid-wars/station/view.js";
import { shippedSet } from "../grid-wars/station-support.js";
import { describeWith } from "../support/programs.js";
import { axeProblems, PHONE, phoneProblems } from "./checks.js";
import { PROMPT } from "./grid-wars-players.js";
import { set, touches, useScreen } from "./grid-wars-screen/screen-page.js";
import { card, creature, view } from "./grid-wars-screen/views.js";
import { button, CHROMIUM } from "./table.js";
import { stopTime } from "./time.js";

const CARDS = shippedSet("gale-and-hedge").map(cardView);
const named = (name: string) => CARDS.find((each) => each.name === name)!;
const standing = (name: string) => ({ ...creature(named(name)), abilities: named(name).abilities });

const BOARD = {
  "1A-FR": { creature: { ...standing("Runaway Kite"), attack: 5, attackThisTurn: 2, attackFromAuras: 1 } },
  "2A-FL": { creature: { ...standing("Gatepost Hedgehog"), frozen: true } },
};
const STINK: Cue = {
  id: 1,
  type: "effect",
  player: 2,
  card: named("Stinkhorn"),
  slot: "2A-FR",
  cause: triggerView("on death"),
  verb: "damage",
  hits: [
    {
      target: "1A-FL",
      card: named("Weathercock"),
      amount: 1,
      label: "−1",
      destroyed: false,
      abilities: [{ ...abilityView({ name: "armour", amount: 1 }), slot: "1A-FL" }],
    },
  ],
};

const slot = (page: Page, name: string) => page.locator(`[data-slot="${name}"]`);
const explanation = async (page: Page) => (await page.locator(".explanation:visible").allInnerTexts()).join();

describeWith(CHROMIUM)("abilities on the Grid Wars screen (needs Chromium)", () => {
  const open = useScreen();

  test("have a symbol each on the board, and are named to a screen reader", async () => {
    const page = await open();
    await set(page, { view: view({}, BOARD) });
    const marks = slot(page, "2A-FL").locator(".mark");
    expect(await marks.evaluateAll((all) => all.map(({ dataset }) => dataset.mark))).toEqual([
      "frozen",
      "guard",
      "thorns",
    ]);
    expect(await button(page, /^2A-FL.*frozen, guard, thorns 1$/).count()).toBe(1);
  });

  test("are explained by a touch, which the station does not hear, until the next", async () => {
    const page = await open({ ...PHONE, reducedMotion: "reduce" });
    await set(page, { view: view({}, BOARD) });
    await slot(page, "1A-FR").tap();
    expect(await explanation(page)).toContain("Attack 5: 2 printed, +1 from a While alive, +2 this turn.");
    expect(await explanation(page)).toContain("Flying. It hits the player");
    expect(await phoneProblems(page, PROMPT)).toEqual([]);
    expect(await axeProblems(page)).toEqual([]);
    await page.locator(".explanation").tap();
    expect(await explanation(page)).toBe("");
    expect(await touches(page)).toEqual([]);
  });

  test("do not get in the way of turning an attacker, or of choosing a target", async () => {
    const page = await open(PHONE);
    await set(page, { view: view({ phase: "attack" }, BOARD) });
    await slot(page, "1A-FR").tap();
    await set(page, { view: view({}, { "2A-FL": { ...BOARD["2A-FL"], invitation: "target" } }) });
    await slot(page, "2A-FL").tap();
    expect(await touches(page)).toEqual(["1A-FR", "2A-FL"]);
    expect(await explanation(page)).toBe("");
  });

  test("are explained at the keyboard's focus, spoken at Enter, and closed by Escape", async () => {
    const page = await open();
    await set(page, { view: view({}, BOARD) });
    await page.keyboard.press("Tab");
    await slot(page, "2A-FL").focus();
    expect(await explanation(page)).toContain("Guard. Attacks hit it");
    await page.keyboard.press("Enter");
    expect((await page.locator("[aria-live]").allTextContents()).join()).toContain("Guard. Attacks hit it");
    await page.keyboard.press("Escape");
    expect(await explanation(page)).toBe("");
  });

  test("on a scanned card are all there on a phone, at a touch of its caption", async () => {
    const page = await open(PHONE);
    const oak = named("Grandmother Oak");
    await set(page, { view: view({ scanned: { card: oak, waiting: true } }) });
    await button(page, "Explain Grandmother Oak").tap();
    expect(await explanation(page)).toContain(oak.effectText);
  });

  test("on a phone, keep a name of one long word on one line, within its slot", async () => {
    const page = await open(PHONE);
    await set(page, { view: view({}, { "1A-FL": { creature: standing("Weathercock") } }) });
    const name = (await slot(page, "1A-FL").locator(".name span").boundingBox())!;
    const room = (await slot(page, "1A-FL").boundingBox())!;
    expect(name.height).toBeLessThan(2 * 11);
    expect(name.width).toBeLessThanOrEqual(room.width);
  });

  test("fit the scanned card, as does a cost of five digits", async () => {
    const page = await open({ viewport: { width: 850, height: 394 }, reducedMotion: "reduce" });
    const overflowing = [];
    for (const shown of [...CARDS, card({ cost: 99_999 })]) {
      await set(page, { view: view({ scanned: { card: shown, waiting: false } }) });
      const overflows = await page
        .locator(".scanned :is(.rules, .cost)")
        .evaluateAll((parts) =>
          parts.some((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1),
        );
      if (overflows) overflowing.push(shown.name);
    }
    expect(overflowing).toEqual([]);
  });

  test.each(["no-preference", "reduce"] as const)("name a trigger and its card, with motion at %s", async (motion) => {
    const page = await open({ reducedMotion: motion });
    await set(page, { view: view() });
    const { words, animations } = await set(page, { view: view({ cues: [STINK] }) });
    expect(words).toMatch(/Stinkhorn: On death.*−1.*Armour 1/);
    expect(animations.includes("flare")).toBe(motion !== "reduce");
  });

  test("show and speak every link of a long chain of triggers, from the first", async () => {
    const page = await open();
    await set(page, { view: view() });
    await stopTime(page);
    const cues = Array.from({ length: 20 }, (_, index) => ({ ...STINK, id: index, card: card({ name: `${index}` }) }));
    await set(page, { view: view({ cues }) });
    const heard = new Set<string | null>();
    while ((await page.locator(".cue").count()) > 0) {
      heard.add(await page.locator("[aria-live]").first().textContent());
      await page.clock.runFor(600);
    }
    heard.delete("");
    expect([...heard]).toEqual(cues.map(({ id }) => `${id}: On death. Weathercock −1.`));
  });

  test("have their card's colour", async () => {
    const page = await open();
    await set(page, { view: view({ scanned: { card: card({ colour: "#ff0000" }), waiting: false } }) });
    const paint = await page.locator(".scanned .card").evaluate((shown) => getComputedStyle(shown).backgroundImage);
    expect(paint).toContain("rgb(255, 0, 0)");
  });
});

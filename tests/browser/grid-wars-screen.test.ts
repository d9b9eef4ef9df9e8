import { expect, test } from "@jest/globals";
import type { Page } from "playwright-core";
import { type Verb, VERBS } from "../../games/grid-wars/rules/language/verbs.js";
import { OPEN_SETUP, type Cue, type Dialog } from "../../games/grid-wars/station/view.js";
import { describeWith } from "../support/programs.js";
import { axeProblems } from "./checks.js";
import { load, set, touches, touchSent, upsideDown, useScreen } from "./grid-wars-screen/screen-page.js";
import { card, creature, side, view } from "./grid-wars-screen/views.js";
import { button, CHROMIUM } from "./table.js";
import { stopTime } from "./time.js";

const hit = { target: "2A-FR", amount: 2, card: card({ name: "Rat" }), destroyed: false, label: "−2" } as const;
const effect = (verb: Verb, id = 1): Cue => ({ id, type: "effect", player: 1, card: card(), verb, hits: [hit] });
const dialog = (changes: Partial<Dialog>): Dialog => ({
  facing: 1,
  title: "Set-up",
  groups: [],
  actions: [],
  ...changes,
});
const slot = (page: Page, name: string) => page.locator(`[data-slot="${name}"]`);

/** Shows cues as news, on a screen with nothing else queued. */
async function play(page: Page, ...cues: Cue[]) {
  await set(page, { view: undefined });
  await set(page, { view: view() });
  return set(page, { view: view({ cues }) });
}

describeWith(CHROMIUM)("the Grid Wars screen (needs Chromium)", () => {
  const open = useScreen();

  test("turns player 2's things to face them, unless it stands upright", async () => {
    const page = await open();
    await page.getByText("Connecting…").waitFor();
    const scanned = { card: card(), waiting: true };
    await set(page, { view: view({ player: 2, scanned, dialog: dialog({ facing: 2, slot: "1A-FR" }) }) });
    const own = (player: number) =>
      [".prompt", ".life", ".mana", `[data-slot="${player}A-FR"]`].map((part) => `.player-${player} ${part}`);
    const turned = (selectors: string[]) => Promise.all(selectors.map((selector) => upsideDown(page, selector)));
    const secondPlayers = [...own(2), ".scanned .card", ".dialog h2"];

    expect(await turned(secondPlayers)).not.toContain(false);
    expect(await turned([...own(1), ".plan"])).not.toContain(true);
    await set(page, { seating: "upright" });
    expect(await turned([...secondPlayers, ...own(1)])).not.toContain(true);
  });

  test.each(["facing", "upright"])("lays the slots out as their owners see them when %s", async (seating) => {
    const page = await open();
    await set(page, { seating, view: view() });
    const readingOrder = await page.locator("[data-slot]").evaluateAll((slots) =>
      slots
        .map((slot) => ({ name: slot.dataset.slot, box: slot.getBoundingClientRect() }))
        .sort((a, b) => Math.round(a.box.y - b.box.y) || a.box.x - b.box.x)
        .map(({ name }) => name),
    );
    expect(readingOrder).toEqual(
      [
        "2A-BR 2A-BL 2B-BR 2B-BL 2C-BR 2C-BL",
        "2A-FR 2A-FL 2B-FR 2B-FL 2C-FR 2C-FL",
        "1A-FL 1A-FR 1B-FL 1B-FR 1C-FL 1C-FR",
        "1A-BL 1A-BR 1B-BL 1B-BR 1C-BL 1C-BR",
      ].flatMap((row) => row.split(" ")),
    );
  });

  test("shows markup as text, and falls back for art that it does not have", async () => {
    const page = await open();
    const name = `<img src="x"><b>${"Wolf".repeat(40)}</b>`;
    const odd = card({ name, text: name, deck: name, art: "constructor" });
    await set(page, { view: view() });
    const emptyBox = await slot(page, "1A-FR").boundingBox();
    await set(page, {
      view: view(
        {
          scanned: { card: odd, waiting: false },
          alerts: [name],
          sides: [side({ prompt: name }), side()],
          dialog: dialog({ title: name, actions: [{ label: name, touch: "done" }] }),
        },
        { "1A-FR": { creature: creature(odd) }, "1B-FR": { creature: creature() } },
      ),
    });
    await slot(page, "1B-FR").locator(".picture .icon path").waitFor();

    expect(await page.locator(".scanned .name").textContent()).toBe(name);
    expect(await page.locator("img").count()).toBe(0);
    expect(await slot(page, "1A-FR").locator(".picture .glyph").count()).toBe(1);
    await set(page, { view: view({}, { "1A-FR": { creature: creature(odd) } }) });
    expect(await slot(page, "1A-FR").boundingBox()).toEqual(emptyBox);
  });

  test("sends the name of a slot, of a targetable camp, and of a button, even during a cue", async () => {
    const page = await open();
    const camps = { ...view().camps, "2B": { targetable: true, power: 0 } };
    const sides = [side({ buttons: [{ label: "Take back", touch: "undo" }] }), side()] as const;
    await set(page, { view: view() });
    await stopTime(page);
    await set(page, { view: view({ camps, sides, cues: [effect("damage")] }) });
    for (const target of [slot(page, "2A-FR"), slot(page, "2B-BL"), button(page, "Camp 2B"), button(page, "Take back")])
      await target.click();
    expect(await page.locator(".cue").count()).toBe(1);

    await set(page, {
      view: view({ dialog: dialog({ groups: [{ buttons: [{ label: "Wolf", touch: "pick:3" }] }] }) }),
    });
    await button(page, "Wolf").click();
    expect(await touches(page)).toEqual(["2A-FR", "2B", "2B", "undo", "pick:3"]);
  });

  test("keeps a button's size while it is pressed, so that a press at its very edge counts", async () => {
    const page = await open();
    await set(page, { view: view({ sides: [side({ buttons: [{ label: "Take back", touch: "undo" }] }), side()] }) });
    // Stopped time keeps the press short, however slow the computer is.
    await stopTime(page);
    const target = button(page, "Take back");
    const atRest = (await target.boundingBox())!;

    await page.mouse.move(atRest.x + 1, atRest.y + atRest.height / 2);
    await page.mouse.down();
    const pressed = await target.boundingBox();
    await page.mouse.up();

    expect({ box: pressed, sent: await touches(page) }).toEqual({ box: atRest, sent: ["undo"] });
  });

  test("opens the set-up on a long press, which is not also a touch, and from the keyboard", async () => {
    const page = await open();
    await set(page, { view: view() });
    await slot(page, "1B-FL").hover();
    await page.mouse.down();
    await touchSent(page);
    await page.mouse.up();
    expect(await touches(page)).toEqual([OPEN_SETUP]);

    await button(page, "Set-up").press("Enter");
    await slot(page, "1B-FL").click();
    expect(await touches(page)).toEqual([OPEN_SETUP, "1B-FL"]);
  });

  test("passes axe in a match, and has one stop for Tab on its board, at the target", async () => {
    const page = await open({ reducedMotion: "reduce" });
    const slots = {
      "1A-FR": { creature: creature(), turned: true },
      "2B-FL": { creature: creature(), invitation: "target", incomingDamage: 2 },
    } as const;
    await set(page, { view: view({ scanned: { card: card(), waiting: true } }, slots) });
    expect(await axeProblems(page)).toEqual([]);

    for (const key of ["Tab", "Enter", "ArrowLeft", "Enter"]) await page.keyboard.press(key);
    expect(await touches(page)).toEqual(["2B-FL", "2B-FR"]);
    expect(await page.locator('[data-slot][tabindex="0"]').count()).toBe(1);
  });

  test("gives each verb its own animation and its own sound", async () => {
    const page = await open();
    const played = [];
    for (const verb of VERBS) played.push(await play(page, effect(verb)));

    expect(played.map(({ cue }) => cue)).toEqual(VERBS);
    expect(played.map(({ words }) => words)).toEqual(VERBS.map(() => hit.label));
    for (const aspect of ["animations", "notes"] as const)
      expect(new Set(played.map((each) => each[aspect].join()).filter(Boolean)).size).toBe(VERBS.length);
  });

  test("shows the last clash before the victory", async () => {
    const page = await open();
    const hits = [
      { ...hit, destroyed: true },
      { target: 2, amount: 5, destroyed: false },
    ] as const;
    const cues: Cue[] = [
      { id: 1, type: "clash", player: 1, lane: "A", attackers: [{ slot: "1A-FR", card: card() }], hits },
      { id: 2, type: "won", player: 1 },
    ];
    await set(page, { view: view() });
    const { words, animations } = await set(page, { view: view({ phase: "over", winner: 1, cues }) });

    expect(words).toMatch(/Rat.*−2.*−5.*Marsh Wolf/);
    expect(animations).toEqual(expect.arrayContaining(["charge", "shatter"]));
    expect(animations).not.toContain("proclaim");
    await page.getByRole("heading", { name: "Victory" }).waitFor();
  });

  test("plays each cue once, none from the first view, and starts again with the station", async () => {
    const page = await open();
    const notesOf = async (...ids: number[]) =>
      (await set(page, { view: view({ cues: ids.map((id) => ({ id, type: "undone", player: 1 })) }) })).notes.length;
    expect(await notesOf(7, 8)).toBe(0);
    expect(await notesOf(7, 8, 9)).toBe(1);
    expect(await notesOf(8, 9)).toBe(0);
    expect(await notesOf(1)).toBe(1);
  });

  test("is silent if the host or its own toggle says so, and remembers the toggle", async () => {
    const page = await open();
    const sounds = async () => (await play(page, effect("heal"))).notes.length > 0;
    await set(page, { muted: true });
    expect(await sounds()).toBe(false);
    await set(page, { muted: false });
    expect(await sounds()).toBe(true);
    await button(page, "Mute").click();
    expect(await sounds()).toBe(false);
    await load(page);
    expect(await sounds()).toBe(false);
  });

  test("keeps still when the system asks, until its toggle says otherwise, even with storage forbidden", async () => {
    const page = await open({ reducedMotion: "reduce" }, () => {
      Object.defineProperty(window, "localStorage", {
        get() {
          throw new DOMException("Forbidden", "SecurityError");
        },
      });
    });
    expect(await play(page, effect("damage"))).toMatchObject({ words: "−2", animations: [] });
    await button(page, "Reduce motion").click();
    expect((await play(page, effect("damage"))).animations).toContain("explode");
  });
});

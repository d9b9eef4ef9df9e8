// The desktop simulator's screen, with no SDK: a scene is plain data.
import { describe, expect, test } from "@jest/globals";
import type { Build } from "../../hosts/bench/extension/build.js";
import type { BenchExtension } from "../../hosts/bench/extension/extension.js";
import type { Panel } from "../../hosts/bench/extension/panel.js";
import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { Session } from "../../hosts/bench/session/session.js";
import balloon from "../../hosts/games/balloon/simulator/index.js";
import { BUILDS } from "../../hosts/games/builds.js";
import { contains, SCREEN, type Box } from "../../hosts/simulator/box.js";
import { DefaultTable } from "../../hosts/simulator/default-table.js";
import { Scene, type Hotspot } from "../../hosts/simulator/scene.js";
import type { Table } from "../../hosts/simulator/simulator-game.js";
import { buildOf, LARGEST_MIXES, mixOf, someMixes } from "../mixes/mixes.js";
import { PEDESTALS } from "../support/pedestals.js";

const MIN_HOTSPOT = 18;
/** The buttons that change what else is on the screen. */
const TURNERS = /^(>|RFID cards|Punched cards|IR sensors|Buttons|Keys \d)$/;

const holds = (outer: Box, { x, y, width, height }: Box) =>
  x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
const overlap = (a: Box, b: Box) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** A simulator, and a person at it who finds things by their words. */
class Desk {
  readonly session: Session;
  readonly table: Table;

  constructor(build: Build, makeTable = (session: Session): Table => new DefaultTable(session)) {
    this.session = new Session(build, { seed: 1 });
    this.table = makeTable(this.session);
    this.wait(1000);
  }

  get scene() {
    const scene = new Scene();
    this.table.draw(scene);
    return scene;
  }

  get words() {
    return this.scene.shapes.flatMap(({ text }) => text ?? []);
  }

  get counts() {
    return this.session.bench.snapshot().counts as Record<string, number>;
  }

  wait(ms: number) {
    for (let waited = 0; waited < ms; waited += 50) {
      this.session.advance(50);
      this.table.update();
    }
  }

  /** What a click on these words would hit. */
  hotspot(words: string, scene = this.scene) {
    const places = scene.shapes.filter(({ text }) => text === words);
    return places.flatMap(({ x, y, width, height }) => scene.hotspotAt(x + width / 2, y + height / 2) ?? [])[0];
  }

  /** Each screen that the tabs and the pagers lead to. */
  *screens() {
    const tabs = this.words.filter((words) => TURNERS.test(words) && words !== ">" && this.hotspot(words));
    for (const tab of tabs.length > 0 ? tabs : [undefined]) {
      if (tab) this.hotspot(tab).onPress();
      yield this.scene;
      for (let turns = 0; turns < 5 && this.hotspot(">"); turns++) {
        const { scene } = this;
        for (const { x, y } of scene.shapes.filter(({ text }) => text === ">")) scene.hotspotAt(x, y)!.onPress();
        yield this.scene;
      }
    }
  }

  /** Turns to a screen that has these words, and returns their hotspot. */
  find(what: string) {
    for (const scene of this.screens()) if (this.hotspot(what, scene)) return this.hotspot(what, scene);
    throw new Error(`"${what}" cannot be reached`);
  }

  click(hotspot: Hotspot, heldMs = 0) {
    hotspot.onPress();
    this.wait(heldMs);
    hotspot.onRelease?.();
    this.wait(1500);
  }
}

function expectTidy(desk: Desk) {
  for (const { shapes, hotspots } of desk.screens()) {
    const areas = hotspots.map(({ area }) => area);
    expect(shapes.filter((shape) => !holds(SCREEN, shape) || shape.width < 0 || shape.height < 0)).toEqual([]);
    expect(areas.filter(({ width, height }) => width < MIN_HOTSPOT || height < MIN_HOTSPOT)).toEqual([]);
    expect(areas.filter((area) => areas.some((other) => other !== area && overlap(area, other)))).toEqual([]);
    const lines = shapes.filter(({ text }) => text);
    expect(lines.filter((line) => lines.some((other) => other !== line && overlap(line, other)))).toEqual([]);
  }
}

describe.each([...LARGEST_MIXES, mixOf([])!, ...someMixes(24, 1)])("$label", (mix) => {
  const has = (part: string) => (mix.parts as string[]).includes(part);

  test("is all on the screen, with nothing on top of anything else", () => {
    expectTidy(new Desk(buildOf(mix)));
  });

  test("has a control for each input, which the firmware notices", () => {
    const desk = new Desk(buildOf(mix));
    if (has("reader")) {
      desk.click(desk.find("+ Blank"));
      const card = desk.scene.shapes.find(({ colour }) => colour === "#DCD8CC")!;
      desk.click(desk.scene.hotspots.find(({ area }) => contains(area, card.x, card.y))!);
    }
    if (has("slot")) desk.click(desk.find("Code 5"));
    if (has("grid")) {
      desk.find("47");
      desk.click(desk.hotspot("7"));
    }
    if (has("button")) desk.click(desk.find("Push"));

    const noticed = ["reader", "slot", "grid", "button"].filter((part) => desk.counts[part] > 0);
    expect(noticed).toEqual(["reader", "slot", "grid", "button"].filter(has));
  });
});

test("a card is left on the chosen reader, in place of any other, and a named button works a named output", () => {
  const desk = new Desk(PEDESTALS);
  const clickCard = () => {
    const card = desk.scene.shapes.findLast(({ colour }) => colour === "#DCD8CC")!;
    desk.click(desk.scene.hotspotAt(card.x, card.y)!);
  };
  desk.click(desk.find("+ Blank"));
  desk.click(desk.find("south"));
  clickCard();
  expect(desk.session.bench.snapshot().on).toMatchObject({ north: "", south: expect.stringMatching(/^\w{8}$/) });
  desk.click(desk.find("light"));
  expect(desk.words).toContain("On: lamp");
  expectTidy(desk);

  desk.click(desk.find("+ Blank"));
  desk.click(desk.find("south"));
  clickCard();
  expect(desk.session.bench.snapshot()).toMatchObject({ arrivals: 2, departures: 1 });
});

test("the power switch works both ways", () => {
  const desk = new Desk(buildOf(LARGEST_MIXES[0]));
  desk.click(desk.find("Switch off"));
  expect(desk.words).toContain("The machine is switched off.");
  expectTidy(desk);
  desk.click(desk.find("Switch on"));
  expect(desk.session.bench.powered).toBe(true);
});

test("a button stays down until the mouse lets go of it", () => {
  const desk = new Desk(buildOf(mixOf(["button"])!));
  const push = desk.find("Push");
  push.onPress();
  desk.wait(4000);
  expect(desk.words).toContain("Down");
  push.onRelease!();
  desk.wait(50);
  expect(desk.words).toContain("Up");
});

test("the buzzer's tone reaches the table", () => {
  const desk = new Desk(buildOf(mixOf(["button", "buzzer"])!));
  desk.click(desk.find("Push"));
  expect(desk.table.tone!().hz).toBeCloseTo(440, -1);
});

test("a hundred RFID cards each have a place", () => {
  const desk = new Desk(buildOf(mixOf(["reader"])!));
  const before = desk.scene.hotspots.length;
  const add = desk.find("+ Blank");
  for (let count = 0; count < 100; count++) add.onPress();
  expect(desk.scene.hotspots).toHaveLength(before + 100);
  expectTidy(desk);
});

describe("with more panels than fit at once", () => {
  const control = (label: string) => ({ label, line: "console poke" });
  const small = [1, 2, 3, 4].map((n): Panel => ({
    title: `Lamp ${n}`,
    status: "A status that is much too long for a small panel to hold",
    level: n / 2,
    controls: [control(`On ${n}`), control(`Off ${n}`)],
  }));
  const large = [1, 2].map((n): Panel => ({
    title: `Keys ${n}`,
    status: "",
    controls: Array.from({ length: 10 }, (_, key) => control(`${n}-${key}`)),
  }));
  const crowded = () => {
    const build = buildOf(LARGEST_MIXES[0]);
    const extensions = [...small, ...large].map((panel): BenchExtension => ({ panel: () => panel }));
    return new Desk({ ...build, used: [...build.used, ...extensions] });
  };

  test("the screen is still tidy", () => expectTidy(crowded()));

  test("every control can be reached, and performs its line", () => {
    const desk = crowded();
    const labels = [...small, ...large].flatMap(({ controls }) => controls!.map(({ label }) => label));
    for (const label of labels) desk.find(label).onPress();
    desk.wait(100);
    expect(desk.counts.console).toBe(labels.length);
  });
});

test("a long prompt is shown whole, two lines at a time", () => {
  const words = Array.from({ length: 30 }, (_, index) => `word${index}`);
  const build = buildOf(mixOf([])!);
  const machine = { snapshot: () => ({}), tableView: () => ({ prompt: words.join(" "), finished: false }) };
  const desk = new Desk({ ...build, game: { ...build.game, create: () => machine } });
  const seen = new Set<string>();
  for (let seconds = 0; seconds < 12; seconds++) {
    for (const word of desk.words.join(" ").split(" ")) seen.add(word);
    desk.wait(1000);
  }
  expect([...seen]).toEqual(expect.arrayContaining(words));
});

describe("a game that deals punched cards", () => {
  const shipped = BUILDS.find(({ game }) => game.name === "balloon")!;
  const { pinMap } = LARGEST_MIXES.find(({ parts }) => parts.includes("slot"))!;
  const game = { ...shipped.game, parts: [...shipped.game.parts, "reader", "leds"] as const };

  test.each([
    ["on its own table", () => new Desk(shipped, balloon().table)],
    ["on a default table that has tabs and a strip", () => new Desk(makeBuild({ game, pinMap }))],
  ])("seats five, and takes a card from the hand, %s", (_where, open) => {
    const desk = open();
    desk.click(desk.find("Player 5"));
    desk.wait(2000);
    expect(desk.words).toEqual(expect.arrayContaining(["1: Person", "5: Bot"]));
    expectTidy(desk);

    const dealt = game.punchedCards!.filter(({ count }) => count > 0).map(({ name }) => name);
    desk.find("1: Person");
    desk.click(desk.hotspot(desk.words.find((words) => dealt.includes(words))!));
    expect(desk.session.bench.tableView()!.punched!.cardsPlayed).toBeGreaterThan(0);
  });
});

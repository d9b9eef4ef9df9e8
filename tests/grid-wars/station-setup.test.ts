import { describe, expect, test } from "@jest/globals";
import { SLOTS } from "../../games/grid-wars/rules/board.js";
import { Box, creature, WIRING } from "./station-support.js";

const stickersOf = (box: Box) => Object.fromEntries(box.restart().station.stickers);

describe("stickers", () => {
  test.each(["__proto__", "constructor", "cancel"])("are enrolled for a card, even one called %s", (name) => {
    const box = new Box();
    box.station.addCard(creature(name, 1, 1));
    box.touch("setup", "enrol-card", `card:${name}`).scanUid("0A0B0C0D").press(3);
    box.press().scanUid("0a0b0c0d").put("1A-FR");
    expect(stickersOf(box)).toEqual({ "0a0b0c0d": name });
    expect(box.shown.slots["1A-FR"]?.name).toBe(name);
  });

  test("are enrolled for a whole deck, where a second scan of one card does not count", () => {
    const cards = ["Ant", "Bee", "Cat"].map((name) => ({
      ...creature(name, 1, 1),
      deck: name < "C" ? "Bugs" : "Pets",
    }));
    const box = new Box({ cards }).touch("setup", "enrol-deck", "deck:Bugs").scanUid("01").scanUid("01");
    expect(box.view.dialog).toMatchObject({ title: "Card 2 of 4", text: expect.stringContaining("scanned already") });
    box.scanUid("02").touch("previous", "skip").scanUid("02");
    expect(box.view.dialog?.text).toContain("was Ant, and is now Bee");
    box.scanUid("03").scanUid("04");
    expect(stickersOf(box)).toEqual({ "01": "Ant", "02": "Bee", "03": "Bee" });
  });

  test("a lost card's is forgotten when it is replaced", () => {
    const box = new Box();
    for (const [uid, name] of Object.entries({ a1: "Rat", a2: "Rat", a3: "Wolf" })) box.station.enrol(uid, name);
    box.touch("setup", "replace-card", "card:Rat", "save").scanUid("a1").scanUid("a3").scanUid("a4").touch("save");
    expect(stickersOf(box)).toEqual({ a1: "Rat", a3: "Wolf", a4: "Rat" });
    expect(() => box.station.enrol("xyz", "Rat")).toThrow("not a UID");
  });
});

describe("the board", () => {
  test("slots are learnt, whether the cards are moved on or left lying", () => {
    const box = new Box({ learnt: false }).touch("setup", "learn-slots").turn("1A-FR");
    expect(box.view.dialog?.text).toContain("More than one sensor");
    box.take("1A-FR").put("2C-BL").turn("2C-BL").touch("previous").take("2C-BL");
    SLOTS.forEach((slot, index) => {
      expect(box.view.dialog?.slot).toBe(slot);
      box.put(slot).turn(slot);
      if (index % 2) box.take(slot);
    });
    expect(JSON.parse(box.store.texts.settings)).toMatchObject({ slotMap: WIRING, touchSlots: [] });
  });

  test("a slot that cannot be learnt is left to touch", () => {
    const box = new Box({ learnt: false }).touch("setup", "learn-slots").put("1A-FR").touch("skip");
    for (const slot of SLOTS.slice(1)) box.put(slot).turn(slot).take(slot);
    expect(box.restart().view).toMatchObject({ alerts: [], slots: { "1A-FR": { byTouch: true } } });
    expect(box.press().scan("Rat").put("1A-FL").shown.slots).toHaveProperty("1A-FL");
    expect(() => box.station.setSlotMap({ ...WIRING, "1A-FR": WIRING["1A-FL"] })).toThrow("each sensor");
  });

  test("the sensors are watched only while they are shown, and recalibrated after a confirmation", () => {
    const box = new Box()
      .touch("setup", "sensors")
      .put("1B-FR")
      .report({ levels: Array(48).fill(70) });
    const sensor = box.view.dialog?.sensors?.[WIRING["1B-FR"].presence];
    expect(sensor).toEqual({ level: 70, covered: true, failed: false, label: "1B-FR" });
    box.report({ connected: false }).report({ connected: true });
    box.touch("calibrate", "cancel", "calibrate", "confirm", "cancel");
    expect(box.requests).toEqual(["watch", "watch", "calibrate", "unwatch"]);
  });
});

test("house rules are stored, and apply from the next match", () => {
  const box = new Box().press().touch("setup", "house-rules", "quick", "cap:3", "health:-1");
  const selected = box.view.dialog?.groups.flatMap(({ buttons }) => buttons.filter((button) => button.selected));
  expect(selected?.map(({ label }) => label)).toEqual(["10", "3"]);
  expect(box.restart().shown.health).toEqual([20, 20]);
  expect(box.touch("concede", "confirm").press(31).shown).toMatchObject({ health: [10, 10], mana: 3 });
});

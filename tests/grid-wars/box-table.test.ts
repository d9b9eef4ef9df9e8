import { describe, expect, test } from "@jest/globals";
import { SLOTS } from "../../games/grid-wars/rules/board.js";
import { BOX_WIRING } from "../../hosts/bench/parts/grid/box.js";
import { computerOf } from "../../hosts/bench/parts/link/extension.js";
import { spareNames } from "../../hosts/games/grid-wars/bench/copies.js";
import { BoxView } from "../../hosts/games/grid-wars/simulator/box-view.js";
import { Scene } from "../../hosts/simulator/scene.js";
import { GridTable } from "../support/grid-wars.js";
import { Players, SMALL_SET } from "./players.js";
import { creature } from "./station-support.js";

const inMatch = () => new Players().press();

describe("the card that is laid", () => {
  test.each([0, 20, 100, 260, 600])("is the last one chosen, when the clicks are %i ms apart", (ms) => {
    const players = inMatch().scan("Wolf", ms).scan("Archer", ms).scan("Rat", ms).click("1A-FR", 1500);
    expect(players.creatures).toEqual({ "1A-FR": "Rat" });
    expect(players.box).toEqual(players.creatures);
    expect(players.hand()).toContain("Wolf");
  });

  test("stays laid when the next is chosen at once", () => {
    const players = inMatch().scan("Wolf", 0).click("1A-FR", 0).scan("Rat", 0).click("1B-FR", 2000);
    expect(players.creatures).toEqual({ "1A-FR": "Wolf", "1B-FR": "Rat" });
    expect(players.box).toEqual(players.creatures);
  });

  test("is none, if the last one chosen was refused", () => {
    const players = inMatch().scan("Wolf").scan("Giant").click("1A-FR");
    expect(players.prompt).toMatch(/^Not enough mana: Giant/);
    expect(players.box).toEqual({});
  });

  test("is none, after Cancel", () => {
    expect(inMatch().scan("Wolf").touch("cancel").click("1A-FR").box).toEqual({});
  });

  test("goes in one slot, when two are clicked", () => {
    expect(inMatch().scan("Wolf").click("1A-FR", 0).click("1B-FR").box).toEqual({ "1A-FR": "Wolf" });
  });

  test("takes the place of a spell that was waiting for its target", () => {
    const players = inMatch().scan("Wolf").click("1A-FR").scan("Drums").scan("Rat").click("1B-FR");
    expect(players.creatures).toEqual({ "1A-FR": "Wolf", "1B-FR": "Rat" });
    expect(players.hand()).toContain("Drums");
  });

  test("is not changed once it lies there, waiting for its target", () => {
    const players = inMatch().scan("Archer").click("1A-FR").scan("Rat").click("1B-FR");
    expect(players.prompt).toMatch(/^Finish or cancel the waiting card first/);
    expect(players.box).toEqual({ "1A-FR": "Archer" });
  });

  test("is the one that was picked on the screen, when the reader has failed", () => {
    const players = inMatch();
    players.session.perform("fault reader-dead ms=60000");
    players.wait(3000).touch("pick", "card:Rat").click("1A-FR");
    expect(players.box).toEqual({ "1A-FR": "Rat" });
    expect(players.hand()).not.toContain("Rat");
  });

  test("comes back when it was taken off by mistake", () => {
    const players = inMatch().scan("Wolf").click("1A-FR");
    players.table.take("1A-FR");
    expect(players.wait().click("1A-FR").table.cardIn("1A-FR")!.paper.name).toBe("Wolf");
  });
});

describe("the big button", () => {
  test.each([0, 120, 240, 360])("passes one phase for two clicks that are %i ms apart", (ms) => {
    expect(inMatch().press(ms).press().view.phase).toBe("attack");
  });

  test("passes two phases for two clicks that are half a second apart", () => {
    expect(inMatch().press(500).press().view.phase).toBe("defense");
  });

  test("starts a match with a double click, and no more", () => {
    expect(new Players().press(160).press().view.phase).toBe("placement");
  });

  test("takes a double click as one after the station has restarted", () => {
    const players = inMatch();
    players.session.perform("power-cycle");
    expect(players.press(160).press().view.phase).toBe("attack");
  });

  const QUICK_PRESS = ["button down", "wait 50", "button up", "wait 50"];

  test("counts each of a program's presses, however quick", () => {
    expect(new GridTable().do("press", ...QUICK_PRESS, ...QUICK_PRESS).phase).toBe("defense");
  });

  test("counts two slow presses that a noisy link delivers together", () => {
    const delayed = ["fault link-noise percent=100 ms=900", ...QUICK_PRESS, "wait 500", ...QUICK_PRESS, "wait 1000"];
    expect(new GridTable().do("screen people", "press", ...delayed).phase).toBe("defense");
  });
});

describe("a hand", () => {
  test("is hidden at the start of each turn, until its player asks", () => {
    const players = inMatch();
    const { dealer } = players.table;
    expect(dealer.isHandHidden).toBe(true);
    dealer.showHand();
    expect(players.press().press().table.dealer.isHandHidden).toBe(false);
    expect(players.press().table.dealer.isHandHidden).toBe(true);
  });

  test("is hidden again in the first turn of the next match", () => {
    const players = inMatch();
    players.table.dealer.showHand();
    players.table.concede();
    expect(players.wait().press().table.dealer.isHandHidden).toBe(true);
  });

  test("is hidden in the desktop simulator too", () => {
    const view = new BoxView(inMatch().session, SMALL_SET);
    const draw = () => {
      const scene = new Scene();
      view.draw(scene);
      return scene;
    };
    const words = () => draw().shapes.map(({ text }) => text);
    expect(words()).not.toContain("0: Wolf 3/2");
    const cover = draw().shapes.find(({ text }) => text === "Show player 1's hand")!;
    draw()
      .hotspotAt(cover.x + 1, cover.y + 1)!
      .onPress();
    expect(words()).toContain("0: Wolf 3/2");
  });

  test("is never hidden from the one person who plays the bot", () => {
    expect(new Players().touch("solo").table.dealer.isHandHidden).toBe(false);
  });
});

describe("the set-up", () => {
  const spareCards = ({ table }: Players) => table.dealer.spares.map(({ card }) => card?.name ?? "blank");

  test("enrols a spare, which then shows its card and can be played", () => {
    const players = new Players().touch("setup", "enrol-card", "card:Rat").scan("Spare 2");
    expect(spareCards(players)).toEqual(["blank", "Rat", "blank", "blank"]);
    players.touch("cancel", "cancel", "cancel").press().scan("Spare 2").click("1A-FR");
    expect(players.box).toEqual({ "1A-FR": "Rat" });
  });

  test("replaces a lost card with a spare, which is dealt in its place", () => {
    const players = new Players().touch("setup", "replace-card", "card:Wolf").scan("Spare 1");
    players.touch("save", "cancel", "cancel").press();
    expect(players.hand().sort()).toEqual(["Archer", "Drums", "Giant", "Rat", "Spare 1"]);
  });

  test("learns every slot from blank cards", () => {
    const players = new Players().touch("setup", "learn-slots");
    for (const slot of SLOTS) players.click(slot, 300).click(slot, 300);
    expect(players.view.dialog!.title).toBe("The slots are learnt");
    expect(JSON.parse(computerOf(players.session.bench).files.get("settings")!).slotMap).toEqual(BOX_WIRING);
  });

  test("shows a blank card on its sensors, as it is laid, turned and taken", () => {
    const players = new Players().touch("setup", "sensors");
    const coveredAfterClick = () =>
      players.click("2B-FL").view.dialog!.sensors!.filter(({ covered }) => covered).length;
    const covered = { laid: coveredAfterClick(), turned: coveredAfterClick(), taken: coveredAfterClick() };
    expect(covered).toEqual({ laid: 1, turned: 2, taken: 0 });
  });

  test("has spares whose names are not those of the set's cards", () => {
    expect(spareNames([creature("Spare", 1, 1)])).toEqual(["Spare 1", "Spare 5", "Spare 6", "Spare 7"]);
  });
});

import { describe, expect, test } from "@jest/globals";
import { rigOf } from "../../hosts/games/grid-wars/bench/index.js";
import { computerOf } from "../../hosts/bench/parts/link/extension.js";
import { PLAYERS, slotsOf } from "../../games/grid-wars/rules/board.js";
import type { Card } from "../../games/grid-wars/rules/card.js";
import { BoxTable } from "../../hosts/games/grid-wars/bench/box-table.js";
import { cardSetLines } from "../../hosts/games/grid-wars/bench/set-lines.js";
import { Scenario } from "../../hosts/bench/scenario/scenario.js";
import { Session } from "../../hosts/bench/session/session.js";
import { GRID_WARS, GridTable } from "../support/grid-wars.js";
import { Box, creature, MemoryStore, starterSet } from "./station-support.js";

const OGRES = [
  "creature squire cost=0 attack=1 health=1 deck=Mine",
  "creature ogre cost=1 attack=2 health=5 count=9 deck=Theirs",
];

function benchWith(...lines: string[]) {
  const table = new GridTable();
  table.do(...OGRES, ...lines);
  return table;
}

/** Ends just after the person has passed their first turn. */
const inBotsTurn = () => benchWith("touch solo", "press", "press", "press");
const viewOf = (table: GridTable) => table.rig!.view!;
const botsSlots = (table: GridTable) => slotsOf(2).filter((slot) => viewOf(table).slots[slot].creature);

/** A station alone, for whole matches, which take the bench too long. */
class TimedBox extends Box {
  nowMs = 0;

  wait(ms: number) {
    for (const end = this.nowMs + ms; this.nowMs < end;) this.station.tick((this.nowMs += 100));
    return this;
  }
}

describe("solo play", () => {
  test("the bot plays the second deck a move at a time, with no real cards, and passes the turn", () => {
    const table = inBotsTurn();
    expect(table.do("wait 1000")).toMatchObject({ player: 2, slots: {} });
    expect(viewOf(table).sides[1]).toMatchObject({ bot: true, prompt: "The bot plays ogre.", buttons: [] });
    expect(slotsOf(2).filter((slot) => viewOf(table).slots[slot].invitation)).toEqual([]);
    expect(table.do("wait 8000")).toMatchObject({ player: 1, phase: "placement" });
    expect(botsSlots(table)).toHaveLength(1);
    expect(viewOf(table).sides[1].prompt).toBe("The bot holds 5 cards.");
    expect(table.do("press", "press", "press", "wait 12000")).toMatchObject({ player: 1, health: [18, 20] });
  });

  test("a real card in the bot's slot is a stray, even under its creature", () => {
    const table = inBotsTurn();
    table.do("wait 9000");
    const [slot] = botsSlots(table);
    const refused = table.do(`put ${slot}`, "press");
    expect(refused).toMatchObject({ phase: "placement", prompt: expect.stringContaining(`the card from ${slot}`) });
    expect(table.do(`take ${slot}`, "press").phase).toBe("attack");
  });

  test("nothing acts for the bot, and the person can concede in its turn", () => {
    const box = new TimedBox({ cards: [creature("Rat", 1, 1)] });
    box.touch("setup", "touch-slots", "slot:2B-FR", "cancel", "cancel", "solo").press(3);
    for (const ms of [0, 1700, 1700]) {
      const before = box.wait(ms).station.match;
      box.press().scan("Rat").put("2C-BL").take("2C-BL").touch("undo", "cancel", "2B-FR", "2B", "solo");
      expect(box.station.match).toBe(before);
      expect(box.press().shown).toMatchObject({ player: 2, prompt: "It is the bot's turn." });
    }
    const before = box.touch("concede").station.match;
    expect(box.wait(10_000).station.match).toBe(before);
    expect(box.view.dialog).toMatchObject({ facing: 1, text: "Player 1 gives up, and the bot wins." });
    expect(box.touch("confirm").shown.winner).toBe(2);
    expect(box.view.sides[0].buttons).toEqual([{ label: "Play the bot", touch: "solo" }]);
    expect(box.press().view.sides).toMatchObject([{ bot: false }, { bot: false }]);
  });

  test("it starts only on an empty board", () => {
    const table = benchWith("put 1A-FR");
    expect(table.do("touch solo")).toMatchObject({ phase: "idle", prompt: expect.stringContaining("Take every card") });
  });

  test("a power cut in the bot's turn resumes it", () => {
    const table = inBotsTurn();
    expect(table.do("wait 1000", "power-cycle", "wait 9000")).toMatchObject({ player: 1, phase: "placement" });
    expect(botsSlots(table)).toHaveLength(1);
    expect(table.alerts).toBe("");
  });

  test("power cuts, and a change of set, leave the bot's whole match the same", () => {
    const play = (between: (box: TimedBox) => unknown) => {
      const box = new TimedBox({ cards: starterSet() }).wait(700).touch("solo");
      for (let round = 0; round < 200 && !box.shown.winner; round++) {
        if (box.shown.player === 1) box.press(3);
        between(box.wait(4000));
      }
      expect(box.shown.winner).toBe(2);
      return box.store.texts.match;
    };
    expect(play((box) => ((box.cards = []), box.restart()))).toBe(play(() => undefined));
  });

  test("each match has a new deal, and starting one keeps the last hub event", () => {
    const box = new TimedBox({ cards: starterSet() });
    const deal = () => JSON.parse(box.wait(300).touch("solo").store.texts.match).bots[0].deck;
    const first = deal();
    box.send("hold").send("hold");
    expect(deal()).not.toEqual(first);
    expect(box.restart().station.lastEventId).toBe("e2");
  });

  test("a journal with a damaged bot raises an alert", () => {
    const { match } = new Box().touch("solo").store.texts;
    const box = new Box({ store: new MemoryStore({ match: match.replace('"deck":[', '"deck":[7,') }) });
    expect(box.shown.phase).toBe("idle");
    expect(box.view.alerts).toHaveLength(1);
  });
});

describe("the demonstration", () => {
  test("starts after 30 s, and changes neither the snapshot nor the storage", () => {
    const table = benchWith();
    const [idle, files] = [table.do("wait 28000"), new Map(table.computer.files)];
    expect(viewOf(table).demonstration).toBeUndefined();
    expect(table.do("wait 18000")).toEqual(idle);
    expect(viewOf(table)).toMatchObject({ demonstration: true, sides: [{ bot: true }, { bot: true }] });
    expect(botsSlots(table)).toHaveLength(1);
    expect(table.computer.files).toEqual(files);
    expect(table.do("press")).toMatchObject({ phase: "placement", player: 1 });
    expect(viewOf(table).demonstration).toBeUndefined();
    expect(botsSlots(table)).toEqual([]);
  });

  test.each<[string, (box: Box) => unknown]>([
    ["a touch", (box) => box.touch("wake")],
    ["a scan", (box) => box.scanUid("0102")],
    ["a card", (box) => box.put("2A-FR").take("2A-FR")],
    ["a hold", (box) => box.send("hold")],
  ])("%s ends it, and the wait starts again", (_, act) => {
    const box = new TimedBox().wait(31_000);
    expect(box.view).toHaveProperty("demonstration", true);
    act(box);
    expect(box.wait(29_000).view.phase).toBe("idle");
    expect(box.wait(2000).view).toHaveProperty("demonstration", true);
  });

  test.each<[string, () => TimedBox]>([
    ["a card on the board", () => new TimedBox().put("1A-FR")],
    ["the set-up open", () => new TimedBox().touch("setup")],
    ["a match going on", () => new TimedBox().press()],
    ["no cards", () => new TimedBox({ cards: [] })],
  ])("does not start with %s", (_, make) => {
    expect(make().wait(130_000).view.demonstration).toBeUndefined();
  });

  test("offers the bot too", () => {
    const box = new TimedBox().wait(40_000);
    box.touch(box.view.sides[0].buttons[0].touch);
    expect(box.shown.phase).toBe("placement");
    expect(box.view.sides).toMatchObject([{ bot: false }, { bot: true }]);
  });

  test("waits longer on a result, which comes back afterwards", () => {
    const box = new TimedBox().press().touch("concede", "confirm");
    expect(box.wait(110_000).view.phase).toBe("over");
    expect(box.wait(20_000).view).toHaveProperty("demonstration", true);
    expect(box.touch("wake").view).toMatchObject({ phase: "over", winner: 2 });
  });

  test.each<[string, Card[]]>([
    ["is won", starterSet()],
    ["cannot be won", [creature("Wall", 0, 5)]],
  ])("deals again after a match that %s", (_, cards) => {
    const box = new TimedBox({ cards });
    const isBare = () => Object.values(box.wait(1000).view.slots).every((slot) => !slot.creature);
    const fresh = () => isBare() && box.view.sides.every(({ maxMana }) => maxMana <= 1);
    box.wait(90_000);
    while (!fresh() && box.nowMs < 1_000_000);
    expect({ dealtAgain: fresh() }).toEqual({ dealtAgain: true });
    expect(box.view).toHaveProperty("demonstration", true);
  });
});

describe("the virtual table", () => {
  function open(cards: Card[]) {
    const session = new Session(GRID_WARS, { seed: 1, prelude: cardSetLines(cards) });
    return { session, table: new BoxTable(session, cards) };
  }

  test("a set with no decks gives each player their own stickers, whatever its cards are called", () => {
    const { session, table } = open([creature("Wolf", 1, 1), creature("Wolf 2", 2, 2)]);
    session.perform("press");
    const copies = PLAYERS.flatMap((player) => table.handOf(player));
    expect(new Set(copies.map(({ name }) => name)).size).toBe(8);
    const { stickers } = rigOf(session.bench).station!;
    const enrolledAs = (name: string) => stickers.get(table.stickerOf({ name } as never));
    expect(copies.map(({ name }) => enrolledAs(name))).toEqual(copies.map(({ card }) => card.name));
  });

  test("the bot's hand is hidden, and a recording of its play replays", () => {
    const { session, table } = open(starterSet());
    for (const line of ["touch solo", "press", "press", "press"]) session.perform(line);
    expect(table.view!.player).toBe(2);
    expect(table.person).toBe(1);
    expect(table.handOf(2)).toEqual([]);
    session.advance(9000);
    const replay = new Scenario(session.scenario(), [GRID_WARS]);
    replay.run(() => undefined);
    expect(computerOf(replay.bench).files).toEqual(computerOf(session.bench).files);
  });
});

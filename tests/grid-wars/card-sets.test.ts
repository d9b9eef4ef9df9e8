import { describe, expect, test } from "@jest/globals";
import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { SLOTS } from "../../games/grid-wars/rules/board.js";
import { Session } from "../../hosts/bench/session/session.js";
import { SelfPlay } from "../../hosts/bench/session/self-play.js";
import { BoxTable } from "../../hosts/games/grid-wars/bench/box-table.js";
import { rigOf } from "../../hosts/games/grid-wars/bench/index.js";
import { playGridWars } from "../../hosts/games/grid-wars/bench/self-play.js";
import { cardSetLines, choiceOfSetsLines } from "../../hosts/games/grid-wars/bench/set-lines.js";
import { SHIPPED_SETS } from "../../hosts/games/grid-wars/bench/shipped-sets.js";
import { splitCsv } from "../../hosts/games/grid-wars/simulator/split-csv.js";
import { GRID_WARS } from "../support/grid-wars.js";
import { Box, creature, MemoryStore, shippedSet, starterSet } from "./station-support.js";

const chosen = (box: Box) =>
  box.view.choices!.flatMap(({ buttons }) => buttons.filter(({ selected }) => selected).map(({ label }) => label));

describe("catch-up, on the screen before a match", () => {
  test("is off, so a press starts a match by the standard rules", () => {
    const box = new Box();
    expect(box.view.choices).toMatchObject([
      { text: expect.stringContaining("Going first"), buttons: [{ label: "Catch-up", selected: false }] },
    ]);
    expect(box.press().station.match!.houseRules).toEqual({ startingHealth: 20, manaCap: null });
  });

  test("gives the second player more mana, once it is touched", () => {
    expect(new Box().touch("catch-up").press(4).view.sides[1].mana).toBe(2);
  });

  test("is not offered in a match, and is again after it", () => {
    const box = new Box().press().touch("catch-up");
    expect(box.view.choices).toEqual([]);
    box.touch("concede", "confirm");
    expect(box.view.choices).toMatchObject([{ buttons: [{ selected: false }] }]);
  });
});

describe("a station with two sets", () => {
  const sets = [
    { name: "farm", title: "Farm", summary: "Hens.", cards: [creature("Hen", 1, 1)] },
    { name: "wood", title: "Wood", summary: "Owls.", cards: [creature("Owl", 2, 2)] },
  ];
  const open = (store?: MemoryStore) => new Box({ cards: [], sets, store });

  test("starts with the first, and keeps a choice over a restart", () => {
    const box = open();
    expect(chosen(box)).toEqual(["Farm"]);
    expect(chosen(box.touch("set:wood").restart())).toEqual(["Wood"]);
  });

  test("gives the chosen set to the set-up and to the bot", () => {
    const box = open().touch("set:wood", "setup", "enrol-card");
    expect(box.view.dialog!.groups[0]!.buttons.map(({ touch }) => touch)).toEqual(["card:Owl"]);
    box.touch("cancel", "cancel", "solo");
    expect(box.store.texts.match).toMatch(/"bots".*"Owl"/);
    expect(box.store.texts.match).not.toContain("Hen");
  });

  test("says when the chosen set has no stickers", () => {
    const box = open();
    box.station.enrol("04aa", "Hen");
    expect(box.view.choices![0]!.text).toBe("Hens.");
    expect(box.touch("set:wood").view.choices![0]!.text).toBe("Owls. Enrol its decks in the set-up.");
  });

  test("keeps the other set's stickers, and they still play", () => {
    const box = open();
    box.station.enrol("04aa", "Hen");
    box.touch("set:wood").restart().press().scanUid("04aa");
    expect(box.view.scanned).toMatchObject({ card: { name: "Hen" }, waiting: true });
  });

  test("does not change its set in a match", () => {
    expect(open().press().touch("set:wood").station.cardSet!.name).toBe("farm");
  });

  test("keeps the choice through a run with a set of the user's own", () => {
    const { store } = open().touch("set:wood");
    new Box({ store }).touch("catch-up");
    expect(chosen(open(store))).toEqual(["Wood", "Catch-up"]);
  });

  test("falls back to the first if the stored one is gone", () => {
    const { store } = open().touch("set:wood");
    store.texts.settings = store.texts.settings!.replace("wood", "moor");
    expect(chosen(open(store))).toEqual(["Farm"]);
  });
});

describe("the virtual table with the shipped sets", () => {
  const both = choiceOfSetsLines(SHIPPED_SETS.map((set) => ({ ...set, cards: shippedSet(set.name) })));

  function open(saved?: string, prelude = both, cards?: ReturnType<typeof starterSet>) {
    const session = new Session(GRID_WARS, { seed: 1, saved, prelude });
    const table = new BoxTable(session, cards);
    const script = new SelfPlay(session, playGridWars(session, table));
    const playUntil = (isDone: () => unknown) => {
      for (let frames = 0; !isDone(); frames++) {
        if (frames > 20_000) throw new Error("it never happened");
        session.advance(50);
        table.update();
        script.update();
      }
    };
    const state = () => ({
      match: rigOf(session.bench).station!.match,
      hands: [table.handOf(1), table.handOf(2)],
      box: SLOTS.map((slot) => table.cardIn(slot)),
    });
    return { session, table, playUntil, state };
  }

  test("deals the chosen set's decks, whose match outlasts a reload, a power cut and an undo", () => {
    const first = open();
    first.table.touch("set:gale-and-hedge");
    const hasPlayedAbility = () => {
      const { match } = first.state();
      const isAtRest = match?.phase === "placement" && !match.waiting && match.earlier;
      return isAtRest && match.turn >= 4 && match.board.some((each) => each?.abilities);
    };
    first.playUntil(hasPlayedAbility);
    const before = first.state();
    expect(before.hands.map((hand) => [...new Set(hand.map(({ card }) => card.deck))])).toEqual([["Gale"], ["Hedge"]]);

    const second = open(first.session.saveIfChanged());
    expect(second.table.setName).toBe("gale-and-hedge");
    expect(second.state()).toEqual(before);
    second.session.perform("power-cycle");
    expect(second.state()).toEqual(before);
    second.table.touch("undo");
    expect(second.state().match).toEqual(before.match!.earlier);
    second.playUntil(() => second.state().match!.turn >= 7);
  });

  test("opens a match that was saved when the table had the starter set alone", () => {
    const alone = open(undefined, cardSetLines(starterSet()), starterSet());
    alone.playUntil(() => alone.state().match?.turn === 3);
    expect(open(alone.session.saveIfChanged()).state()).toEqual(alone.state());
  });
});

test.each(SHIPPED_SETS)("the desktop simulator splits $name as a CSV library does", ({ name }) => {
  const text = readFileSync(`games/grid-wars/${name}.csv`, "utf8");
  expect(splitCsv(text)).toEqual(Papa.parse(text.trim()).data);
});

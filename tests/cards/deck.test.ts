import { describe, expect, test } from "@jest/globals";
import { makeBuild } from "../../hosts/bench/parts/make-build.js";
import { CardTable } from "../../hosts/bench/parts/reader/card-table.js";
import { Session } from "../../hosts/bench/session/session.js";
import { PIN_MAPS } from "../../hardware/boards/index.js";
import type { Deck } from "../../modules/cards/deck.js";
import { fixtureLines } from "../support/fixtures.js";
import { range } from "../support/hex.js";
import { ANIMALS, listeningGame, Zoo } from "./support.js";

describe("the game is told", () => {
  test("of a card with its row, and of its leaving", () => {
    expect(new Zoo().hears('tap "polar bear"')).toEqual(["polar bear (10) on reader", "polar bear off reader"]);
  });

  test("of an unknown card, but not of its leaving", () => {
    expect(new Zoo().hears("tap a")).toEqual(["unknown on reader"]);
  });

  test("of a card that lay there at power-on, once it is ready", () => {
    const zoo = new Zoo();
    zoo.do("place owl", "wait 500");
    expect(zoo.hears("power-cycle")).toEqual(["ready", "owl (3) on reader"]);
  });

  test("whether a card lay there at power-on, or has just been played", () => {
    const flags: boolean[] = [];
    const create = ({ deck }) => void (deck.onCard = (_card, _reader, wasThereAtBoot) => flags.push(wasThereAtBoot));
    new Zoo(ANIMALS, { create }).do("place owl", "wait 500", "power-cycle", "lift owl", "wait 500", "tap owl");
    expect(flags).toEqual([false, true, false]);
  });

  test("that a card has left, even during an enrolment", () => {
    const zoo = new Zoo();
    zoo.do("place owl", "wait 500", "console enrol fox");
    expect(zoo.hears("lift owl", "wait 500")).toEqual(["owl off reader"]);
  });

  test("that it is ready, even with a dead reader", () => {
    expect(new Zoo().hears("fault reader-dead ms=60000", "power-cycle")).toEqual(["ready"]);
  });
});

test("cardOn gives the latest of the cards that are there", () => {
  const zoo = new Zoo();
  expect(zoo.do("place fox", "wait 500", "place owl", "wait 500").lying).toBe("owl");
  expect(zoo.do("lift owl", "wait 500").lying).toBe("fox");
  expect(zoo.ask("card")).toEqual([expect.stringMatching(/: fox$/)]);
  expect(zoo.do("lift fox", "wait 500").lying).toBe("none");
});

describe("with several readers", () => {
  const readers = { left: { select: 21, reset: 22 }, right: { select: 13, reset: 22 } };
  const pedestals = () =>
    new Zoo(
      ANIMALS,
      { parts: ["matrix"], named: { readers: ["left", "right"] } },
      { ...PIN_MAPS.concentration, reader: undefined, readers },
    );

  test("the game is told which one a card is on", () => {
    expect(pedestals().hears("place fox on left", "wait 500", "tap a on right", "lift fox", "wait 500")).toEqual([
      "fox (3) on left",
      "unknown on right",
      "fox off left",
    ]);
  });

  test("the cards that lay on them at power-on are all reported", () => {
    const heard = pedestals().hears("place fox on left", "place owl on right", "power-cycle");
    expect(heard.sort()).toEqual(["fox (3) on left", "owl (3) on right", "ready"]);
  });

  test("any of them enrols a card, for all of them", () => {
    const zoo = pedestals();
    zoo.do("console forget-cards", "tap a on left", "tap b on right", "tap c on left");
    expect(zoo.hears("tap b on left")).toEqual(["owl (3) on left", "owl off left"]);
  });
});

describe("the deck", () => {
  let deck: Deck;
  new Zoo(ANIMALS, { create: (parts) => void (deck = parts.deck) });

  test("shuffles into every order about as often", () => {
    const counts = new Map<string, number>();
    for (const order of range(1200).map(() => String(deck.shuffled().map(({ name }) => name)))) {
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }
    expect(counts.size).toBe(6);
    expect(Math.min(...counts.values())).toBeGreaterThan(160);
  });

  test("finds a row by name, and refuses a name that it lacks", () => {
    expect(deck.named("owl")).toBe(deck.cards[1]);
    expect(() => deck.named("hen")).toThrow('There is no card called "hen"');
    expect(() => deck.cardOn("left")).toThrow('There is no reader called "left"');
  });
});

test.each([
  [["fox", "Fox"], {}, 'The cards "fox" and "Fox" cannot be told apart'],
  [["costarring", "liquid"], {}, 'The cards "costarring" and "liquid" cannot be told apart'],
  [[], {}, "from 1 to 250 cards"],
  [ANIMALS, { parts: ["matrix"] }, 'needs "reader"'],
])("a definition with %j and %j is refused", (names, more, message) => {
  expect(() => listeningGame(names, more)).toThrow(message);
});

describe("a simulator's table", () => {
  const open = (names: string[], saved?: string) => {
    const { heard, sources } = listeningGame(names);
    return { heard, session: new Session(makeBuild({ ...sources, cardArt: { fox: "a fox" } }), { seed: 1, saved }) };
  };

  test("has the cards face up, in the spreadsheet's order, whatever they are called", () => {
    const { cards } = new CardTable(open(["hotel", "fox", "constructor"]).session);
    expect(cards.map(({ sort, face }) => [sort, face?.name, face?.art])).toEqual([
      ["deck", "hotel", undefined],
      ["deck", "fox", "a fox"],
      ["deck", "constructor", undefined],
    ]);
  });

  test("opens with its score, and with the rows that the spreadsheet has gained", () => {
    const { session } = open(ANIMALS);
    session.perform("tap fox");
    const later = open(["hen", "fox"], session.saveIfChanged());
    later.session.perform("tap hen");
    expect(later.session.bench.snapshot()).toMatchObject({ enrolling: "none", taps: 2 });
  });
});

test("flash of format 1 opens, with its cards and its number", () => {
  const zoo = new Zoo();
  expect(zoo.do(...fixtureLines("card-game-flash-1.txt"), "power-cycle").taps).toBe(2);
  expect(["a", "b", "c"].map((card) => zoo.nameOf(card))).toEqual(ANIMALS);
});

import { describe, expect, test } from "@jest/globals";
import { PLAYERS, SLOTS } from "../../games/grid-wars/rules/board.js";
import { SavedTableError } from "../../hosts/bench/session/saved-table.js";
import { SelfPlay } from "../../hosts/bench/session/self-play.js";
import { uidFor } from "../../hosts/games/grid-wars/bench/copies.js";
import { playGridWars } from "../../hosts/games/grid-wars/bench/self-play.js";
import { fixture } from "../support/fixtures.js";
import { outputOf } from "../support/scenarios.js";
import { Players, SMALL_SET } from "./players.js";
import { creature, starterSet } from "./station-support.js";

const wolfLaid = () => new Players().press().scan("Wolf").click("1A-FR");

function everything({ table, station }: Players) {
  const decks = PLAYERS.map((player) => table.dealer.deckOf(player));
  return { match: station.match, decks, hands: PLAYERS.map((player) => table.handOf(player)) };
}

describe("a reload", () => {
  test("goes on with the match, the decks and the hands, wherever it falls, and the match is won", () => {
    const cards = starterSet();
    let players = new Players({ cards }).touch("setup", "house-rules", "health:5", "cancel", "cancel");
    let reloads = 0;
    while (players.view.phase !== "over") {
      const selfPlay = new SelfPlay(players.session, playGridWars(players.session, players.table));
      // A different length each time, so that the reloads fall in every part of a move.
      for (let ms = 0; ms < 6000 + 370 * (reloads % 7); ms += 20) {
        players.wait(20);
        selfPlay.update();
      }
      const reloaded = players.reload();
      expect(everything(reloaded).match).toEqual(everything(players).match);
      expect(everything(reloaded).decks).toEqual(everything(players).decks);
      players = reloaded;
      expect(++reloads).toBeLessThan(60);
    }
    expect(reloads).toBeGreaterThan(4);
    expect(Math.min(...players.station.match!.health)).toBe(0);
  });

  test("keeps each card in its slot, turned or not, with nothing to put right", () => {
    const before = wolfLaid().scan("Rat").click("1B-BL").passTurn().passTurn().press().click("1A-FR");
    const after = before.reload().wait();
    expect(everything(after)).toEqual(everything(before));
    expect(after.box).toEqual({ "1A-FR": "Wolf", "1B-BL": "Rat" });
    expect(SLOTS.filter((slot) => after.view.slots[slot].turned)).toEqual(["1A-FR"]);
    expect(after.problems).toEqual([]);
  });

  test("keeps a scanned card waiting for its slot", () => {
    const players = new Players().press().scan("Wolf").reload().click("1A-FR");
    expect(players.creatures).toEqual({ "1A-FR": "Wolf" });
    expect(players.hand()).not.toContain("Wolf");
  });

  test("gives back a card that the sensors had not reported yet", () => {
    const players = new Players().press().scan("Wolf").click("1A-FR", 0).reload().wait();
    expect(players.hand()).toContain("Wolf");
    expect(players.problems).toEqual([]);
    expect(players.click("1A-FR").creatures).toEqual({ "1A-FR": "Wolf" });
  });

  test("keeps a laid creature waiting for its target", () => {
    const players = wolfLaid().scan("Archer").click("1A-FL").reload().touch("1A-FR");
    expect(players.view.slots["1A-FR"].creature!.health).toBe(1);
    expect(players.box).toEqual({ "1A-FR": "Wolf", "1A-FL": "Archer" });
  });

  test("keeps what can be undone", () => {
    const players = wolfLaid().reload().touch("undo").click("1A-FR");
    expect(players.hand()).toContain("Wolf");
  });

  test("lets the bot finish its turn", () => {
    const players = new Players().touch("solo").passTurn().wait(1500).reload().wait(20_000);
    expect(players.station.match).toMatchObject({ turn: 3, player: 1 });
    expect(Object.keys(players.creatures).length).toBeGreaterThan(0);
  });

  test("keeps a match whose power is off", () => {
    const players = wolfLaid();
    players.session.perform("power off");
    expect(players.wait().reload().hand()).toHaveLength(4);
  });

  test("hides the hand again", () => {
    const players = wolfLaid();
    players.table.dealer.showHand();
    expect(players.reload().table.dealer.isHandHidden).toBe(true);
  });

  test("is saved after every move, and only then", () => {
    const players = wolfLaid().wait();
    players.session.saveIfChanged();
    expect(players.wait().session.saveIfChanged()).toBeUndefined();
    expect(players.press().session.saveIfChanged()).toContain("advance");
  });

  test("starts a recording that replays", () => {
    const { session } = wolfLaid().reload().scan("Rat").click("1C-FL").press();
    expect(outputOf(session.scenario())).toEqual([JSON.stringify(session.bench.snapshot())]);
  });

  test("refuses a table with a damaged card in a deck", () => {
    const saved = wolfLaid().session.saveIfChanged()!.replace("deck-card 1 Rat creature", "deck-card 1 Rat vole");
    expect(() => new Players({ saved })).toThrow(SavedTableError);
  });
});

describe("after the set has changed", () => {
  const OTHER_SET = [{ ...creature("Moth", 1, 1), count: 5 }];

  test.each([
    ["in its order", [...SMALL_SET].reverse()],
    ["in its numbers", SMALL_SET.map((card) => ({ ...card, cost: 9 }))],
    ["wholly", OTHER_SET],
  ])("%s, the match goes on with the cards that it was dealt", (_, cards) => {
    const before = wolfLaid();
    const after = before.reload(cards).wait().reload(cards);
    expect(everything(after)).toEqual(everything(before));
    expect(after.scan("Rat").click("1B-FR").creatures).toEqual({ "1A-FR": "Wolf", "1B-FR": "Rat" });
  });

  test("the next match is dealt from the new set, and played by its numbers", () => {
    const players = wolfLaid().reload([{ ...creature("Wolf", 7, 7), count: 5 }]);
    players.table.concede();
    players.click("1A-FR").press();
    expect(players.table.handOf(1).map(({ card }) => card.attack)).toEqual([7, 7, 7, 7, 7]);
    expect(players.scan("Wolf").view.scanned!.card.attack).toBe(7);
  });

  test("the set-up's stickers are kept, and the new cards come enrolled", () => {
    const before = new Players().touch("setup", "replace-card", "card:Wolf").scan("Spare 1").touch("save");
    const { stickers } = before.reload([...OTHER_SET, ...SMALL_SET]).station;
    expect(stickers.get(uidFor("Spare 1"))).toBe("Wolf");
    expect(stickers.get(uidFor("Wolf"))).toBeUndefined();
    expect(stickers.get(uidFor("Moth"))).toBe("Moth");
  });
});

describe("a table of the first release", () => {
  const open = (seed: number) => new Players({ seed, saved: fixture("grid-wars-table-1.json") });

  test.each([1, 2, 3])("sees no card that is not there, and even the darkest that are, with seed %i", (seed) => {
    const players = open(seed).reload().wait();
    expect(players.problems).toEqual([]);
    for (const slot of SLOTS) players.session.perform(`move ${slot} turned dark`);
    players.wait();
    expect(SLOTS.filter((slot) => !players.view.slots[slot].turned)).toEqual([]);
  });

  test("keeps its house rules", () => {
    expect(open(1).press().station.match!.health).toEqual([10, 10]);
  });
});

test("a table of format 2 opens in its match, whatever the set is now", () => {
  const players = new Players({ cards: starterSet(), saved: fixture("grid-wars-table-2.json") }).wait();
  expect(players.box).toEqual({ "1A-FR": "Wolf" });
  expect(players.hand().sort()).toEqual(["Archer", "Drums", "Giant", "Rat"]);
  expect(players.click("1B-FR").creatures).toEqual({ "1A-FR": "Wolf", "1B-FR": "Rat" });
  expect(players.station.stickers.get(uidFor("Spare 1"))).toBe("Crab");
});

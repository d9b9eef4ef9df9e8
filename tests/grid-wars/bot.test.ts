import { describe, expect, test } from "@jest/globals";
import { chooseMove } from "../../games/grid-wars/bot/bot.js";
import { decksOf, seededRandom, shuffled } from "../../games/grid-wars/bot/decks.js";
import { SLOTS } from "../../games/grid-wars/rules/board.js";
import { parseEffects } from "../../games/grid-wars/rules/effects.js";
import { manaInTurn, newCreature, STANDARD_RULES, startMatch } from "../../games/grid-wars/rules/match.js";
import { legalMoves } from "../../games/grid-wars/rules/rules.js";
import { isHouseRules } from "../../games/grid-wars/station/stored/shapes.js";
import { playMatch } from "../../hosts/games/grid-wars/cli/balance/play-match.js";
import { randomCards } from "./random-cards.js";
import { Box, starterSet, withAbilities } from "./station-support.js";

const BARRED = ["concede", "undo", "cancel"];
const spell = (name, effect, cost = 1) => ({
  name,
  type: "spell",
  cost,
  attack: 0,
  health: 0,
  effects: parseEffects(effect),
  count: 1,
});
const creature = (name, attack, health, cost = 1) => ({ ...spell(name, "", cost), type: "creature", attack, health });
const held = (...cards) => cards.map((card) => ({ card, sticker: card.name }));
const boardOf = (creatures) =>
  SLOTS.map((slot) => {
    if (!creatures[slot]) return null;
    const [attack, health] = creatures[slot];
    return { card: creature(slot, attack, health), attack, health, maxHealth: health, sick: false };
  });

test("the bot beats a random player in at least 90% of matches, with either deck and either seat", () => {
  const random = seededRandom(7);
  const randomPlayer = (match, hand) => {
    const moves = legalMoves(match, hand).filter(({ type }) => !BARRED.includes(type));
    return moves[Math.floor(random() * moves.length)];
  };
  const decks = decksOf(starterSet());
  let wins = 0;
  for (let index = 0; index < 400; index++) {
    const seat = index % 2;
    const piles = decks.map((deck) => shuffled(deck, random() * 2 ** 32));
    const players = seat === 0 ? [chooseMove, randomPlayer] : [randomPlayer, chooseMove];
    if (playMatch(piles, players, (index >> 1) % 2, STANDARD_RULES).winner === seat) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(360);
});

test("with random sets, the rules accept every move, and none takes anything back", () => {
  const types = new Set();
  const watched = (match, hand) => {
    const move = chooseMove(match, hand);
    types.add(move.type);
    return move;
  };
  for (let index = 0; index < 60; index++) {
    const piles = [randomCards(30, 2 * index), randomCards(30, 2 * index + 1)];
    playMatch(piles, [watched, watched], 0, STANDARD_RULES);
  }
  expect([...types].sort()).toEqual(["advance", "lay", "scan", "target", "turn"]);
});

describe("choices", () => {
  const start = startMatch();

  test("a winning spell comes before a better body", () => {
    const hand = held(creature("Giant", 9, 9), spell("Dart", "damage 1 opponent"));
    expect(chooseMove(start, hand).card.name).toBe("Giant");
    expect(chooseMove({ ...start, health: [20, 1] }, hand).card.name).toBe("Dart");
  });

  test("two cheap cards beat one that is better than either", () => {
    const hand = held(creature("Ox", 3, 3, 3), creature("Cat", 2, 2, 2), creature("Dog", 2, 2, 2));
    expect(chooseMove({ ...start, mana: 4 }, hand).card.name).toBe("Cat");
  });

  test("spent, useless and fatal cards stay in the hand", () => {
    const hand = held(
      creature("Ox", 3, 3),
      spell("Balm", "heal 3 self"),
      spell("Pact", "damage 20 self then damage 20 opponent"),
    );
    expect(chooseMove({ ...start, spent: ["Ox"] }, hand)).toEqual({ type: "advance" });
  });

  test("damage goes to the best creature that it destroys", () => {
    const board = boardOf({ "2A-FR": [9, 9], "2B-FR": [1, 1], "2C-BL": [4, 2] });
    const waiting = {
      card: spell("Dart", "damage 2 enemy-creature"),
      sticker: null,
      needs: "enemy-creature",
      choices: {},
    };
    expect(chooseMove({ ...start, board, waiting }, [])).toEqual({ type: "target", target: "2C-BL" });
  });

  test("a creature blocks the lane that would end the match", () => {
    const waiting = { card: creature("Wall", 1, 4), sticker: null, needs: "slot", choices: {} };
    const match = { ...start, health: [5, 20], board: boardOf({ "2B-FR": [6, 6] }), waiting };
    expect(chooseMove(match, [])).toEqual({ type: "lay", slot: "1B-FR" });
  });
});

test("the decks are the first two that are named, or else the whole set twice", () => {
  const [a, b, c] = ["a", "b", "c"].map((deck) => ({ ...creature(deck, 1, 1), deck, count: 2 }));
  const loose = creature("loose", 1, 1);
  expect(decksOf([b, loose, a, c])).toEqual([
    [b, b],
    [a, a],
  ]);
  expect(decksOf([a, loose])).toEqual([
    [a, a, loose],
    [a, a, loose],
  ]);
});

test("a shuffle repeats with its seed, and neighbouring seeds give every order about equally", () => {
  const order = (seed) => shuffled(Object.freeze([1, 2, 3]), seed).join("");
  const orders = Array.from({ length: 6000 }, (_, seed) => order(seed));
  expect(orders.slice(0, 50)).toEqual(Array.from({ length: 50 }, (_, seed) => order(seed)));
  for (const wanted of ["123", "132", "213", "231", "312", "321"]) {
    expect(Math.abs(orders.filter((found) => found === wanted).length - 1000)).toBeLessThan(100);
  }
});

describe("the catch-up rule", () => {
  test("adds one mana to the second player's first and third turns, within the cap", () => {
    const mana = (rules) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8].map((turn) => manaInTurn({ ...STANDARD_RULES, ...rules }, turn));
    expect(mana({})).toEqual([0, 1, 1, 2, 2, 3, 3, 4, 4]);
    expect(mana({ catchUp: true })).toEqual([0, 1, 2, 2, 2, 3, 4, 4, 4]);
    expect(mana({ catchUp: true, manaCap: 3 })).toEqual([0, 1, 2, 2, 2, 3, 3, 3, 3]);
  });

  test.each([
    [[], 1],
    [["catch-up"], 2],
    [["catch-up", "quick"], 2],
    [["catch-up", "catch-up"], 1],
  ])("after touching %j and restarting, the second player starts with %i mana", (touches, mana) => {
    const box = new Box().touch("setup", "house-rules", ...touches);
    expect(box.restart().press(4).restart().shown.mana).toBe(mana);
  });

  test("may be absent from a stored text, but not malformed", () => {
    const stored = [{}, { catchUp: true }, { catchUp: "no" }].map((rule) => ({
      startingHealth: 20,
      manaCap: null,
      ...rule,
    }));
    expect(stored.filter(isHouseRules)).toEqual(stored.slice(0, 2));
  });
});

describe("with the card language", () => {
  const start = startMatch();
  const able = (card, abilities) => withAbilities(card, abilities);
  const placed = (cards) => SLOTS.map((slot) => (cards[slot] ? { ...newCreature(cards[slot]), sick: false } : null));
  const laying = (card, cards) => {
    const waiting = { card, sticker: null, needs: "slot", choices: {} };
    return chooseMove({ ...start, board: placed(cards), waiting }, []).slot;
  };

  test.each(["haste", "guard", "armour 1", "flying", "drain", "thorns 1", "venom"])("%s is worth having", (ability) => {
    const hand = held(creature("Plain", 2, 2), able(creature("Able", 2, 2), ability));
    expect(chooseMove(start, hand).card.name).toBe("Able");
  });

  test("a trigger counts for a card, or against it", () => {
    const triggered = (name, effect) => ({ ...creature(name, 2, 2), effects: parseEffects(effect) });
    const plain = creature("Plain", 2, 2);
    expect(chooseMove(start, held(plain, triggered("Good", "on death: draw 1 self"))).card.name).toBe("Good");
    expect(chooseMove(start, held(triggered("Bad", "each turn: damage 1 self"), plain)).card.name).toBe("Plain");
  });

  test("a mana spell is kept until it buys something", () => {
    const surge = spell("Surge", "mana 2 self", 0);
    expect(chooseMove(start, held(surge, creature("Giant", 9, 9, 4)))).toEqual({ type: "advance" });
    expect(chooseMove(start, held(creature("Rat", 1, 1), surge, creature("Ox", 4, 4, 3))).card.name).toBe("Surge");
  });

  test("any-creature is aimed at the side that it should be", () => {
    const board = placed({ "1A-FR": creature("Own", 5, 5), "2B-FR": creature("Theirs", 2, 2) });
    const aim = (effect) => {
      const waiting = { card: spell("Spell", effect), sticker: null, needs: "any-creature", choices: {} };
      return chooseMove({ ...start, board, waiting }, []).target;
    };
    expect(aim("destroy any-creature")).toBe("2B-FR");
    expect(aim("give armour 1 any-creature")).toBe("1A-FR");
  });

  test("a creature is laid where its own camp's effect does most", () => {
    const leader = { ...creature("Leader", 1, 1), effects: parseEffects("while alive: attack 2 its-camp") };
    expect(laying(leader, { "1C-FR": creature("Ox", 1, 5), "1C-FL": creature("Ox", 1, 5) })).toMatch(/^1C/);
  });

  test("a walker is not sent to block a flyer", () => {
    const enemies = { "2A-FR": able(creature("Hawk", 4, 4), "flying"), "2B-FR": creature("Ox", 3, 4) };
    expect(laying(creature("Wall", 0, 6), enemies)).toMatch(/^1B/);
  });

  test("a creature does not die on thorns for nothing, but does to win", () => {
    const hedge = able(creature("Hedge", 0, 4), "thorns 3");
    const facing = (attack) => ({
      ...start,
      phase: "attack",
      health: [20, 1],
      board: placed({ "1A-FR": creature("Hare", attack, 3), "2A-FR": hedge }),
    });
    expect(chooseMove(facing(2), [])).toEqual({ type: "advance" });
    expect(chooseMove(facing(5), [])).toEqual({ type: "turn", slot: "1A-FR" });
  });
});

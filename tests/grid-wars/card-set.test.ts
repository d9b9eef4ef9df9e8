import { describe, expect, test } from "@jest/globals";
import { readCardSet } from "../../games/grid-wars/rules/card-set.js";
import { parseEffects } from "../../games/grid-wars/rules/effects.js";
import { EffectError } from "../../games/grid-wars/rules/language/mistakes.js";

const HEADER = "name,type,cost,attack,health,effect,count,art";
const read = (...lines: string[]) => readCardSet(lines.map((line) => line.split(",")));

describe("effects", () => {
  test("are read in any letter case and spacing", () => {
    expect(parseEffects(" ATTACK -1\tEnemy-Camp Then ready own-all then heal +2 self ")).toEqual([
      { verb: "attack", amount: -1, target: "enemy-camp" },
      { verb: "ready", amount: 0, target: "own-all" },
      { verb: "heal", amount: 2, target: "self" },
    ]);
    expect(parseEffects("  ")).toEqual([]);
  });

  test.each([
    ["burn 1 self", "unknown verb 'burn'; use one of damage"],
    ["damage self", "needs a whole number"],
    ["damage 1.5 self", "not '1.5'"],
    ["damage -1 self", "cannot be negative"],
    ["health -1 own-all", "cannot be negative"],
    ["heal 99999999999999999999 self", "too large"],
    ["ready 1 own-all", "takes no amount"],
    ["heal 1", "needs a target"],
    ["heal 1 constructor", "unknown target"],
    ["attack 1 self", "only on creatures"],
    ["ready opponent", "only on creatures"],
    ["heal 1 self and heal 1 self", "'and' is unexpected"],
    ["heal 1 self then", "each side"],
  ])("%s is refused", (text, cause) => {
    expect(() => parseEffects(text)).toThrow(EffectError);
    expect(() => parseEffects(text)).toThrow(cause);
  });
});

describe("a card set", () => {
  test("may have a byte-order mark, blank rows, decks, and other columns in any order", () => {
    expect(read(`\uFEFFDeck,notes,${HEADER}`, "", "Red,x, __proto__ ,Creature,0,0,1,,2,rat")).toEqual([
      {
        name: "__proto__",
        type: "creature",
        cost: 0,
        attack: 0,
        health: 1,
        effects: [],
        count: 2,
        art: "rat",
        deck: "Red",
      },
    ]);
    expect(read(HEADER, "Zap,spell,1,,,damage 1 opponent,3,")).toStrictEqual([
      {
        name: "Zap",
        type: "spell",
        cost: 1,
        attack: 0,
        health: 0,
        effects: parseEffects("damage 1 opponent"),
        count: 3,
      },
    ]);
  });

  test.each([
    [",creature,1,1,1,,1,", "row 3, name:"],
    ["Rat,creature,1,1,1,,1,", "already in row 2"],
    ["X,trap,1,1,1,,1,", "row 3, type:"],
    ["X,creature,-1,1,1,,1,", "row 3, cost:"],
    ["X,creature,1,,1,,1,", "row 3, attack:"],
    ["X,creature,1,1,0,,1,", "row 3, health:"],
    ["X,creature,1,1,1,,many,", "row 3, count:"],
    ["X,spell,1,,,,1,", "a spell needs an effect"],
    ["X,spell,1,2,,heal 1 self,1,", "a spell has no attack"],
    ["X,spell,1,,,burn 1 self,1,", "row 3, effect: unknown verb 'burn'"],
    ["X,creature,1,1,1,,1,rat,extra", "row 3: it has more cells"],
    ["X,creature,2.5,1,1,,1,", "row 3, cost:"],
    ["X,creature,1,1,1,,1.000,", "can be read two ways"],
    ["X,creature,1,1,1,,5001,", "from 0 to 5000"],
  ])("row %s is refused", (row, cause) => {
    expect(() => read(HEADER, "Rat,creature,1,1,1,,1,", row)).toThrow(cause);
  });

  test("needs no effect, count or art, and may have a title, notes and a repeated header", () => {
    const header = "name,type,cost,attack,health,notes";
    expect(read("Name,My set", header, ",,,,,to do", header, "Rat,creature,2.0,1.00E+01,+3")).toStrictEqual([
      { name: "Rat", type: "creature", cost: 2, attack: 10, health: 3, effects: [], count: 1 },
    ]);
  });

  test("reports a missing column once, and still checks the rows", () => {
    expect(() => read("name,type,attack,health", "A,creature,1,1", "B,creature,1,")).toThrow(
      /^row 1, cost: .*\nrow 3, health: .*$/,
    );
  });

  test("holds 5,000 cards and no more", () => {
    const rows = Array.from({ length: 5001 }, (_, index) => `Rat ${index},creature,1,1,1,,4,`);
    expect(read(HEADER, ...rows.slice(1))).toHaveLength(5000);
    expect(() => read(HEADER, ...rows)).toThrow("more than 5,000 cards");
  });

  test("needs each column once, and a card", () => {
    expect(() => read("name,type")).toThrow("row 1, cost: this column is missing");
    expect(() => read(`${HEADER},cost`)).toThrow("appears twice");
    expect(() => read(HEADER)).toThrow("no cards");
  });
});

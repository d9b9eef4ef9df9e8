import { describe, expect, test } from "@jest/globals";
import Papa from "papaparse";
import { readSheets } from "../../games/grid-wars/rules/card-set.js";
import { parseEffects } from "../../games/grid-wars/rules/effects.js";
import { parseAbilities } from "../../games/grid-wars/rules/language/parse-abilities.js";
import { isChosen } from "../../games/grid-wars/rules/language/targets.js";
import { cardView } from "../../games/grid-wars/station/card-view.js";
import { Options } from "../../hosts/bench/lines/options.js";
import { splitWords } from "../../hosts/bench/lines/words.js";
import { cardLine, readCard } from "../../hosts/games/grid-wars/bench/card-line.js";
import { nearestWord } from "../../hosts/node/spelling.js";
import { randomCards } from "./random-cards.js";
import { creature, withAbilities } from "./station-support.js";

/** Reads a set of creatures that have these further columns, with a row for each of `rows`. */
function read(headings: string, ...rows: string[]) {
  const lines = [
    `name,type,cost,attack,health,${headings}`,
    ...rows.map((row, index) => `C${index},creature,1,1,1,${row}`),
  ];
  return readLines(lines);
}

function readLines(lines: string[]) {
  const rows = Papa.parse<string[]>(lines.join("\n")).data.map((cells, index) => ({ number: index + 1, cells }));
  const { cards, mistakes, doubtful } = readSheets([{ rows }], { speller: nearestWord });
  return { cards: [...cards.keys()], mistakes, doubtful };
}

describe("sentences", () => {
  test.each([
    "Draw 1 self. On death: draw 2 self.",
    "draw 1 self;on death:draw 2 self",
    "On play: draw 1 self\r\n\r\nON  DEATH:\ndraw 2 self",
    "draw 1 self\nOn-death, draw 2 self",
  ])("%j is two", (text) => {
    expect(parseEffects(text)).toEqual([
      { verb: "draw", amount: 1, target: "self" },
      { verb: "draw", amount: 2, target: "self", trigger: "on death", sentence: 1 },
    ]);
  });

  test.each([
    "heal 1 self\nthen ready own-all",
    "heal\n1\nself then\nready\nown-all",
    "heal 1 self, then ready own-all",
  ])("%j is one", (text) => expect(parseEffects(text)).toEqual(parseEffects("heal 1 self then ready own-all")));

  test.each([
    ["Deathrattle: damage 1 all", "unknown trigger 'deathrattle'; did you mean 'on death'?"],
    ["When this creature dies, damage 1 all", "did you mean 'on death'?"],
    ["At the beginning of your turn, heal 1 self", "did you mean 'each turn'?"],
    ["on deth: damage 1 all", "did you mean 'on death'?"],
    ["draw 1 self on death: draw 1 self", "'on death' must start a sentence"],
    ["on death:", "a trigger needs one after it"],
    ["on death: damage 1 enemy-creature", "use enemy-all or facing-camp"],
    ["while alive: health 1 own-all", "works only with 'attack'"],
    ["while alive: attack 1 own-all this turn", "remove 'this turn'"],
    ["health 1 own-all this turn", "only 'attack' and 'give' can end in 'this turn'"],
    ["give your creatures +1/+1 this turn", "remove it from 'health'"],
    ["destroy that creature", "unknown target 'that creature'"],
    ["summon 2 wolves", "nothing summons a creature: each is a real card"],
    ["move own-creature", "nothing moves a creature: each is a real card"],
    ["stun enemy-creature", "did you mean 'freeze'?"],
    ["give taunt own-creature", "did you mean 'guard'?"],
    ["give armour own-creature", "'armour' needs an amount"],
    ["give own-creature", "'give' needs an ability"],
    ["flying", "'flying' is an ability"],
    ["mana 1 opponent", "only on 'self'"],
    ["draw 1 own-all", "only on players"],
    ["destroy opponent", "only on creatures"],
    ["freeze 2 all", "takes no amount"],
    ["damage 1 all enemies", "did you mean 'enemy-all'?"],
    [".", "it has no words"],
  ])("%s is refused", (text, cause) => {
    expect(() => parseEffects(text, nearestWord)).toThrow(cause);
  });

  test.each([
    ["on death: heal 1 self", "a spell happens once"],
    ["damage 1 facing-camp", "did you mean 'enemy-camp'?"],
  ])("%s is refused on a spell", (text, cause) => {
    expect(() => parseEffects(text, nearestWord, "spell")).toThrow(cause);
  });
});

describe("plain English", () => {
  test.each([
    ["Deal 3 damage to your opponent.", "damage 3 opponent"],
    ["Draw a card\nDraw two cards", "draw 1 self. draw 2 self"],
    ["Draw a card\nAll enemy creatures take 1 damage", "draw 1 self. damage 1 enemy-all"],
    ["Destroy all creatures, then gain 2 life", "destroy all then heal 2 self"],
    ["Each turn: this creature gets +1/+2", "each turn: attack 1 itself then health 2 itself"],
    ["Give a creature -2/+0 until end of turn", "attack -2 any-creature this turn"],
    ["While alive: creatures you control have +1 attack", "while alive: attack 1 own-all"],
    ["Give armour 2 to own-camp", "give armour 2 own-camp"],
    ["Freeze an enemy creature. Deal 1 damage to that creature.", "freeze enemy-creature. damage 1 enemy-creature"],
  ])("%j is %s", (english, short) => {
    expect(parseEffects(english)).toEqual(parseEffects(short));
  });

  test.each([
    ["Deal 4 damage to any target", "unknown target 'any target'; did you mean 'any-creature'?"],
    ["Heal all allies for 2", "unknown target 'all allies'; did you mean 'own-all'?"],
    ["It gets +1/+1", "unknown target 'it'; did you mean 'itself'?"],
    ["Give allies flying this turn", "unknown target 'allies'; did you mean 'own-all'?"],
    ["Deal 3 damage", "'damage' needs a target"],
    ["Deal 1 damage to a random enemy", "the rules have no chance in them"],
    ["Deal 2 damage to all creatures and draw a card", "'and' is unexpected after 'all'; join effects with 'then'"],
    ["Gain 2 life, draw a card", "',' is unexpected after 'self'; join effects with 'then'"],
    ["Give a creature +2/+0 this turn and guard", "'and' is unexpected after 'any-creature'"],
    ["Draw a card each turn", "'each turn' must start its sentence"],
    ["Draw a card for each creature", "an effect has no conditions, counts or alternatives"],
  ])("%j has one mistake, in the words that were not understood", (english, cause) => {
    expect(read("effect", `"${english}"`).mistakes).toEqual([expect.stringContaining(cause)]);
  });

  test("what a card prints can be read back", () => {
    for (const card of randomCards(1000, 3)) {
      // With two chosen creatures, "that creature" could be either.
      const chosen = new Set(card.effects.map(({ target }) => target).filter(isChosen));
      if (chosen.size < 2) expect(parseEffects(cardView(card).effectText!)).toEqual(card.effects);
    }
  });
});

describe("abilities", () => {
  test("are read in any letter case and spacing", () => {
    expect(parseAbilities(" Guard ,THORNS  (2) and armour: 1.")).toEqual([
      { name: "guard", amount: 0 },
      { name: "thorns", amount: 2 },
      { name: "armour", amount: 1 },
    ]);
    expect(parseAbilities("\u2014")).toEqual([]);
  });

  test.each([
    ["Lifesteal", "unknown ability 'lifesteal'; did you mean 'drain'?"],
    ["taunt", "did you mean 'guard'?"],
    ["deathtouch", "did you mean 'venom'?"],
    ["armor 2", "did you mean 'armour'?"],
    ["flyng", "did you mean 'flying'?"],
    ["thorns", "'thorns' needs an amount"],
    ["thorns -1", "cannot be negative"],
    ["thorns 1.5", "not '1.5'"],
    ["haste 2", "takes no amount"],
    ["haste flying", "put commas between them"],
    ['"guard, guard"', "is there twice"],
    ['"guard, trample"', "every blow already goes on"],
  ])("%s is a mistake, with its row and column", (cell, cause) => {
    const { mistakes } = read("effect,abilities", "draw 1 self,", `,${cell}`);
    expect(mistakes).toEqual([expect.stringMatching(/^row 3, abilities: /)]);
    expect(mistakes[0]).toContain(cause);
  });

  test("under Ability, beside an effect, are pointed to their own heading", () => {
    expect(read("Ability,Effect", "flying,heal 1 self").doubtful).toEqual([
      "column 'ability'; did you mean 'abilities'?",
    ]);
  });

  test("are not looked for under an Ability that holds the effect", () => {
    expect(read("Ability", "heal 1 self").doubtful).toEqual([]);
  });

  test("are not for spells", () => {
    const { mistakes } = readLines(["name,type,cost,abilities,effect", "Zap,spell,1,drain,heal 1 self"]);
    expect(mistakes).toEqual([expect.stringContaining("row 2, abilities: a spell has no abilities")]);
  });
});

describe("a card's looks", () => {
  test.each(["Flavour,Rarity,Colour", "Flavor text,RARITY,color"])("are read from %s", (headings) => {
    const { cards } = read(headings, '"Slow,\nbut sure.",Rare,Teal', ",,#B83", ",,b87333");
    expect(cards[0]).toMatchObject({ flavour: "Slow, but sure.", rarity: "Rare", colour: "#1f8f8a" });
    expect(cards.slice(1).map(({ colour }) => colour)).toEqual(["#bb8833", "#b87333"]);
  });

  test("a colour that is not known is left out, with one warning for the column", () => {
    const { cards, mistakes, doubtful } = read("colour", "gren", "W/U", "red");
    expect(mistakes).toEqual([]);
    expect(doubtful).toEqual([
      "row 2, colour: unknown colour 'gren'; did you mean 'green'? (and 1 more in this column)",
    ]);
    expect(cards.map(({ colour }) => colour)).toEqual([undefined, undefined, "#cc3329"]);
  });
});

describe("a set from the first release", () => {
  const plain = read("notes", "", "").cards;

  test.each([
    ["abilities", "Breathes fire", "Flying"],
    ["abilities", "damage 2 opponent", ""],
    ["colour", "Fire nation", "3"],
    ["flavour", "long ".repeat(200), ""],
    ["abilites", "flying", ""],
    ["keywords", "flying", ""],
  ])("opens with other things under %s, and says that they are not used", (heading, ...cells) => {
    const { cards, mistakes, doubtful } = read(heading, ...cells);
    expect(mistakes).toEqual([]);
    expect(cards).toStrictEqual(plain);
    expect(doubtful).toEqual([expect.stringContaining(heading)]);
  });

  test("opens with such a heading twice, or nearly, or with a note under it in a row of its own", () => {
    const header = "name,type,cost,attack,health,rarity,rarity,colours";
    expect(readLines([header, "Rat,creature,1,1,1", ",,,,,to do"]).mistakes).toEqual([]);
  });

  test.each([
    ["Taunt", "", "did you mean 'guard'?"],
    ["Armor 2", "", "did you mean 'armour'?"],
    ["Lifelink", "Flying", "did you mean 'drain'?"],
    ['"Haste, trample"', "Flying", "every blow already goes on"],
  ])("opens and plays as before with %s under abilities, and points to our word", (first, second, advice) => {
    const effect = "damage 1 opponent then ready own-all";
    const { cards, mistakes, doubtful } = read("effect,abilities", `${effect},${first}`, `,${second}`);
    expect(mistakes).toEqual([]);
    expect(cards).toStrictEqual(read("effect", effect, "").cards);
    expect(doubtful).toEqual([expect.stringMatching(/^column 'abilities', which does not read \(row 2, abilities: /)]);
    expect(doubtful[0]).toContain(advice);
  });

  test("is pointed to our word in each row", () => {
    const { doubtful } = read("abilities", "Taunt", "Flying", "Deathtouch");
    expect(doubtful).toEqual([
      expect.stringMatching(/row 2, abilities: .*'guard'/),
      expect.stringMatching(/row 4, abilities: .*'venom'/),
    ]);
  });

  test("opens with notes under both Description and Abilities", () => {
    const { cards, mistakes } = read("Description,Abilities", "It bites.,Taunt", "It flaps.,Flying");
    expect(mistakes).toEqual([]);
    expect(cards).toStrictEqual(plain);
  });

  test.each(["flyng", "thorns", "haste flying", "haste 2"])("is not one whose only slip is %s", (cell) => {
    expect(read("abilities", "guard", cell).mistakes).toEqual([expect.stringMatching(/^row 3, abilities: /)]);
  });

  test("has no other mistakes, so beside one the abilities' are listed too", () => {
    expect(read("abilities,effect", "taunt,summon 2 wolves").mistakes).toHaveLength(2);
  });

  test("has no triggers, so with one the abilities must read", () => {
    expect(read("abilities,effect", "ward,on death: heal 1 self").mistakes).toHaveLength(1);
  });
});

test("a scenario line carries a whole card", () => {
  for (const random of randomCards(100, 2)) {
    const card = { ...random, flavour: 'It said "no" #1.', rarity: "very rare", colour: "#b87333" };
    const [, name, ...words] = splitWords(cardLine(card));
    expect(readCard(card.type, name, new Options(words))).toEqual(card);
  }
});

test("a card's view words all that it does, and explains its keywords", () => {
  const effect = "give venom any-creature this turn then draw 2 opponent. on death: freeze facing-camp. mana 1 self";
  expect(cardView(withAbilities(creature("Imp", 1, 1, effect), "guard, armour 2"))).toMatchObject({
    text: "Guard, armour 2. Give any one creature venom this turn, then your opponent draws 2 cards. On death: freeze the facing camp for a turn. On play: gain 1 mana this turn.",
    abilities: [{ label: "Guard" }, { label: "Armour 2", reminder: expect.stringContaining("first 2 damage") }],
    gives: [{ name: "venom" }],
    triggers: [{ label: "On death", reminder: "It happens when the creature dies." }],
  });
});

import { expect, jest, test } from "@jest/globals";
import { parseEffects, writeEffects } from "../../games/grid-wars/rules/effects.js";
import { EffectError } from "../../games/grid-wars/rules/language/mistakes.js";
import { isMove } from "../../games/grid-wars/station/stored/shapes.js";
import { creature } from "../grid-wars/station-support.js";
import { range } from "../support/hex.js";
import { checkOutcomes, damaged, expectReadable, MEGABYTE, thrownBy } from "./damage.js";

const VALID = [
  "damage 2 enemy-creature",
  "HEAL +10 self then damage 12345 opponent",
  "attack -1 enemy-camp then health 3 own-all then ready own-creature",
  "Draw 1 self. On death: give armour 2 its-camp this turn; while alive: attack -1 all",
];

test("a damaged effect is refused with its mistakes, or means something that can be written and stored", () => {
  checkOutcomes(damaged(VALID, 3000), { runs: 1000, least: { read: 25, refused: 500, "too long": 50 } }, (text) => {
    const error = thrownBy(() => parseEffects(text));
    if (error) {
      expect(error).toBeInstanceOf(EffectError);
      for (const mistake of (error as EffectError).mistakes) expectReadable(mistake, 200);
      return error.message.includes("longer than") ? "too long" : "refused";
    }
    const effects = parseEffects(text);
    expect(parseEffects(writeEffects(effects))).toEqual(effects);
    const move = JSON.parse(JSON.stringify({ type: "scan", sticker: null, card: { ...creature("a", 1, 1), effects } }));
    expect({ text, isMove: isMove(move) }).toEqual({ text, isMove: true });
    expect(move.card.effects).toEqual(effects);
    return "read";
  });
});

test("an oversized effect is refused before any word is looked up", () => {
  const speller = jest.fn(() => undefined);
  expect(() => parseEffects("hurt 1 self then ".repeat(MEGABYTE / 4), speller)).toThrow("longer than 2000 characters");
  expect(speller).not.toHaveBeenCalled();
});

test("only the first of many mistakes are listed", () => {
  const text = range(100).map((number) => `verb${number} 1 self`);
  const { mistakes } = thrownBy(() => parseEffects(text.join(" then "))) as EffectError;
  expect(mistakes).toHaveLength(11);
  expect(mistakes[0]).toContain("'verb0'");
  expect(mistakes.at(-1)).toBe("and 90 more");
});

import { expect, test } from "@jest/globals";
import { inAscii } from "../../hosts/simulator/ascii.js";
import { missingCharacters } from "../../modules/matrix/font.js";
import { range } from "../support/hex.js";

test.each([
  ["Zoë’s Straße", "Zoe's Strasse"],
  ["e\u0301te\u0301", "ete"],
  ["Łódź ← 3 × 4", "Lodz <- 3 x 4"],
  ["plain, 100%?", "plain, 100%?"],
  ["狐", "狐"],
])("%s is written %s", (text, spelling) => {
  expect(inAscii(text)).toBe(spelling);
});

test("every character of the matrix's font has a spelling", () => {
  const characters = range(0x3000).map((code) => String.fromCharCode(code));
  const drawn = characters.filter((character) => missingCharacters(character).length === 0);
  expect(drawn).toContain("é");
  expect(drawn.filter((character) => !/^[ -~]+$/.test(inAscii(character)))).toEqual([]);
});

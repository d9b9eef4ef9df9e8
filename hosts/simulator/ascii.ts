/** The SDK's bitmap fonts have only ASCII. This spells in it all that the matrix's font can show. */

import { ACCENTS } from "../../modules/matrix/font-accents.js";

/** Each word is a character, and then its spelling. */
const LETTERS = "ÆAE æae ÐD ĐD ðd đd ĦH ħh ıi ŁL łl ŊN ŋn ØO øo ŒOE œoe ßss ÞTh þth ŦT ŧt";
const MARKS = `‘' ’' ʼ' ´' ‚, “" ”" „" ‹< ›> «" »" ‐- ‑- –- —- …... ¡! ¿? ·. ←<- →->`;
const SIGNS = "−- ⁻- ⁺+ ×x ÷/ °deg ²^2 ³^3 ₀0 ₁1 ₂2 ₃3 ₄4 ₅5 ₆6 ₇7 ₈8 ₉9 £GBP €EUR ♠S ♥H ♦D ♣C";

function allSpellings(): Map<string, string> {
  const words = [LETTERS, MARKS, SIGNS].join(" ").split(" ");
  const spellings = new Map(words.map((word) => [word.charAt(0), word.slice(1)]));
  for (const { combining, accented, plain } of ACCENTS) {
    spellings.set(String.fromCharCode(combining), "");
    [...accented].forEach((letter, index) => spellings.set(letter, plain.charAt(index)));
  }
  return spellings;
}

const SPELLINGS = allSpellings();

/** `Zoë` becomes `Zoe`. A character that has no spelling stays, and the font draws a question mark for it. */
export function inAscii(text: string): string {
  return Array.from(text.replace(/\s/g, " "), (character) => SPELLINGS.get(character) ?? character).join("");
}

import { stripVTControlCharacters } from "node:util";

const GAPS = /[\p{Cc}\s]+/gu;

/** One line with single spaces, and nothing invisible that a terminal would obey or that makes equal names differ. */
export function plainText(text: string): string {
  if (text === "") return text;
  return withoutInvisibles(text).replace(GAPS, " ").trim().normalize();
}

/** Like `plainText`, but a gap that has a line break becomes a line feed, and not a space. */
export function plainLines(text: string): string {
  return withoutInvisibles(text)
    .replace(GAPS, (gap) => (hasLineBreak(gap) ? "\n" : " "))
    .trim()
    .normalize();
}

export function hasLineBreak(text: string): boolean {
  return /[\n\r\v\u2028\u2029]/.test(text);
}

function withoutInvisibles(text: string): string {
  return stripVTControlCharacters(text).replace(/[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu, "");
}

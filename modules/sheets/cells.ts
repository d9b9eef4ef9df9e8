/** What every reader of a card spreadsheet knows of how people fill one in. No firmware needs it. */

/** A longer cell is not taken for a heading. */
const MAX_HEADING_LENGTH = 40;

const SET_ASIDE = "(old|older|previous|backup|archived?|unused|retired|cut|drafts?|ideas?|template)";
/** Such as "Old", "Backup 2", "Card ideas", "Spells (old)" and "v1", but not "Old Gods". */
const SET_ASIDE_NAME = `^${SET_ASIDE}( (cards|set|version|copy))?[\\s\\d.-]*$|[ (_-]${SET_ASIDE}\\)?$|^v(ersion)? ?\\d[\\d.]*$`;

/** Other headings that mean `name`, as `headingKey` gives them. The earlier is preferred. */
export const NAME_ALIASES = Object.freeze(["cardname", "card", "title", "cardtitle"]);
/** Headings that often mean `art`, but may hold something else. */
// prettier-ignore
export const ART_GUESSES = Object.freeze([
  "artwork", "image", "picture", "illustration", "icon", "img", "imagefile", "artfile",
]);

/** A heading without what people add to it, so that `Card_Name`, `Qty.` and `Cost (mana)` are known. */
export function headingKey(cell: string): string {
  if (cell === "" || cell.length > MAX_HEADING_LENGTH) return "";
  return asHeading(cell).replace(/\(.*\)$|[\s_.:#*-]/g, "");
}

export function asHeading(cell: string): string {
  return toHalfWidth(cell).trim().toLowerCase();
}

/** Turns full-width letters and digits, which East Asian keyboards type, into ASCII. */
export function toHalfWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

export function isBlank(cell = ""): boolean {
  return cell.trim() === "";
}

/** Whether a cell is what people write beside a row of sums. */
export function isSumsLabel(cell: string): boolean {
  return /^(grand |sub)?(totals?|sum):?$/.test(asHeading(cell));
}

/** Whether a sheet's name says that it is not in use. */
export function isSetAside({ name = "" }: { readonly name?: string }): boolean {
  return new RegExp(SET_ASIDE_NAME).test(asHeading(name));
}

/** 0 is A, 25 is Z and 26 is AA. */
export function columnLetters(index: number): string {
  const letter = String.fromCharCode("A".charCodeAt(0) + (index % 26));
  return index < 26 ? letter : columnLetters(Math.floor(index / 26) - 1) + letter;
}

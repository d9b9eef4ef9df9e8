/** Decides a column's type from what is in it, and reads its cells as that type. */

import { asHeading, toHalfWidth } from "../../../../modules/sheets/cells.js";

export type Value = string | number | boolean | undefined;

export interface TypedColumn {
  /** As TypeScript writes it. */
  readonly type: "string" | "boolean" | "number" | "number | undefined";
  readonly values: readonly Value[];
  /** For text that is nearly all of another type: what it would be, and the index of the first cell in the way. */
  readonly nearly?: { readonly kind: string; readonly index: number };
}

const ANSWERS = new Map([
  ...["yes", "true"].map((word) => [word, true] as const),
  ...["no", "false"].map((word) => [word, false] as const),
]);
/** More digits than a number holds exactly. */
const MAX_DIGITS = 15;

export function booleanIn(cell: string): boolean | undefined {
  return ANSWERS.get(asHeading(cell));
}

/** `007` is a code, and `1,000` may be a thousand or one, so both are text. `1,5` has a decimal comma. */
export function numberIn(cell: string): number | undefined {
  const text = toHalfWidth(cell).replace("\u2212", "-");
  if (!/^[+-]?(0|[1-9]\d*)(\.\d+|,\d\d?)?$/.test(text)) return undefined;
  const wholeDigits = text.search(/[.,]|$/);
  return wholeDigits > MAX_DIGITS ? undefined : Number(text.replace(",", "."));
}

export function typeColumn(cells: readonly string[]): TypedColumn {
  const filled = cells.filter((cell) => cell !== "");
  const countOf = (read: (cell: string) => Value): number => filled.filter((cell) => read(cell) !== undefined).length;
  if (filled.length === 0) return { type: "string", values: cells };
  if (countOf(booleanIn) === filled.length) {
    return { type: "boolean", values: cells.map((cell) => booleanIn(cell) ?? false) };
  }
  if (countOf(numberIn) === filled.length) {
    return { type: filled.length === cells.length ? "number" : "number | undefined", values: cells.map(numberIn) };
  }

  // A column of codes such as 0451 and 1234 is text on purpose.
  const isCodes = filled.every((cell) => /^\d+$/.test(cell));
  for (const [kind, read] of [["numbers", numberIn] as const, ["yes and no", booleanIn] as const]) {
    if (isCodes || countOf(read) < 0.75 * filled.length) continue;
    const index = cells.findIndex((cell) => cell !== "" && read(cell) === undefined);
    return { type: "string", values: cells, nearly: { kind, index } };
  }
  return { type: "string", values: cells };
}

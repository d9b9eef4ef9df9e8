/** Decides a column's type from what is in it, and reads its cells as that type. */

import { asHeading, toHalfWidth } from "../../../../modules/sheets/cells.js";

export type Value = string | number | boolean | undefined;

export interface TypedColumn {
  /** As TypeScript writes it. */
  readonly type: "string" | "boolean" | "number" | "number | undefined";
  readonly values: readonly Value[];
  /** A cell that may not have been read as it was meant, and words to follow it in a warning. */
  readonly doubt?: { readonly index: number; readonly cause: string };
}

const ANSWERS = new Map(Object.entries({ yes: true, true: true, no: false, false: false }));
/** A number holds no more digits exactly. */
const MAX_DIGITS = 15;

export function booleanIn(cell: string): boolean | undefined {
  return ANSWERS.get(asHeading(cell));
}

/** A reader of numbers that are written with these marks. `007` is a code, and no number. */
function numberReader(decimal: string, thousands: string): (cell: string) => number | undefined {
  const whole = `0|[1-9]\\d*|[1-9]\\d{0,2}(?:[${thousands} '’]\\d{3})+`;
  const pattern = new RegExp(`^([+-]?)(${whole})(?:[${decimal}](\\d+))?(e[+-]\\d\\d?)?$`, "i");
  return (cell) => {
    const [, sign, grouped, fraction = "0", exponent = ""] =
      pattern.exec(toHalfWidth(cell).replace("\u2212", "-")) ?? [];
    const digits = grouped?.replace(/\D/g, "");
    return digits && digits.length <= MAX_DIGITS ? Number(`${sign}${digits}.${fraction}${exponent}`) : undefined;
  };
}

const withDecimalPoint = numberReader(".", ",");
const withDecimalComma = numberReader(",", ".");

export function numberIn(cell: string): number | undefined {
  return withDecimalPoint(cell) ?? withDecimalComma(cell);
}

export function typeColumn(cells: readonly string[]): TypedColumn {
  const filled = cells.filter((cell) => cell !== "");
  const countOf = (read: (cell: string) => Value): number => filled.filter((cell) => read(cell) !== undefined).length;
  const readsAll = (read: (cell: string) => Value): boolean => countOf(read) === filled.length;
  if (filled.length === 0) return { type: "string", values: cells };
  if (readsAll(booleanIn)) return { type: "boolean", values: cells.map((cell) => booleanIn(cell) ?? false) };

  const [readNumber, otherWay] = [withDecimalPoint, withDecimalComma].filter(readsAll);
  if (readNumber) {
    const type = filled.length === cells.length ? "number" : "number | undefined";
    const values = cells.map(readNumber);
    // 1,200 and 1.200 could be either. 1.125 is taken for what it most likely is.
    const index = otherWay ? cells.findIndex((cell, at) => otherWay(cell) !== values[at] && /,|0$/.test(cell)) : -1;
    const cause = `is read as ${values[index]}; write it so, or as ${otherWay?.(cells[index] ?? "")}`;
    return { type, values, doubt: index < 0 ? undefined : { index, cause } };
  }

  // A column of codes such as 0451 and 1234 is text on purpose.
  const isCodes = filled.every((cell) => /^\d+$/.test(cell));
  const kinds = [
    { kind: "numbers", read: withDecimalPoint },
    { kind: "numbers", read: withDecimalComma },
    { kind: "yes and no", read: booleanIn },
  ];
  const nearly = kinds
    .sort((a, b) => countOf(b.read) - countOf(a.read))
    .find(({ read }) => countOf(read) > filled.length / 2);
  if (isCodes || !nearly) return { type: "string", values: cells };
  const index = cells.findIndex((cell) => cell !== "" && nearly.read(cell) === undefined);
  return {
    type: "string",
    values: cells,
    doubt: { index, cause: `makes this a column of text, and not of ${nearly.kind}` },
  };
}

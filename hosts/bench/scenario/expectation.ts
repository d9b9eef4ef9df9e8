import type { Json, Snapshot } from "../../../modules/machine/definition.js";
import type { Expectations } from "../lines/expectations.js";
import { silently, type Action, type Verb } from "../lines/verb.js";
import { LineError, readChoice, shown } from "../lines/words.js";

const MAX_VALUE_LENGTH = 200;

function child(value: Json | undefined, key: string): Json | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (Array.isArray(value) && key === "length") return value.length;
  return Object.entries<Json>(value as Snapshot).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

/** It looks for a wrong character, because a pattern that repeats can overflow the stack on a long text. */
function isHexBytes(digits: string): boolean {
  return digits.length > 0 && digits.length % 2 === 0 && !/[^0-9a-f]/.test(digits);
}

/** Letter case and spacing make no difference, and nor do the colons in hex. */
function normalised(text: string): string {
  const plain = text.trim().toLowerCase().replace(/\s+/g, " ");
  return plain.split(":").every(isHexBytes) ? plain.replace(/:/g, "") : plain;
}

function matches(actual: Json, expected: string): boolean {
  if (typeof actual === "number") return /^[+-]?\d/.test(expected) && Number(expected) === actual;
  if (typeof actual === "string") return normalised(actual) === normalised(expected);
  const bare = (text: string): string => normalised(text).replace(/[" ]/g, "");
  return bare(JSON.stringify(actual)) === bare(expected);
}

/** The `expect` line. A game's own field comes before a part's expectation of the same name. */
export function expectVerb(expectations: Expectations): Verb {
  return {
    usage: "FIELD VALUE [...]",
    onlyLooks: true,
    read([path = "", ...value], { fields }): Action {
      const [first = "", ...rest] = path.split(".");
      const field = readChoice("field", first, [...new Set([...fields, ...Object.keys(expectations)])]);
      const isRefined = expectations[field]?.refinesField === true && rest.length > 0;
      const readExpectation = fields.includes(field) && !isRefined ? undefined : expectations[field];
      if (!readExpectation) return silently((bench) => checkExpectation(bench.snapshot(), path, value.join(" ")));
      const check = readExpectation(rest, value);
      // A game may have that field only at times.
      return silently((bench) => {
        const snapshot = bench.snapshot();
        if (isRefined || child(snapshot, field) === undefined) check(bench);
        else checkExpectation(snapshot, path, value.join(" "));
      });
    },
  };
}

export function checkExpectation(snapshot: Snapshot, path: string, expected: string): void {
  const actual = path.split(".").reduce<Json | undefined>(child, snapshot);
  if (actual !== undefined && matches(actual, expected)) return;
  const text = typeof actual === "string" ? actual : JSON.stringify(actual);
  const found = actual === undefined ? `there is no ${shown(path)}` : `it is ${shown(text, MAX_VALUE_LENGTH)}`;
  throw new LineError(`expected ${shown(path)} to be ${shown(expected, MAX_VALUE_LENGTH)}, but ${found}`);
}

import type { Json, Snapshot } from "../../../modules/machine/definition.js";
import { LineError } from "./words.js";

function child(value: Json | undefined, key: string): Json | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (Array.isArray(value) && key === "length") return value.length;
  return Object.entries<Json>(value as Snapshot).find(([name]) => name.toLowerCase() === key.toLowerCase())?.[1];
}

/** Letter case and spacing make no difference, and nor do the colons in hex. */
function normalised(text: string): string {
  const plain = text.trim().toLowerCase().replace(/\s+/g, " ");
  return /^[0-9a-f]{2}(:?[0-9a-f]{2})+$/.test(plain) ? plain.replace(/:/g, "") : plain;
}

function matches(actual: Json, expected: string): boolean {
  if (typeof actual === "number") return /^[+-]?\d/.test(expected) && Number(expected) === actual;
  if (typeof actual === "string") return normalised(actual) === normalised(expected);
  const bare = (text: string): string => normalised(text).replace(/[" ]/g, "");
  return bare(JSON.stringify(actual)) === bare(expected);
}

export function checkExpectation(snapshot: Snapshot, path: string, expected: string): void {
  const actual = path.split(".").reduce<Json | undefined>(child, snapshot);
  if (actual === undefined) throw new LineError(`expected ${path} to be ${expected}, but there is no ${path}`);
  if (matches(actual, expected)) return;
  const shown = typeof actual === "string" ? actual : JSON.stringify(actual);
  throw new LineError(`expected ${path} to be ${expected}, but it is ${shown}`);
}

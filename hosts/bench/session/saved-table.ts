/** What a simulator keeps between runs: which machine it is, its storage, and what its extensions save. */

import { toHex } from "../../../modules/io/bytes.js";
import type { Bench } from "../bench.js";
import type { Build } from "../extension/build.js";
import type { SavedLines } from "../extension/extension.js";
import { asWord } from "../lines/words.js";

const SAVED_TABLE_VERSION = 2;
/** Over 5,000 enrolled cards. */
const MAX_TEXT_LENGTH = 1_000_000;

/** The seeds that a machine's parts are dealt from are below this. */
export const PARTS_SEEDS = 2 ** 32;

export interface SavedTable {
  /** The seed that the machine's parts were dealt from. Version 1 has none. */
  readonly parts: number | undefined;
  /** Scenario lines. */
  readonly setup: readonly string[];
}

export class SavedTableError extends Error {}

const FLASH: SavedLines = {
  verbs: ["stored"],
  lines: ({ board }) => [...board.flash.contents].map(([key, value]) => `stored ${asWord(key)} ${toHex(value)}`),
  revision: ({ board }) => board.flash.changes,
};

function savedBy({ used }: Build): SavedLines[] {
  return [...used.flatMap(({ saved }) => saved ?? []), FLASH];
}

/** The lines that would give a new machine the same storage and the same cards. */
export function setupLines(build: Build, bench: Bench): string[] {
  return savedBy(build).flatMap((saved) => saved.lines(bench));
}

/** It goes up whenever those lines would change. */
export function savedRevision(build: Build, bench: Bench): number {
  return savedBy(build).reduce((sum, saved) => sum + saved.revision(bench), 0);
}

export function encodeSavedTable({ parts, setup }: SavedTable): string {
  return JSON.stringify({ version: SAVED_TABLE_VERSION, parts, setup });
}

export function decodeSavedTable(build: Build, text: string): SavedTable {
  if (text.length > MAX_TEXT_LENGTH) throw new SavedTableError("it is too large");
  const { version, parts, setup } = parseObject(text);
  if (typeof version === "number" && version > SAVED_TABLE_VERSION) {
    throw new SavedTableError("it was saved by a newer version of Cardware");
  }
  const verbs = savedBy(build).flatMap((saved) => saved.verbs);
  const isSetupLine = (line: unknown): line is string =>
    typeof line === "string" && !/[\r\n]/.test(line) && verbs.some((verb) => line.startsWith(`${verb} `));
  if (Array.isArray(setup) && setup.every(isSetupLine)) {
    if (version === 1) return { parts: undefined, setup };
    if (version === SAVED_TABLE_VERSION && isPartsSeed(parts)) return { parts, setup };
  }
  throw new SavedTableError("it is damaged");
}

function isPartsSeed(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value < PARTS_SEEDS;
}

function parseObject(text: string): { version?: unknown; parts?: unknown; setup?: unknown } {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : {};
  } catch {
    return {};
  }
}

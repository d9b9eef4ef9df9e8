/** What a simulator keeps between runs: the machine's storage and the cards, written as scenario lines. */

import { toHex } from "../../../modules/io/bytes.js";
import type { Bench } from "../bench.js";
import { makeCard } from "../rfid/card-kinds.js";
import { asWord } from "../scenario/words.js";

const SAVED_TABLE_VERSION = 1;
/** Over 5,000 enrolled cards. */
const LONGEST_TEXT = 1_000_000;
const SETUP_LINE = /^(card|stored|station-file) [^\r\n]*$/;

export class SavedTableError extends Error {}

/** The lines that would give a new machine the same storage and the same cards. */
export function setupLines({ cards, board, rig }: Bench): string[] {
  const storedLines = [...board.flash.contents].map(([key, value]) => `stored ${asWord(key)} ${toHex(value)}`);
  // A station's stickers come with its card set. Its match is not kept, because the hands and the board are not.
  if (rig) return [...storedLines, `station-file settings ${asWord(rig.files.get("settings")?.trim() ?? "")}`];

  const cardLines = [...cards].map(([name, { specification, card }]) => {
    const { kind, uid } = specification;
    const factory = makeCard({ kind, uid }).memory;
    const changed = card.memory.units.flatMap((unit, index) => {
      const hex = toHex(unit);
      return hex === toHex(factory.get(index)) ? [] : [`${unit.length === 4 ? "page" : "block"}${index}=${hex}`];
    });
    return [`card ${asWord(name)} ${kind} uid=${toHex(uid)}`, ...changed].join(" ");
  });
  return [...cardLines, ...storedLines];
}

export function encodeSavedTable(bench: Bench): string {
  return JSON.stringify({ version: SAVED_TABLE_VERSION, setup: setupLines(bench) });
}

export function decodeSavedTable(saved: string): string[] {
  if (saved.length > LONGEST_TEXT) throw new SavedTableError("it is too large");
  const { version, setup } = parseObject(saved);
  if (typeof version === "number" && version > SAVED_TABLE_VERSION) {
    throw new SavedTableError("it was saved by a newer version of Cardware");
  }
  const isSetupLine = (line: unknown): line is string => typeof line === "string" && SETUP_LINE.test(line);
  if (version === SAVED_TABLE_VERSION && Array.isArray(setup) && setup.every(isSetupLine)) return setup;
  throw new SavedTableError("it is damaged");
}

function parseObject(text: string): { version?: unknown; setup?: unknown } {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === "object" && value !== null ? value : {};
  } catch {
    return {};
  }
}

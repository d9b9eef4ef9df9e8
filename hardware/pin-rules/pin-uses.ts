/** What each pin of a map is used for. `hardware` is always the parts that the map may name. */

import type { PinMap } from "../boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../parts/index.js";
import type { Naming, PartHardware, PinField, Role } from "../parts/part-hardware.js";

export type PinFields = Readonly<Record<string, PinField>>;

/** The entries that belong to no part. */
const BOARD_ENTRIES: Readonly<Record<string, PinFields>> = {
  console: { port: { role: "port" }, transmit: { role: "output" }, receive: { role: "input" } },
  spi: {
    port: { role: "port" },
    clock: { role: "output" },
    in: { role: "input", optional: true },
    out: { role: "output" },
  },
};

/** The fields of every entry that a map can have, by the entry's key. */
export function mapEntries(hardware: readonly PartHardware[]): Map<string, PinFields> {
  const parts = hardware.map(({ name, pins }): [string, PinFields] => [name, pins]);
  return new Map([...Object.entries(BOARD_ENTRIES), ...parts]);
}

/** Those of a game's parts that need pins and have none in this map. */
export function partsLacking(
  map: PinMap,
  neededParts: readonly string[],
  hardware: readonly PartHardware[] = SHIPPED_HARDWARE,
): string[] {
  return hardware.map(({ name }) => name).filter((name) => neededParts.includes(name) && !map[name]);
}

/** What a map sets besides pins, such as `matrix.chips: 4`. Parts by name are left out. */
export function optionsIn(map: PinMap, hardware: readonly PartHardware[] = SHIPPED_HARDWARE): string[] {
  return [...mapEntries(hardware)].flatMap(([key, fields]) =>
    Object.entries((map[key] ?? {}) as Entry)
      .filter(([field]) => fields[field]?.role === "option")
      .map(([field, value]) => `${key}.${field}: ${String(value)}`),
  );
}

export interface PinUse {
  /** As it is written in a map: `reader.select`, `slot.sensors[2]`. */
  readonly name: string;
  readonly pin: number;
  readonly role: Role;
  /** It is a load that a low pin switches on. */
  readonly activeLow?: boolean;
  /** Uses that have the same text here may share a pin. */
  readonly sharedAs?: string;
}

type Entry = Readonly<Partial<Record<string, unknown>>>;

export function pinUses(map: PinMap, hardware: readonly PartHardware[] = SHIPPED_HARDWARE): PinUse[] {
  return [...mapEntries(hardware)].flatMap(([key, fields]) => {
    const entry = (map[key] ?? {}) as Entry;
    if (!namingOf(key, hardware)) return usesIn(entry, key, fields, key);
    return Object.entries(entry).flatMap(([name, each]) => usesIn(each as Entry, `${key}.${name}`, fields, key));
  });
}

function usesIn(entry: Entry, path: string, fields: PinFields, part: string): PinUse[] {
  return Object.entries(fields).flatMap(([field, { role, shareable }]): PinUse[] => {
    const value = entry[field] as number | readonly number[] | undefined;
    if (role === "port" || role === "option" || value === undefined) return [];
    const name = `${path}.${field}`;
    if (typeof value !== "number") return value.map((pin, index) => ({ name: `${name}[${index}]`, pin, role }));
    const sharedAs = shareable ? `${part}.${field}` : undefined;
    return [{ name, pin: value, role, activeLow: entry.active === "low", sharedAs }];
  });
}

/** It is `undefined` unless this is the key of a part that has several by name. */
export function namingOf(key: string, hardware: readonly PartHardware[]): Naming | undefined {
  return hardware.find(({ name }) => name === key)?.named;
}

/** Why a text cannot be the name of a reader, a button or an output. Games, scenarios and the console all use it. */
export function nameProblem(name: unknown): string | undefined {
  const isName = typeof name === "string" && /^[a-z][a-z0-9-]{0,15}$/.test(name) && !(name in Object.prototype);
  return isName ? undefined : "Use up to 16 small letters, digits and hyphens, starting with a letter.";
}

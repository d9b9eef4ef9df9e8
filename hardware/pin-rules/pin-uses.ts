/** What each pin of a map is used for. `hardware` is always the parts that the map may name. */

import type { PinMap } from "../boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../parts/index.js";
import type { PartHardware, PinField, Role } from "../parts/part-hardware.js";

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

export interface PinUse {
  /** As it is written in a map: `reader.select`, `slot.sensors[2]`. */
  readonly name: string;
  readonly pin: number;
  readonly role: Role;
}

export function pinUses(map: PinMap, hardware: readonly PartHardware[] = SHIPPED_HARDWARE): PinUse[] {
  return [...mapEntries(hardware)].flatMap(([key, fields]) => {
    const values = (map[key] ?? {}) as Readonly<Partial<Record<string, number | readonly number[]>>>;
    return Object.entries(fields).flatMap(([field, { role }]) => {
      const value = values[field];
      if (role === "port" || role === "count" || value === undefined) return [];
      if (typeof value === "number") return [{ name: `${key}.${field}`, pin: value, role }];
      return value.map((pin, index) => ({ name: `${key}.${field}[${index}]`, pin, role }));
    });
  });
}

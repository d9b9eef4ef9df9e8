/** Finds pins for the parts that a game has and a map lacks. */

import type { PinMap } from "../boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../parts/index.js";
import type { PartHardware, PinField, Role } from "../parts/part-hardware.js";
import { CHIPS } from "./chips.js";
import { pinUses } from "./pin-uses.js";
import { freePins } from "./wiring-problems.js";

/** A cautious start, which suits a solenoid. A builder changes them to what the load can bear. */
const STARTING_OPTIONS: Readonly<Record<string, string | number>> = { active: "high", maxOnMs: 10_000, restMs: 10_000 };
/** The roles that the fewest pins suit choose first. */
const ROLE_ORDER: readonly Role[] = ["hazard", "pull-up", "select"];

type Entries = Record<string, Record<string, unknown>>;

/**
 * The map with an entry for each name that it lacked, or `undefined` if the pins run out.
 * Optional wires are left out, so a reader's RST goes to 3.3 V.
 */
export function withNamedParts(
  map: PinMap,
  named: Readonly<Partial<Record<string, readonly string[]>>>,
  hardware: readonly PartHardware[] = SHIPPED_HARDWARE,
): PinMap | undefined {
  const chip = CHIPS.get(map.target);
  if (!chip) return undefined;
  const parts: Record<string, Entries> = {};
  const signals: { entry: Record<string, unknown>; field: string; role: Role }[] = [];

  for (const part of hardware.filter(({ name }) => named[name] !== undefined)) {
    const entries: Entries = { ...(map[part.name] as Entries | undefined) };
    parts[part.name] = entries;
    for (const name of (named[part.name] ?? []).filter((each) => !entries[each])) {
      const entry: Record<string, unknown> = {};
      entries[name] = entry;
      for (const [field, { role, optional }] of Object.entries<PinField>(part.pins)) {
        if (optional) continue;
        entry[field] = STARTING_OPTIONS[field];
        if (role !== "option" && role !== "port") signals.push({ entry, field, role });
      }
    }
  }

  const uses = pinUses(map, hardware);
  const pulledAtBoot = [...chip.mildStrapping, ...chip.highAtBoot, ...chip.lowAtBoot];
  signals.sort((first, second) => ROLE_ORDER.indexOf(first.role) - ROLE_ORDER.indexOf(second.role));
  for (const { entry, field, role } of signals) {
    const free = freePins(chip, uses, { name: field, role });
    // An output prefers a pin that suits either active level. Other signals use up the rest first.
    const pin = free.find((each) => pulledAtBoot.includes(each) === (role !== "hazard")) ?? free[0];
    if (pin === undefined) return undefined;
    entry[field] = pin;
    uses.push({ name: field, pin, role });
  }
  return { ...map, ...parts };
}

/** An entry on free pins for a part that the map lacks and whose fields are single pins, such as the matrix. */
export function entryOnFreePins(map: PinMap, part: PartHardware, hardware: readonly PartHardware[]): unknown {
  // A part of which there is one has the entry that each of several would have.
  const several = withNamedParts(map, { [part.name]: ["one"] }, hardware);
  return (several?.[part.name] as Entries | undefined)?.one;
}

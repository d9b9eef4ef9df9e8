/** What a builder must be told about a pin that a map may use. */

import { CHIPS, type Chip, type RiskyPins } from "./chips.js";
import type { PinMap } from "../boards/pin-map.js";
import { SHIPPED_HARDWARE } from "../parts/index.js";
import type { PartHardware } from "../parts/part-hardware.js";
import { pinUses, type PinUse } from "./pin-uses.js";

export interface PinWarning {
  readonly pin: number;
  readonly text: string;
}

/** There is one for each risky pin, accepted or not. */
export function pinWarnings(map: PinMap, hardware: readonly PartHardware[] = SHIPPED_HARDWARE): PinWarning[] {
  const chip = CHIPS.get(map.target);
  return pinUses(map, hardware).flatMap((use) => {
    const warning = chip && warningFor(chip, use);
    return warning ? [{ pin: use.pin, text: `GPIO ${use.pin} (${use.name}) ${warning}` }] : [];
  });
}

export function riskOf(chip: Chip, pin: number): RiskyPins | undefined {
  return chip.risky.find(({ pins }) => pins.includes(pin));
}

/** It follows the pin's name. */
export function warningFor(chip: Chip, { pin, role, activeLow }: PinUse): string | undefined {
  const risk = riskOf(chip, pin);
  if (risk) return `${risk.reason}. ${risk.advice}`;

  // These need no accepting: neither can run a pump or stop the chip, and maps that use them must keep opening.
  if (chip.lowVoltage.includes(pin)) {
    const harm =
      role === "hazard" ? "a MOSFET is only half on, and can overheat" : "a 3.3 V part can misread it or damage it";
    return `works at 1.8 V on a module with a V in its memory code, such as N32R8V. There ${harm}: use another pin.`;
  }
  if (role === "hazard" && activeLow && chip.glitchLow.includes(pin)) {
    return "goes low for about 60 µs at power-up, whatever pulls it up. A relay is too slow to notice, but a transistor is not.";
  }
  if (role === "hazard" && chip.glitchHigh.includes(pin)) {
    return "goes high for about 60 µs at power-up, whatever pulls it down. Use another pin if you can, and plug in USB before the 12 V.";
  }
  return undefined;
}

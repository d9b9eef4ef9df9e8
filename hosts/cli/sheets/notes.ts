/** What a builder must read before wiring. The diagram and the pin table both open with it. */

import { CHIPS, type Chip } from "../../../hardware/pin-rules/chips.js";
import type { PinMap } from "../../../hardware/boards/pin-map.js";
import { pinWarnings } from "../../../hardware/pin-rules/pin-warnings.js";
import type { CircuitBlock, Note } from "../../../hardware/parts/circuit.js";
import { wiredParts, type PartHardware } from "../../../hardware/parts/part-hardware.js";

export function notesFor(
  game: string,
  map: PinMap,
  hardware: readonly PartHardware[],
  parts: readonly CircuitBlock[],
): Note[] {
  const chip = CHIPS.get(map.target);
  return [
    ...wiredParts(map, hardware).flatMap((part) => part.notes?.(game, map[part.name]) ?? []),
    ...pinWarnings(map, hardware).map(({ pin, text }) => ({ heading: "Warning", text, pin, warning: true })),
    ...(chip ? [...labelNotes(chip), ...consoleNotes(chip, map), ...fiveVoltNotes(chip, parts)] : []),
  ];
}

/** For a board whose printed labels mislead. */
function labelNotes({ devKit }: Chip): Note[] {
  return devKit.falseLabels === undefined ? [] : [{ heading: "Flash pins", text: devKit.falseLabels }];
}

/** Which USB socket has the console, or how to reach a console on other pins. */
function consoleNotes({ serial, devKit }: Chip, map: PinMap): Note[] {
  const { transmit, receive } = map.console;
  if (transmit === serial.transmit && receive === serial.receive) {
    return devKit.usb === undefined ? [] : [{ heading: "USB socket", text: devKit.usb }];
  }
  const text =
    "It is not on the board's USB socket. Use a 3.3 V USB-to-serial adapter, " +
    `with its RX on GPIO ${transmit}, its TX on GPIO ${receive}, and its ground on GND.`;
  return [{ heading: "Console", text }];
}

function fiveVoltNotes({ devKit }: Chip, parts: readonly CircuitBlock[]): Note[] {
  const usesThePin = parts.some(({ wires }) => wires.some(({ from }) => from === "5V"));
  return usesThePin && devKit.fiveVolts !== undefined ? [{ heading: "5V pin", text: devKit.fiveVolts }] : [];
}

/** What a card can hold after its label was being written, and the card was pulled away or the power went. */

import { sameBytes } from "../../modules/io/bytes.js";

/** A write of 32 bytes, which goes from first to last, a unit at a time. */
export interface Write {
  /** What the card held. The first version of the stored list did not keep it. */
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array;
  /** The size of a block or a page. */
  readonly unitBytes: number;
}

/**
 * Whether `data` shows that this write was begun on the card. Cheap cards share UIDs, so only their contents can tell
 * the card that was interrupted from a stranger's.
 *
 * A unit that loses power while it is written can be left with anything. But the first cannot be let off so lightly,
 * or any card with data in just that unit would pass. It holds the deck's ID, which is random, and so is the proof.
 */
export function bearsTracesOf({ before, after, unitBytes }: Write, data: Uint8Array): boolean {
  const first = data.subarray(0, unitBytes);
  const bytesAsMeant = first.filter((byte, index) => byte === after[index]).length;
  const mostlyWritten = 2 * bytesAsMeant >= unitBytes;
  if (!before) return mostlyWritten;

  // An EEPROM erases a unit before it programs it.
  const erased = first.every((byte) => byte === 0x00) || first.every((byte) => byte === 0xff);
  if (erased && sameBytes(data.subarray(unitBytes), before.subarray(unitBytes))) return true;

  let tornUnits = 0;
  for (let at = unitBytes; at < data.length; at += unitBytes) {
    const holds = (bytes: Uint8Array): boolean =>
      sameBytes(data.subarray(at, at + unitBytes), bytes.subarray(at, at + unitBytes));
    if (!holds(before) && !holds(after)) tornUnits++;
  }
  return mostlyWritten && tornUnits <= 1;
}

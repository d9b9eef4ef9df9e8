import type { PinMap } from "../boards/pin-map.js";

/** What a reader's `chip` can be. The first is the default. */
export const READER_CHIPS = Object.freeze(["mfrc522", "pn532"] as const);

export type ReaderChip = (typeof READER_CHIPS)[number];

/** The chip of each reader in a map, whether it has one or several. A build needs the driver of each. */
export function readerChips({ reader, readers = {} }: PinMap): ReaderChip[] {
  const entries = (reader ? [reader] : Object.values(readers as object)) as { readonly chip?: ReaderChip }[];
  return entries.map(({ chip = READER_CHIPS[0] }) => chip);
}

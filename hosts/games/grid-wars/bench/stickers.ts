import { toHex } from "../../../../modules/io/bytes.js";
import type { Bench } from "../../../bench/bench.js";
import { rfidCards } from "../../../bench/parts/reader/extension.js";
import type { StationRig } from "./station-rig.js";

/** The UID by which the station knows the sticker of that name. */
export function uidOf(bench: Bench, name: string): string {
  return toHex(rfidCards(bench).get(name).uid);
}

/**
 * Makes a sticker, enrolled as that card or else blank. It comes with the card set, so a saved table keeps only
 * what the set-up changes.
 */
export function addSticker(
  bench: Bench,
  rig: StationRig,
  name: string,
  uid: readonly number[],
  cardName?: string,
): void {
  rfidCards(bench).add(name, { kind: "ntag", uid }, { isSaved: false });
  if (cardName === undefined) return;
  rig.boxCards.firstEnrolled.set(toHex(uid), cardName);
  rig.station?.enrol(toHex(uid), cardName);
}

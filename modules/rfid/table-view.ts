/** What a game with an RFID reader can tell the simulators. */

import type { Picture } from "../matrix/picture.js";

/** What a game with a reader can add to its definition. */
export interface ReaderGameOptions {
  /** How many blank RFID cards a simulator taps, once each, to give a new machine a deck. */
  readonly starterCards?: number;
}

/** What a game with a reader can add to its `TableView`. */
export interface ReaderTableView {
  /** The RFID cards that players would have face up by now, by UID. A `settled` one stays so. */
  readonly faceUp?: Readonly<Record<string, { readonly picture: Picture; readonly settled: boolean }>>;
  /** A word or two to write on the back of a spare card that the machine knows, so that it looks unlike a blank one. */
  readonly labelOf?: (uidHex: string) => string | undefined;
}

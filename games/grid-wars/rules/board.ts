export type Player = 1 | 2;
/** From player 1's left. Camp `1A` faces camp `2A`. */
export type Lane = "A" | "B" | "C";
/** As the owner sees it. The front row is nearest the screen. */
export type Position = "FR" | "FL" | "BR" | "BL";
export type Camp = `${Player}${Lane}`;
export type Slot = `${Camp}-${Position}`;

export const PLAYERS: readonly Player[] = Object.freeze([1, 2]);
export const LANES: readonly Lane[] = Object.freeze(["A", "B", "C"]);
/** In the order in which they take damage. */
export const POSITIONS: readonly Position[] = Object.freeze(["FR", "FL", "BR", "BL"]);

export const CAMPS: readonly Camp[] = Object.freeze(
  PLAYERS.flatMap((player) => LANES.map((lane): Camp => `${player}${lane}`)),
);
export const SLOTS: readonly Slot[] = Object.freeze(
  CAMPS.flatMap((camp) => POSITIONS.map((position): Slot => `${camp}-${position}`)),
);

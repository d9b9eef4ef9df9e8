export type Player = 1 | 2;
/** A pair of facing camps, from player 1's left. Camp `1A` faces camp `2A`. */
export type Lane = "A" | "B" | "C";
/** A place in a camp, front or back and right or left, as the owner sees it. The front row is nearest the screen. */
export type Position = "FR" | "FL" | "BR" | "BL";
/** One player's four slots in a lane. */
export type Camp = `${Player}${Lane}`;
/** The place for one card, such as `1A-FR`. */
export type Slot = `${Camp}-${Position}`;

export const PLAYERS: readonly Player[] = Object.freeze([1, 2]);
export const LANES: readonly Lane[] = Object.freeze(["A", "B", "C"]);
/** A camp's positions, in the order in which they take damage. */
const POSITIONS: readonly Position[] = Object.freeze(["FR", "FL", "BR", "BL"]);

export const CAMPS: readonly Camp[] = Object.freeze(
  PLAYERS.flatMap((player) => LANES.map((lane): Camp => `${player}${lane}`)),
);
export const SLOTS: readonly Slot[] = Object.freeze(
  CAMPS.flatMap((camp) => POSITIONS.map((position): Slot => `${camp}-${position}`)),
);

// These are worked out once, because bots ask for them millions of times in a balance run.
const INDICES: ReadonlyMap<Slot, number> = new Map(SLOTS.map((slot, index) => [slot, index]));
const SLOTS_BY_CAMP: ReadonlyMap<Camp, readonly Slot[]> = new Map(CAMPS.map((camp) => [camp, slotsFrom(camp)]));
const SLOTS_BY_SEAT = Object.freeze([slotsFrom("1"), slotsFrom("2")] as const);

function slotsFrom(prefix: string): readonly Slot[] {
  return SLOTS.filter((slot) => slot.startsWith(prefix));
}

/** A slot's place in `SLOTS`, and so on a match's board. */
export function indexOf(slot: Slot): number {
  return INDICES.get(slot) ?? -1;
}

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}

/** The player's index in a pair, such as the two healths. */
export function seatOf(player: Player): 0 | 1 {
  return player === 1 ? 0 : 1;
}

export function ownerOf(place: Slot | Camp): Player {
  return place[0] === "1" ? 1 : 2;
}

export function campOf(slot: Slot): Camp {
  return slot.slice(0, 2) as Camp;
}

export function campIn(player: Player, lane: Lane): Camp {
  return CAMPS[seatOf(player) * LANES.length + LANES.indexOf(lane)] as Camp;
}

export function facingCamp(camp: Camp): Camp {
  return campIn(opponentOf(ownerOf(camp)), camp[1] as Lane);
}

/** A camp's slots, in the order in which they take damage. */
export function slotsIn(camp: Camp): readonly Slot[] {
  return SLOTS_BY_CAMP.get(camp) ?? [];
}

export function slotsOf(player: Player): readonly Slot[] {
  return SLOTS_BY_SEAT[seatOf(player)];
}

export function isSlot(value: unknown): value is Slot {
  return SLOTS.includes(value as Slot);
}

export function isCamp(value: unknown): value is Camp {
  return CAMPS.includes(value as Camp);
}

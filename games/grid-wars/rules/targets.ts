/** Where a card may go, and whom its effects reach. */

import {
  type Camp,
  campOf,
  facingCamp,
  isSlot,
  opponentOf,
  type Player,
  seatOf,
  type Slot,
  SLOTS,
  slotsIn,
  slotsOf,
} from "./board.js";
import { type ChosenTarget, isChosen, type Target, targetOf } from "./language/targets.js";
import { type Choices, creatureAt, type Match } from "./match.js";
import type { Source } from "./moves.js";

/** The player who is meant, or whose creatures are, on a card of `owner`'s. */
export function playerReached(owner: Player, target: Target): Player {
  return targetOf(target).side === "own" ? owner : opponentOf(owner);
}

export function emptySlots(match: Match): Slot[] {
  return slotsOf(match.player).filter((slot) => !creatureAt(match, slot));
}

export function hasEmptySlot({ board, player }: Match): boolean {
  const sideSize = board.length / 2;
  const start = seatOf(player) * sideSize;
  const firstEmpty = board.indexOf(null, start);
  return firstEmpty >= 0 && firstEmpty < start + sideSize;
}

/** What may be chosen for a target. A camp can be chosen only while it holds a creature. */
export function candidates(match: Match, target: ChosenTarget): (Slot | Camp)[] {
  const slots = slotsOnSide(match.player, target).filter((slot) => creatureAt(match, slot));
  return targetOf(target).reach === "camp" ? [...new Set(slots.map(campOf))] : slots;
}

/** The slots that a target reaches, whether or not they hold creatures. */
export function slotsReached({ player, slot }: Source, target: Target, choices: Choices): readonly Slot[] {
  if (isChosen(target)) {
    const choice = choices[target];
    if (choice === undefined) return [];
    return isSlot(choice) ? [choice] : slotsIn(choice);
  }
  const { side, reach } = targetOf(target);
  if (reach === "side") return slotsOnSide(player, target);
  if (slot === undefined) return [];
  if (reach === "creature") return [slot];
  return slotsIn(side === "own" ? campOf(slot) : facingCamp(campOf(slot)));
}

function slotsOnSide(owner: Player, target: Target): readonly Slot[] {
  return targetOf(target).side === "both" ? SLOTS : slotsOf(playerReached(owner, target));
}

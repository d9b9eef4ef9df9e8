/** Which creatures the bot turns. */

import { indexOf, opponentOf, seatOf, type Slot, SLOTS } from "../rules/board.js";
import { firesOn } from "../rules/card.js";
import { resolveAttack } from "../rules/combat.js";
import { abilityOf } from "../rules/language/abilities.js";
import { bodyWorth } from "../rules/language/body.js";
import type { Occasion } from "../rules/language/triggers.js";
import { playerHealthWorth } from "../rules/language/verbs.js";
import type { Creature, Match } from "../rules/match.js";
import { possibleAttackers } from "../rules/rules.js";
import { CAMP_SIZE, SIDE_SIZE, sideStart, WIN } from "./worth.js";

/** What an attack may lose and still be made, so that two careful bots do not wait for each other for ever. */
const BOLDNESS = 1;
const ATTACKING: Occasion = Object.freeze({ moment: "attack", isInvolved: true, isOwnersTurn: true });

/**
 * The next creature to turn. Turned ones still defend, and defenders do not strike back, so as a rule all attack.
 * Where an ability or a trigger leaves that in doubt, the attack is tried out with the creature and without it.
 */
export function nextAttacker(match: Match): Slot | undefined {
  const start = sideStart(match, true);
  for (let index = start; index < start + SIDE_SIZE; index++) {
    const creature = match.board[index];
    const slot = SLOTS[index] as Slot;
    if (!creature || creature.sick || match.attackers.includes(slot)) continue;
    const attacks = isInDoubt(match, creature, index) ? paysToAttack(match, index) : creature.attack > 0;
    if (attacks) return slot;
  }
  return undefined;
}

/** Creatures are judged in slot order, each as if all those after it will attack. */
function paysToAttack(match: Match, index: number): boolean {
  const wasPassedOver = match.attackers.some((slot) => indexOf(slot) > index);
  if (wasPassedOver) return false;
  const others = possibleAttackers(match).filter((slot) => indexOf(slot) > index || match.attackers.includes(slot));
  return attackWorth(match, [...others, SLOTS[index] as Slot]) + BOLDNESS >= attackWorth(match, others);
}

function isInDoubt({ board }: Match, creature: Creature, index: number): boolean {
  if (firesOn(creature.card, ATTACKING) || (creature.attack === 0 && creature.abilities)) return true;
  const facingStart = (index - (index % CAMP_SIZE) + SIDE_SIZE) % (2 * SIDE_SIZE);
  for (let facing = facingStart; facing < facingStart + CAMP_SIZE; facing++) {
    if (board[facing]?.abilities?.some(({ name }) => abilityOf(name).afterBeingHit)) return creature.attack > 0;
  }
  return false;
}

/** How well the player stands once these creatures have attacked. */
function attackWorth(match: Match, attackers: readonly Slot[]): number {
  const { player } = match;
  const after = resolveAttack({ ...match, attackers }).match;
  if (after.winner) return after.winner === player ? WIN : -WIN;
  const healthWorth = (seat: 0 | 1): number =>
    playerHealthWorth({ health: match.health[seat] }, { health: after.health[seat] });
  let worth = healthWorth(seatOf(player)) - healthWorth(seatOf(opponentOf(player)));
  after.board.forEach((creature, index) => {
    const own = index < SIDE_SIZE === (player === 1);
    if (creature) worth += own ? bodyWorth(creature) : -bodyWorth(creature);
  });
  return worth;
}

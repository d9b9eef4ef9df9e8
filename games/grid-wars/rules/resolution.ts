/**
 * Carries out a card's sentences, and the triggers that they set off.
 *
 * A chain always ends: only a death sets off another trigger, each creature dies once, and nothing adds a creature.
 */

import { endAuras } from "./auras.js";
import type { Battlefield, Placed } from "./battlefield.js";
import { indexOf, ownerOf, seatOf, type Slot, SLOTS } from "./board.js";
import { type Effect, firesOn, hasTrigger, type Sentence, sentencesOf } from "./card.js";
import { isPlayerTarget } from "./language/targets.js";
import { type Occasion, triggerOf } from "./language/triggers.js";
import type { Choices, Creature } from "./match.js";
import { effectEvent, type Hit, type Source } from "./moves.js";
import { playerReached, slotsReached } from "./targets.js";

/** Carries out one sentence, and then the `on death` of the creatures that it killed. */
export function resolveSentence(
  field: Battlefield,
  source: Source,
  { effects }: Sentence,
  choices: Choices = {},
): void {
  for (const effect of effects) {
    if (field.loser) return;
    const fallenBefore = field.fallen.length;
    const hits = apply(field, source, effect, choices);
    if (hits.length > 0) field.events.push(effectEvent(source, effect, hits));
    endAuras(field, field.fallen.slice(fallenBefore));
  }
  resolveDeaths(field);
}

export function resolveDeaths(field: Battlefield): void {
  if (field.fallen.length > 0) fireTriggers(field, "death", [], field.fallen.splice(0));
}

/**
 * Carries out every sentence that fires at this moment: the active player's first, in slot order. A creature that
 * is killed while it waits its turn loses it.
 */
export function fireTriggers(
  field: Battlefield,
  moment: Occasion["moment"],
  involved: readonly Slot[] = [],
  dead: readonly Placed[] = [],
): void {
  const { board } = field;
  const corpses: (Creature | undefined)[] = [];
  for (const { slot, creature } of dead) corpses[indexOf(slot)] = creature;
  const activeStart = seatOf(field.player) * (board.length / 2);
  for (let count = 0; count < board.length; count++) {
    const index = (activeStart + count) % board.length;
    const corpse = corpses[index];
    const card = (corpse ?? board[index])?.card;
    if (!card || !hasTrigger(card)) continue;
    const slot = SLOTS[index] as Slot;
    const player = ownerOf(slot);
    const isInvolved = corpse !== undefined || involved.includes(slot);
    const occasion: Occasion = { moment, isInvolved, isOwnersTurn: player === field.player };
    if (!firesOn(card, occasion)) continue;
    for (const sentence of sentencesOf(card.effects)) {
      if (triggerOf(sentence.trigger).fires?.(occasion)) resolveSentence(field, { player, card, slot }, sentence);
    }
  }
}

function apply(field: Battlefield, source: Source, effect: Effect, choices: Choices): Hit[] {
  const { target } = effect;
  if (isPlayerTarget(target)) return [field.affectPlayer(playerReached(source.player, target), effect, source.card)];
  const hits: Hit[] = [];
  for (const slot of slotsReached(source, target, choices)) {
    const hit = field.affectCreature(slot, effect);
    if (hit) hits.push(hit);
  }
  return hits;
}

/** The playing of one card: scan it, lay it if it is a creature, choose its targets, and apply its effects. */

import { beginAuras } from "./auras.js";
import { Battlefield } from "./battlefield.js";
import { type Camp, indexOf, ownerOf, type Slot } from "./board.js";
import { sentencesOf } from "./card.js";
import { isChosen } from "./language/targets.js";
import { creatureAt, type HeldCard, type Match, newCreature, type Waiting, withNoticesSeen } from "./match.js";
import { type MatchEvent, type Refusal, refuse, type Step } from "./moves.js";
import { resolveSentence } from "./resolution.js";
import { candidates, hasEmptySlot } from "./targets.js";

/** A card that is being played, with what is known so far of where it goes. */
type Play = Omit<Waiting, "needs">;

/** Why this card cannot be played now, or `undefined` if it can. */
export function scanRefusal(match: Match, { card, sticker }: HeldCard): Refusal | undefined {
  if (match.phase !== "placement") return "untimely";
  if (match.waiting) return "card-waiting";
  if (sticker !== null && match.spent.includes(sticker)) return "spent";
  if (card.cost > match.mana) return "unaffordable";
  if (card.type === "creature") return hasEmptySlot(match) ? undefined : "no-room";
  const lacksTarget = card.effects.some(({ target }) => isChosen(target) && candidates(match, target).length === 0);
  return lacksTarget ? "no-target" : undefined;
}

export function scan(match: Match, held: HeldCard): Step {
  const refusal = scanRefusal(match, held);
  if (refusal) return refuse(match, refusal);
  const { card, sticker } = held;
  const events: MatchEvent[] = [{ type: "scanned", player: match.player }];
  if (card.type === "spell") return proceed(match, { card, sticker, choices: {} }, events);
  return { match: { ...match, waiting: { card, sticker, needs: "slot", choices: {} } }, events };
}

export function lay(match: Match, slot: Slot): Step {
  const { waiting } = match;
  if (waiting?.needs !== "slot") return refuse(match, "untimely");
  if (indexOf(slot) < 0 || ownerOf(slot) !== match.player || creatureAt(match, slot))
    return refuse(match, "wrong-slot");
  const { card, sticker } = waiting;
  const field = new Battlefield(pay(match, waiting), [{ type: "summoned", slot }]);
  field.board[indexOf(slot)] = newCreature(card);
  beginAuras(field, slot);
  return proceed(field.settle().match, { card, sticker, choices: {}, slot }, field.events);
}

export function chooseTarget(match: Match, target: Slot | Camp): Step {
  const { waiting } = match;
  if (!waiting || waiting.needs === "slot") return refuse(match, "untimely");
  if (!candidates(match, waiting.needs).includes(target)) return refuse(match, "wrong-target");
  const { card, sticker, needs, choices, slot } = waiting;
  return proceed(match, { card, sticker, choices: { ...choices, [needs]: target }, slot }, []);
}

/**
 * Takes back the waiting card. A creature that waits for its target has been laid and paid for, so that is undone too.
 */
export function withdraw(match: Match): Step {
  if (!match.waiting) return refuse(match, "untimely");
  const before = waitingCardIsLaid(match) ? match.earlier : null;
  return { match: before ?? { ...match, waiting: null }, events: [{ type: "undone", player: match.player }] };
}

export function waitingCardIsLaid({ waiting }: Match): boolean {
  return waiting?.card.type === "creature" && waiting.needs !== "slot";
}

function pay(match: Match, { card, sticker }: HeldCard): Match {
  const earlier: Match = match.waiting ? { ...match, waiting: null } : match;
  const spent = sticker === null ? match.spent : [...match.spent, sticker];
  return { ...withNoticesSeen(match), waiting: null, mana: match.mana - card.cost, spent, earlier };
}

/** Waits for the next choice or, when all are made, carries out the `on play` sentences in order. */
function proceed(match: Match, play: Play, events: MatchEvent[]): Step {
  const { card, sticker, choices, slot } = play;
  if (card.type === "creature" && card.effects.length === 0) return { match, events };
  for (const { target } of card.effects) {
    if (isChosen(target) && !choices[target] && candidates(match, target).length > 0) {
      return { match: { ...match, waiting: { card, sticker, needs: target, choices, slot } }, events };
    }
  }

  const field = new Battlefield(card.type === "spell" ? pay(match, play) : { ...match, waiting: null }, events);
  for (const sentence of sentencesOf(card.effects)) {
    if (sentence.trigger === "on play") resolveSentence(field, { player: match.player, card, slot }, sentence, choices);
  }
  return field.settle();
}

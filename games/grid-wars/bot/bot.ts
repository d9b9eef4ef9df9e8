/** A Grid Wars player that judges the board as it stands. It looks no further than its own attack, and uses no chance. */

import { campOf, type Slot, SLOTS } from "../rules/board.js";
import type { Card } from "../rules/card.js";
import { targetOf } from "../rules/language/targets.js";
import { verbOf } from "../rules/language/verbs.js";
import { type HeldCard, type Match, sideIn, type Waiting } from "../rules/match.js";
import type { Move } from "../rules/moves.js";
import { scanRefusal } from "../rules/placement.js";
import { nextAttacker } from "./attackers.js";
import { bestSlot } from "./lanes.js";
import { bestAim, cardWorth } from "./worth.js";

interface Option {
  readonly held: HeldCard;
  readonly worth: number;
}

/** Bounds the work of one choice, however large the hand. */
const MAX_OPTIONS = 8;

/**
 * The next legal move for `match.player`; never `undo`, `cancel` or `concede`. Spent stickers in the hand are passed
 * over, but a card with no sticker must be taken out once it is played.
 */
export function chooseMove(match: Match, hand: readonly HeldCard[]): Move {
  if (match.waiting) return finishCard(match, match.waiting);
  if (match.phase === "placement") {
    const held = manaSpell(match, hand) ?? nextCard(match, hand);
    if (held) return { type: "scan", card: held.card, sticker: held.sticker };
  } else if (match.phase === "attack") {
    const slot = nextAttacker(match);
    if (slot) return { type: "turn", slot };
  }
  return { type: "advance" };
}

function finishCard(match: Match, { card, needs }: Waiting): Move {
  if (needs === "slot") return { type: "lay", slot: SLOTS[bestSlot(match, card)] as Slot };
  const slot = SLOTS[bestAim(match, card, needs).index] as Slot;
  return { type: "target", target: targetOf(needs).reach === "camp" ? campOf(slot) : slot };
}

/** A spell that gives more mana than it costs, if that buys a better turn. Otherwise such a spell is kept. */
function manaSpell(match: Match, hand: readonly HeldCard[]): HeldCard | undefined {
  for (const held of hand) {
    if (held.card.cost > match.mana) continue;
    const profit = manaProfit(match, held.card);
    if (profit <= 0 || scanRefusal(match, held)) continue;
    const richer: Match = { ...match, mana: match.mana + profit };
    const worthWith = bestTotalWorth(optionsIn(richer, hand), 0, richer.mana);
    const worthWithout = bestTotalWorth(optionsIn(match, hand), 0, match.mana);
    // The verb counts mana at a point each. Here it counts for what it buys.
    const sideEffects = cardWorth(match, held.card) - (profit + held.card.cost);
    if (worthWith + sideEffects > worthWithout + profit) return held;
  }
  return undefined;
}

/** The mana that a spell gives, less its cost. */
function manaProfit(match: Match, { type, cost, effects }: Card): number {
  if (type !== "spell") return 0;
  let profit = -cost;
  for (const effect of effects) {
    if (effect.target !== "self") continue;
    const before = sideIn(match, match.player);
    profit += (verbOf(effect.verb).onPlayer?.apply(before, effect) ?? before).mana - before.mana;
  }
  return profit;
}

/** The cards that can be played now, and are worth it. */
function optionsIn(match: Match, hand: readonly HeldCard[]): Option[] {
  const options: Option[] = [];
  for (const held of hand) {
    if (held.card.cost > match.mana || scanRefusal(match, held) || manaProfit(match, held.card) > 0) continue;
    const worth = cardWorth(match, held.card);
    if (worth > 0) options.push({ held, worth });
  }
  if (options.length > MAX_OPTIONS) {
    options.sort((a, b) => b.worth - a.worth);
    options.length = MAX_OPTIONS;
  }
  return options;
}

/** The next card of the set that is worth most for the mana. Creatures go first, so that spells can help them. */
function nextCard(match: Match, hand: readonly HeldCard[]): HeldCard | undefined {
  const options = optionsIn(match, hand);
  if (options.length < 2) return options[0]?.held;

  let spell: HeldCard | undefined;
  let { mana } = match;
  for (let index = 0; index < options.length; index++) {
    const { held, worth } = options[index] as Option;
    const left = mana - held.card.cost;
    if (left < 0) continue;
    const worthWith = worth + bestTotalWorth(options, index + 1, left);
    const worthWithout = bestTotalWorth(options, index + 1, mana);
    if (worthWith < worthWithout) continue;
    if (held.card.type === "creature") return held;
    spell ??= held;
    mana = left;
  }
  return spell;
}

/** The knapsack problem: the most worth that `mana` can buy among the options from index `from` on. */
function bestTotalWorth(options: readonly Option[], from: number, mana: number): number {
  if (from >= options.length) return 0;
  const { held, worth } = options[from] as Option;
  const without = bestTotalWorth(options, from + 1, mana);
  if (held.card.cost > mana) return without;
  return Math.max(without, worth + bestTotalWorth(options, from + 1, mana - held.card.cost));
}

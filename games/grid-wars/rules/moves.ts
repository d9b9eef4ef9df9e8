/** What goes into the rules, and what comes out. */

import type { Camp, Lane, Player, Slot } from "./board.js";
import type { Card } from "./card.js";
import type { Ability } from "./language/abilities.js";
import type { Trigger } from "./language/triggers.js";
import { type Action, givenBy, type Verb } from "./language/verbs.js";
import type { HeldCard, Match } from "./match.js";

export type Move =
  | ({ readonly type: "scan" } & HeldCard)
  /** `turn` adds a creature to the attackers, or takes it out again. */
  | { readonly type: "lay" | "turn"; readonly slot: Slot }
  | { readonly type: "target"; readonly target: Slot | Camp }
  /** `advance` ends the phase. */
  | { readonly type: "cancel" | "undo" | "advance" }
  | { readonly type: "concede"; readonly player: Player };

/** Why a move is not allowed. station/prompts.ts has a sentence for each. */
export type Refusal =
  | "untimely"
  | "card-waiting"
  | "spent"
  | "unaffordable"
  | "no-room"
  | "no-target"
  | "wrong-slot"
  | "wrong-target"
  | "sick"
  | "frozen"
  | "nothing-to-undo";

/** The card that an effect comes from, and its owner. A creature's has the slot that it is in, or died in. */
export interface Source {
  readonly player: Player;
  readonly card: Card;
  readonly slot?: Slot;
}

/** One creature's ability at work. `amount` is the damage that it stopped, or the power that it took past a camp. */
export interface AbilityUse extends Ability {
  readonly slot: Slot;
  readonly card: Card;
}

/** What an attack or an effect did to one creature or player. */
export interface Hit {
  readonly target: Slot | Player;
  /** The change that was really made, after any limit. */
  readonly amount: number;
  readonly card?: Card;
  readonly destroyed: boolean;
  /** The abilities that shaped it, such as the armour that lessened it or the venom that made it kill. */
  readonly abilities?: readonly AbilityUse[];
}

/** What one clause of a card's effect did, or one of a creature's abilities. */
export interface EffectEvent extends Source {
  readonly type: "effect";
  readonly verb: Verb;
  readonly hits: readonly Hit[];
  /** The trigger that caused it. Absent for `on play`. */
  readonly trigger?: Trigger;
  /** The ability that caused it, such as thorns. */
  readonly ability?: Ability;
  /** What a `give` gave. */
  readonly given?: Ability;
  readonly thisTurn?: boolean;
  /** It takes back a `while alive`, whose creature has died. */
  readonly ended?: boolean;
}

/** The attack in one lane. */
export interface Clash {
  readonly type: "clash";
  readonly player: Player;
  readonly lane: Lane;
  readonly power: number;
  readonly attackers: readonly { readonly slot: Slot; readonly card: Card }[];
  readonly hits: readonly Hit[];
}

export type MatchEvent =
  | { readonly type: "turn" | "won" | "scanned" | "undone"; readonly player: Player }
  | { readonly type: "summoned"; readonly slot: Slot }
  | EffectEvent
  | Clash;

export interface Step {
  readonly match: Match;
  readonly events: readonly MatchEvent[];
  /** Why the move was not made. The match is then unchanged. */
  readonly refusal?: Refusal;
}

export function effectEvent(source: Source, action: Action & { trigger?: Trigger }, hits: readonly Hit[]): EffectEvent {
  const { player, card, slot } = source;
  const { verb, trigger, thisTurn } = action;
  const given = action.ability && givenBy(action);
  return { type: "effect", player, card, slot, verb, hits, trigger, given, thisTurn };
}

export function refuse(match: Match, refusal: Refusal): Step {
  return { match, events: [], refusal };
}

import type { Ability } from "./language/abilities.js";
import type { Target } from "./language/targets.js";
import { type Occasion, type Trigger, triggerOf } from "./language/triggers.js";
import type { Action } from "./language/verbs.js";

/** One clause of a card's `effect`. */
export interface Effect extends Action {
  readonly target: Target;
  /** Its sentence's trigger. Absent for `on play`. */
  readonly trigger?: Trigger;
  /** How many sentences come before its own. Absent in the first. */
  readonly sentence?: number;
}

export interface Card {
  readonly name: string;
  readonly type: "creature" | "spell";
  readonly cost: number;
  /** 0 for a spell, as is `health`. */
  readonly attack: number;
  readonly health: number;
  readonly abilities?: readonly Ability[];
  readonly effects: readonly Effect[];
  /** Copies in its deck. */
  readonly count: number;
  /** The name of an icon from game-icons.net, or of an image file beside the set. */
  readonly art?: string;
  readonly deck?: string;
  readonly flavour?: string;
  readonly rarity?: string;
  /** As `#rrggbb`. */
  readonly colour?: string;
}

export interface Sentence {
  readonly trigger: Trigger;
  readonly effects: readonly Effect[];
}

export function sentencesOf(effects: readonly Effect[]): Sentence[] {
  const sentences: { trigger: Trigger; effects: Effect[] }[] = [];
  let previous: Effect | undefined;
  for (const effect of effects) {
    const goesOn = previous && previous.sentence === effect.sentence && previous.trigger === effect.trigger;
    if (goesOn) sentences.at(-1)?.effects.push(effect);
    else sentences.push({ trigger: effect.trigger ?? "on play", effects: [effect] });
    previous = effect;
  }
  return sentences;
}

/** Whether any of its sentences has a trigger other than `on play`. */
export function hasTrigger({ effects }: Card): boolean {
  for (const effect of effects) if (effect.trigger) return true;
  return false;
}

/** Whether any of its sentences fires on this occasion. */
export function firesOn({ effects }: Card, occasion: Occasion): boolean {
  for (const { trigger } of effects) if (trigger && triggerOf(trigger).fires?.(occasion)) return true;
  return false;
}

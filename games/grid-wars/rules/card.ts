export type Verb = "damage" | "heal" | "attack" | "health" | "ready";

export type Target =
  "self" | "opponent" | "own-all" | "enemy-all" | "own-creature" | "enemy-creature" | "own-camp" | "enemy-camp";

export interface Effect {
  readonly verb: Verb;
  /** 0 for `ready`. */
  readonly amount: number;
  readonly target: Target;
}

export interface Card {
  readonly name: string;
  readonly type: "creature" | "spell";
  readonly cost: number;
  /** 0 for a spell, as is `health`. */
  readonly attack: number;
  readonly health: number;
  readonly effects: readonly Effect[];
  /** Copies in its deck. */
  readonly count: number;
  /** The name of an icon from game-icons.net, or of an image file beside the set. */
  readonly art?: string;
  readonly deck?: string;
}

/** The targets that a player chooses by touch. */
export type ChosenTarget = "own-creature" | "enemy-creature" | "own-camp" | "enemy-camp";

export const VERBS: readonly Verb[] = Object.freeze(["damage", "heal", "attack", "health", "ready"]);
const CHOSEN_TARGETS: readonly ChosenTarget[] = Object.freeze([
  "own-creature",
  "enemy-creature",
  "own-camp",
  "enemy-camp",
]);
export const TARGETS: readonly Target[] = Object.freeze([
  "self",
  "opponent",
  "own-all",
  "enemy-all",
  ...CHOSEN_TARGETS,
]);

export function isChosen(target: Target): target is ChosenTarget {
  return CHOSEN_TARGETS.includes(target as ChosenTarget);
}

export function isPlayerTarget(target: Target): target is "self" | "opponent" {
  return target === "self" || target === "opponent";
}

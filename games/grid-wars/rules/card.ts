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
  /** The name of an icon from game-icons.net. */
  readonly art?: string;
  readonly deck?: string;
}

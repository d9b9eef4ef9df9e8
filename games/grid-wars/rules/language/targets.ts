/** Every target: whom it reaches, and how it is worded. */

export type Target = keyof typeof DEFINITIONS;
/** The targets that a player chooses by touch. */
export type ChosenTarget = {
  [Name in Target]: (typeof DEFINITIONS)[Name]["pickedBy"] extends "touch" ? Name : never;
}[Target];

export interface TargetDefinition {
  /** Whose, as the card's owner sees it. */
  readonly side: "own" | "enemy" | "both";
  readonly reach: "player" | "creature" | "camp" | "side";
  /** What says which creature or camp: a touch, or the slot of the creature whose effect it is. */
  readonly pickedBy: "nothing" | "touch" | "slot";
  /** How it may be written in plain English. Cards print the first. */
  readonly phrases: readonly [string, ...string[]];
  /** Words that may mean it, and may not. A set that uses one is pointed here. */
  readonly otherWords: readonly string[];
}

const DEFINITIONS = Object.freeze({
  self: target({
    side: "own",
    reach: "player",
    pickedBy: "nothing",
    phrases: ["yourself", "you", "your hero"],
    otherWords: ["me", "owner", "hero"],
  }),
  opponent: target({
    side: "enemy",
    reach: "player",
    pickedBy: "nothing",
    phrases: ["your opponent", "the opponent", "the enemy hero"],
    otherWords: ["enemy", "face", "enemy hero", "enemy player"],
  }),
  "own-all": target({
    side: "own",
    reach: "side",
    pickedBy: "nothing",
    phrases: ["all your creatures", "your creatures", "all friendly creatures", "creatures you control"],
    otherWords: ["allies", "all allies"],
  }),
  "enemy-all": target({
    side: "enemy",
    reach: "side",
    pickedBy: "nothing",
    phrases: ["all enemy creatures", "each enemy creature", "enemy creatures"],
    otherWords: ["enemies", "all enemies"],
  }),
  "own-creature": target({
    side: "own",
    reach: "creature",
    pickedBy: "touch",
    phrases: ["one of your creatures", "a friendly creature", "target creature you control"],
    otherWords: ["ally", "friendly creature"],
  }),
  "enemy-creature": target({
    side: "enemy",
    reach: "creature",
    pickedBy: "touch",
    phrases: ["an enemy creature", "target enemy creature"],
    otherWords: ["enemy minion"],
  }),
  "own-camp": target({
    side: "own",
    reach: "camp",
    pickedBy: "touch",
    phrases: ["one of your camps", "a friendly camp"],
    otherWords: ["own lane", "friendly camp"],
  }),
  "enemy-camp": target({
    side: "enemy",
    reach: "camp",
    pickedBy: "touch",
    phrases: ["an enemy camp"],
    otherWords: ["enemy lane"],
  }),
  all: target({
    side: "both",
    reach: "side",
    pickedBy: "nothing",
    phrases: ["every creature", "all creatures", "each creature"],
    otherWords: ["everything", "everyone"],
  }),
  "any-creature": target({
    side: "both",
    reach: "creature",
    pickedBy: "touch",
    phrases: ["any one creature", "any creature", "a creature", "target creature"],
    otherWords: ["any", "creature", "any target"],
  }),
  itself: target({
    side: "own",
    reach: "creature",
    pickedBy: "slot",
    phrases: ["this creature"],
    otherWords: ["this", "it"],
  }),
  "its-camp": target({
    side: "own",
    reach: "camp",
    pickedBy: "slot",
    phrases: ["its camp", "this camp"],
    otherWords: ["adjacent", "neighbours", "neighbors"],
  }),
  "facing-camp": target({
    side: "enemy",
    reach: "camp",
    pickedBy: "slot",
    phrases: ["the facing camp", "the opposite camp"],
    otherWords: ["opposite camp", "opposing camp", "facing"],
  }),
});

export const TARGETS = Object.freeze(Object.keys(DEFINITIONS) as Target[]);

/** It keeps the type of `pickedBy`, from which `ChosenTarget` is worked out. */
function target<PickedBy extends TargetDefinition["pickedBy"]>(
  definition: TargetDefinition & { readonly pickedBy: PickedBy },
): TargetDefinition & { readonly pickedBy: PickedBy } {
  return Object.freeze(definition);
}

export function targetOf(name: Target): TargetDefinition {
  return DEFINITIONS[name];
}

export function isChosen(name: Target): name is ChosenTarget {
  return targetOf(name).pickedBy === "touch";
}

export function isPlayerTarget(name: Target): boolean {
  return targetOf(name).reach === "player";
}

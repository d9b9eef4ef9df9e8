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
  readonly words: string;
  /** What designers write for it. A set that uses one of these phrases is pointed here. */
  readonly otherWords: readonly string[];
}

const DEFINITIONS = Object.freeze({
  self: target("own", "player", "nothing", "yourself", ["you", "yourself", "me", "owner", "hero", "your hero"]),
  opponent: target("enemy", "player", "nothing", "your opponent", ["enemy", "face", "enemy hero", "enemy player"]),
  "own-all": target("own", "side", "nothing", "all your creatures", ["allies", "all allies", "your creatures"]),
  "enemy-all": target("enemy", "side", "nothing", "all enemy creatures", ["enemies", "all enemies"]),
  "own-creature": target("own", "creature", "touch", "one of your creatures", ["ally", "friendly creature"]),
  "enemy-creature": target("enemy", "creature", "touch", "an enemy creature", ["enemy minion"]),
  "own-camp": target("own", "camp", "touch", "one of your camps", ["own lane", "friendly camp"]),
  "enemy-camp": target("enemy", "camp", "touch", "an enemy camp", ["enemy lane"]),
  all: target("both", "side", "nothing", "every creature", ["everything", "everyone", "all creatures"]),
  "any-creature": target("both", "creature", "touch", "any one creature", ["any", "creature", "target creature"]),
  itself: target("own", "creature", "slot", "this creature", ["this", "it"]),
  "its-camp": target("own", "camp", "slot", "its camp", ["this camp", "adjacent", "neighbours", "neighbors"]),
  "facing-camp": target("enemy", "camp", "slot", "the facing camp", ["opposite camp", "opposing camp", "facing"]),
});

export const TARGETS = Object.freeze(Object.keys(DEFINITIONS) as Target[]);

function target<PickedBy extends TargetDefinition["pickedBy"]>(
  side: TargetDefinition["side"],
  reach: TargetDefinition["reach"],
  pickedBy: PickedBy,
  words: string,
  otherWords: readonly string[],
): TargetDefinition & { readonly pickedBy: PickedBy } {
  return Object.freeze({ side, reach, pickedBy, words, otherWords });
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

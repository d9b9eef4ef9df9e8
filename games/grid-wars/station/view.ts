/** Everything that a screen shows, as plain data. A screen sends back only the `touch` strings that it finds here. */

import type { Camp, Lane, Player, Slot } from "../rules/board.js";
import type { AbilityName } from "../rules/language/abilities.js";
import type { Trigger } from "../rules/language/triggers.js";
import type { Verb } from "../rules/language/verbs.js";

export type Phase = "idle" | "placement" | "attack" | "defense" | "over";

/** An ability or a trigger, with the words that explain it. */
export interface Keyword<Name extends string> {
  readonly name: Name;
  /** Such as "Armour 2" or "On death". */
  readonly label: string;
  readonly reminder: string;
}

export interface AbilityView extends Keyword<AbilityName> {
  /** 0 if it takes none. */
  readonly amount: number;
  /** The creature loses it, or some of its amount, when the turn ends. */
  readonly thisTurn?: boolean;
}

export interface CardView {
  readonly name: string;
  readonly type: "creature" | "spell";
  readonly cost: number;
  readonly attack: number;
  readonly health: number;
  /** All that it does, for players: its abilities' labels, and then `effectText`. */
  readonly text: string;
  /** Its effects, as sentences. */
  readonly effectText?: string;
  readonly abilities?: readonly AbilityView[];
  /** The abilities that its effects give, which need explaining too. */
  readonly gives?: readonly AbilityView[];
  /** Those of its sentences, but for `on play`. */
  readonly triggers?: readonly Keyword<Trigger>[];
  readonly art?: string;
  readonly deck?: string;
  readonly flavour?: string;
  readonly rarity?: string;
  /** As `#rrggbb`. */
  readonly colour?: string;
}

export interface CreatureView {
  readonly card: CardView;
  readonly attack: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly sick: boolean;
  /** It cannot attack in its owner's next turn, or in this one, because of a `freeze`. */
  readonly frozen?: boolean;
  /** Its card's, and those that it has been given. */
  readonly abilities?: readonly AbilityView[];
  /** How much of its attack ends with this turn. */
  readonly attackThisTurn?: number;
  /** How much of it comes from `while alive` sentences. */
  readonly attackFromAuras?: number;
}

export interface SlotView {
  readonly creature?: CreatureView;
  readonly turned: boolean;
  /** What the attack would do to this creature, with all its abilities and triggers. Attackers may be hurt too. */
  readonly incomingDamage: number;
  /** `lay`: the scanned creature may go here. `target`: a touch here chooses it. */
  readonly invitation?: "lay" | "target";
  /** What a player must do here before the game can go on. */
  readonly problem?: "remove" | "put-back" | "straighten";
  /** Its sensors are not used: touching it stands for laying and turning its card. */
  readonly byTouch: boolean;
}

export interface CampView {
  readonly targetable: boolean;
  /** The summed attack of its turned creatures, as it will be when their lane is fought. */
  readonly power: number;
}

export interface Button {
  readonly label: string;
  readonly touch: string;
  readonly selected?: boolean;
  readonly primary?: boolean;
}

/** Something to settle before a match, with a line that explains it. */
export interface Choice {
  readonly text: string;
  readonly buttons: readonly Button[];
}

export interface SideView {
  /** A bot has this seat. Its cards are on the screen only. */
  readonly bot?: boolean;
  readonly health: number;
  readonly maxHealth: number;
  readonly mana: number;
  readonly maxMana: number;
  /** What the turned creatures would do to this player. */
  readonly incomingDamage: number;
  readonly prompt: string;
  /** Whether the prompt says why something was refused. */
  readonly warning: boolean;
  readonly buttons: readonly Button[];
}

export interface SensorView {
  readonly level: number;
  readonly covered: boolean;
  readonly failed: boolean;
  /** The slot that it lies under, once that is learnt. */
  readonly label: string;
}

/** A confirmation, the card picker, or a page of the set-up. It covers the board. */
export interface Dialog {
  readonly facing: Player;
  readonly title: string;
  readonly text?: string;
  readonly card?: CardView;
  /** A slot to point out on a small plan of the board. */
  readonly slot?: Slot;
  /** In sensor order: eight rows of six. */
  readonly sensors?: readonly SensorView[];
  readonly groups: readonly { readonly heading?: string; readonly buttons: readonly Button[] }[];
  /** Along the bottom: Back, Done and the like. */
  readonly actions: readonly Button[];
}

export interface Hit {
  readonly target: Slot | Player;
  readonly amount: number;
  /** The creature that was hit, which may no longer be on the board. */
  readonly card?: CardView;
  readonly destroyed: boolean;
  /**
   * The abilities that shaped it, each with its creature's slot. `amount` is the damage that armour stopped, or the
   * power that flew past the camp.
   */
  readonly abilities?: readonly (AbilityView & { readonly slot: Slot })[];
}

/** What one clause of a card's effect did, or one of a creature's abilities. */
export interface EffectCue {
  readonly type: "effect";
  /** The card that did it, and its owner. */
  readonly card: CardView;
  readonly player: Player;
  /** Where that card is, or died. Absent for a spell. */
  readonly slot?: Slot;
  /** The trigger or ability that did it. Absent if playing the card did. */
  readonly cause?: Keyword<Trigger | AbilityName>;
  /** It takes back a `while alive`, whose creature has died. */
  readonly ended?: boolean;
  readonly verb: Verb;
  /** `label` is the change in a word or a number, such as "−2" or "Frozen". */
  readonly hits: readonly (Hit & { readonly label: string })[];
}

/** Something to animate and sound. The rest of the view is already up to date: play never waits for it. */
export type Cue = { readonly id: number } & (
  | { readonly type: "turn" | "won" | "scanned" | "refused" | "undone"; readonly player: Player }
  | { readonly type: "summoned"; readonly slot: Slot }
  | EffectCue
  | {
      readonly type: "clash";
      readonly player: Player;
      readonly lane: Lane;
      readonly attackers: readonly { readonly slot: Slot; readonly card: CardView }[];
      readonly hits: readonly Hit[];
    }
);

export interface StationView {
  /** The match shown is two bots' demonstration, to be marked as one and kept silent. Its cues have their own IDs. */
  readonly demonstration?: boolean;
  readonly phase: Phase;
  readonly player: Player;
  readonly winner: Player | null;
  /** Player 1's, then player 2's. */
  readonly sides: readonly [SideView, SideView];
  /** Touching a slot or a camp sends its name. */
  readonly slots: Readonly<Record<Slot, SlotView>>;
  readonly camps: Readonly<Record<Camp, CampView>>;
  /** The card to show large. While it is `waiting`, it needs a slot or a target. */
  readonly scanned?: { readonly card: CardView; readonly waiting: boolean };
  /** Between matches: the card set, if there are several, and catch-up. */
  readonly choices?: readonly Choice[];
  /** Trouble with the machine itself. */
  readonly alerts: readonly string[];
  readonly dialog?: Dialog;
  /** The latest few, oldest first. IDs rise, and start again when the station does. */
  readonly cues: readonly Cue[];
}

/** What a long press on the screen sends. */
export const OPEN_SETUP = "setup";
/** What a touch on a demonstration sends, where there is no button. */
export const WAKE = "wake";
/** What a screen sends to say that people are at the button, so that a double press counts as one. */
export const PEOPLE_PLAY = "people";

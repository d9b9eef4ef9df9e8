/** Everything that a screen shows, as plain data. A screen sends back only the `touch` strings that it finds here. */

import type { Camp, Lane, Player, Slot } from "../rules/board.js";
import type { Verb } from "../rules/card.js";

export type Phase = "idle" | "placement" | "attack" | "defense" | "over";

export interface CardView {
  readonly name: string;
  readonly type: "creature" | "spell";
  readonly cost: number;
  readonly attack: number;
  readonly health: number;
  /** Its effects, as a sentence for players. */
  readonly text: string;
  readonly art?: string;
  readonly deck?: string;
}

export interface CreatureView {
  readonly card: CardView;
  readonly attack: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly sick: boolean;
}

export interface SlotView {
  readonly creature?: CreatureView;
  readonly turned: boolean;
  /** What the turned creatures would do to this one. */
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
  /** The summed attack of its turned creatures. */
  readonly power: number;
}

export interface Button {
  readonly label: string;
  readonly touch: string;
  readonly selected?: boolean;
  readonly primary?: boolean;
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
}

/** Something to animate and sound. The rest of the view is already up to date: play never waits for it. */
export type Cue = { readonly id: number } & (
  | { readonly type: "turn" | "won" | "scanned" | "refused" | "undone"; readonly player: Player }
  | { readonly type: "summoned"; readonly slot: Slot }
  | {
      readonly type: "effect";
      readonly player: Player;
      readonly card: CardView;
      readonly verb: Verb;
      readonly hits: readonly Hit[];
    }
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

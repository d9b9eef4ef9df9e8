/** What a game with a punched-card slot can tell the simulators, so that they can deal its cards and play the bots. */

import type { Picture } from "../matrix/picture.js";

/** A sort of punched card. Those with a `count` make up the deck that hands are dealt from. */
export interface PunchedCard {
  /** The code that its holes make. */
  readonly code: number;
  /** What players call it. */
  readonly name: string;
  /** What it does. */
  readonly text: string;
  /** The picture on its face. */
  readonly picture: Picture;
  /** How many of it the deck has. */
  readonly count: number;
}

/** What a game with a slot can add to its definition. */
export interface SlotGameOptions {
  /** The game's cards. Without them, a simulator offers a card for each code. */
  readonly punchedCards?: readonly PunchedCard[];
  /** How many cards each player is dealt. */
  readonly handSize?: number;
}

/** A game in which players take turns with hands of punched cards. */
export interface PunchedView {
  /** How many are playing. */
  readonly players: number;
  /** Whose turn it is, from 1. It is 0 while nobody is playing. */
  readonly player: number;
  /** 1 while turns pass to the next higher number, and -1 while they pass to the next lower. */
  readonly direction?: 1 | -1;
  /** For each player, the names of the effects that still wait for them. */
  readonly effects?: readonly (readonly string[])[];
  /** The player who has lost, once there is one. */
  readonly loser: number | null;
  /** Goes up whenever new hands should be dealt. */
  readonly round: number;
  /** Goes up whenever a card from a hand has been taken. */
  readonly cardsPlayed: number;
  /** What the game is waiting for: a card from a hand, one of the cards that are not dealt, or neither. */
  readonly wants: "hand" | "choice" | "nothing";
  /** The codes that would be taken now, with a cautious player's favourite first. */
  readonly options: readonly number[];
  /** On the scale from 0 to 1023: each sensor's reading, and where dark ends and light begins. */
  readonly sensors: readonly { readonly level: number; readonly dark: number; readonly light: number }[];
}

/** What a game with a slot can add to its `TableView`. */
export interface SlotTableView {
  /** The state of the turns and the sensors. */
  readonly punched?: PunchedView;
}

import type { Commands } from "../console/commands.js";
import type { ServiceConsole } from "../console/service-console.js";
import type { Clock } from "../io/clock.js";
import type { Picture } from "../matrix/picture.js";
import type { Records } from "../storage/records.js";
import type { PartName, Parts } from "./parts.js";
import type { Settings } from "./settings.js";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [field: string]: Json };
export type Snapshot = Readonly<Record<string, Json>>;

/** What every game gets, besides the parts that it asks for. */
export interface Services {
  readonly clock: Clock;
  readonly records: Records;
  readonly settings: Settings;
  readonly commands: Commands;
  readonly console: ServiceConsole;
  readonly config: Readonly<Record<string, unknown>>;
  random(): number;
}

/** What a helpful bystander would know. A simulator shows it beside the machine; the machine never needs it. */
export interface TableView {
  readonly prompt: string;
  readonly progress?: { readonly done: number; readonly total: number; readonly unit: string };
  /** Whether there is something to celebrate. */
  readonly finished: boolean;
  /** The RFID cards that players would have face up by now, by UID. */
  readonly faceUp?: Readonly<Record<string, { readonly picture: Picture; readonly settled: boolean }>>;
  readonly punched?: PunchedView;
}

/** A sort of punched card. Those with a `count` make up the deck that hands are dealt from. */
export interface PunchedCard {
  readonly code: number;
  readonly name: string;
  readonly text: string;
  readonly picture: Picture;
  readonly count: number;
}

export interface PunchedView {
  readonly players: number;
  /** From 1. It is 0 while nobody is playing. */
  readonly player: number;
  readonly loser: number | null;
  /** Goes up whenever new hands should be dealt. */
  readonly round: number;
  /** Goes up whenever a card from a hand has been taken. */
  readonly cardsPlayed: number;
  readonly wants: "hand" | "choice" | "nothing";
  /** The codes that would be taken now, with a cautious player's favourite first. */
  readonly options: readonly number[];
  /** On the scale from 0 to 1023: each sensor's reading, and where dark ends and light begins. */
  readonly sensors: readonly { readonly level: number; readonly dark: number; readonly light: number }[];
}

/** A running game. */
export interface Machine {
  /** False while a game that has to prepare is not yet taking cards. */
  readonly ready?: boolean;
  /** True while the self-test must leave the pump alone. */
  readonly busy?: boolean;
  /** What the game knows of an RFID card's UID, or a punched card's code. */
  describeCard?(card: string | number): string | undefined;
  /** The fields that `show` and the console's `status` print. */
  snapshot(): Snapshot;
  tableView(): TableView;
}

/** All that a host knows of a game. */
export interface GameDefinition<Needed extends PartName = PartName> {
  readonly name: string;
  readonly title: string;
  /** One sentence, for the virtual table's front page. Without it, the page shows the first of `howToPlay`. */
  readonly tagline?: string;
  readonly howToPlay: readonly string[];
  readonly parts: readonly Needed[];
  /** How many blank RFID cards a simulator taps, once each, to give a new table a deck. */
  readonly starterCards?: number;
  readonly punchedCards?: readonly PunchedCard[];
  readonly handSize?: number;
  create(parts: Pick<Parts, Needed>, services: Services): Machine;
}

export function defineGame<Needed extends PartName>(definition: GameDefinition<Needed>): GameDefinition<Needed> {
  Object.freeze(definition.howToPlay);
  Object.freeze(definition.parts);
  return Object.freeze(definition);
}

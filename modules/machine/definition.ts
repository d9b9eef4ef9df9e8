import type { Commands } from "../console/commands.js";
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
}

/** A running game. */
export interface Machine {
  /** The fields that `show` and the console's `status` print. */
  snapshot(): Snapshot;
  tableView(): TableView;
}

/** All that a host knows of a game. */
export interface GameDefinition<Needed extends PartName = PartName> {
  readonly name: string;
  readonly title: string;
  readonly howToPlay: readonly string[];
  readonly parts: readonly Needed[];
  /** How many blank RFID cards a simulator taps, once each, to give a new table a deck. */
  readonly starterCards?: number;
  create(parts: Pick<Parts, Needed>, services: Services): Machine;
}

export function defineGame<Needed extends PartName>(definition: GameDefinition<Needed>): GameDefinition<Needed> {
  Object.freeze(definition.howToPlay);
  Object.freeze(definition.parts);
  return Object.freeze(definition);
}

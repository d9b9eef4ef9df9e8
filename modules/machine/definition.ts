/** What a game gives to Cardware. */

import type { PartGameOptions, PartTableViews } from "../index.js";
import type { AnyPart, DriversOf } from "./part-definition.js";
import type { NamedParts, PartName, PartNames, Parts } from "./parts.js";
import type { Services } from "./services.js";

// Programs import these types from here.
export type { PunchedCard, PunchedView } from "../punched-card/table-view.js";
export type { Services } from "./services.js";

/** A value that JSON can hold. */
export type Json = string | number | boolean | null | readonly Json[] | { readonly [field: string]: Json };

/** A machine's state, as named fields. */
export type Snapshot = Readonly<Record<string, Json>>;

/** What a helpful bystander would know. A simulator shows it beside the machine; the machine never needs it. */
export interface TableView extends PartTableViews {
  /** What to do next. */
  readonly prompt: string;
  /** How far the game has come, such as 3 of 8 pairs. */
  readonly progress?: { readonly done: number; readonly total: number; readonly unit: string };
  /** Whether there is something to celebrate. */
  readonly finished: boolean;
}

/** A running game. */
export interface Machine {
  /** False while a game that has to prepare is not yet taking cards. */
  readonly ready?: boolean;
  /** True while the self-test must not move anything that the game is using. */
  readonly busy?: boolean;
  /** What the game knows of an RFID card's UID, or a punched card's code. The console's `card` prints it. */
  describeCard?(card: string | number): string | undefined;
  /** The fields that a scenario's `show` and the console's `status` print. */
  snapshot(): Snapshot;
  /** What a simulator shows beside the machine. */
  tableView(): TableView;
}

/** All that a host knows of a game. */
export interface GameDefinition<
  Needed extends PartName = PartName,
  Own extends AnyPart = never,
  Names extends PartNames = object,
> extends PartGameOptions {
  /** Small letters, digits and hyphens. Commands and scenarios call the game by it. */
  readonly name: string;
  /** The name as people read it. */
  readonly title: string;
  /** One sentence, for the virtual table's front page. Without it, the page shows the first of `howToPlay`. */
  readonly tagline?: string;
  /** Paragraphs, for the virtual table. */
  readonly howToPlay: readonly string[];
  /** The shipped parts that the game uses. */
  readonly parts: readonly Needed[];
  /** The parts that it has several of, each with its names: `{ readers: ["left", "right"], outputs: ["lock"] }`. */
  readonly named?: Names;
  /** Parts that are defined in the game's own folder. */
  readonly ownParts?: readonly Own[];
  /** Starts the game. It is called once at each boot, with the driver of each part under the part's name. */
  create(parts: Pick<Parts, Needed> & NamedParts<Names> & DriversOf<Own>, services: Services): Machine;
}

/** A game with any parts. */
export type AnyGame = GameDefinition<PartName, AnyPart> & { readonly named?: PartNames };

/** Checks a game's types, and freezes it so that it can stay in flash. */
export function defineGame<
  Needed extends PartName,
  Own extends AnyPart = never,
  const Names extends PartNames = object,
>(definition: GameDefinition<Needed, Own, Names>): GameDefinition<Needed, Own, Names> {
  Object.freeze(definition.howToPlay);
  Object.freeze(definition.parts);
  Object.freeze(definition.ownParts);
  Object.freeze(definition.named);
  for (const names of Object.values(definition.named ?? {})) Object.freeze(names);
  return Object.freeze(definition);
}

/** The names of all the parts that a game uses, its own included. */
export function partNames({
  parts,
  named = {},
  ownParts = [],
}: Pick<AnyGame, "parts" | "named" | "ownParts">): string[] {
  return [...parts, ...Object.keys(named), ...ownParts.map((part) => part.name)];
}

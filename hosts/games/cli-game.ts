import type { Command, Option } from "commander";
import type { Printer } from "../print/printable.js";

export interface CardSet {
  /** What the game's `WebGameMaker` is given. */
  readonly forPage: () => unknown;
  readonly printer: () => Promise<Printer>;
}

/** For a game whose cards a user can design in a file. */
export interface CardSets {
  /** The option of `cardware table` that names the file. */
  option(): Option;
  /** The sets that come with the game. Each name will do in place of a file. */
  readonly shipped: readonly string[];
  read(file: string): Promise<CardSet>;
}

/** What a game adds to the command line. Whatever is slow to load is loaded only when it is asked for. */
export interface CliGame {
  readonly name: string;
  /** For `cardware deck print NAME`. */
  printer(): Promise<Printer>;
  /** `deck` is the command `cardware deck`. */
  addCommands?(program: Command, deck: Command): void;
  /** Those of its commands that need a serial port, for `cardware doctor`. */
  readonly serialCommands?: readonly string[];
  readonly cardSets?: CardSets;
}

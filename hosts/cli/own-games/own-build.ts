import type { Build } from "../../bench/extension/build.js";
import type { GameCards } from "./cards/load.js";

/** The files of a user's game that hosts load, each by its whole path. */
export interface OwnFiles {
  readonly game: string;
  /** The `extension.ts` of each of its own parts. */
  readonly parts: readonly string[];
  /** What the game adds to the bench, the virtual table and the desktop simulator, if anything. */
  readonly bench: string | undefined;
  readonly web: string | undefined;
  readonly simulator: string | undefined;
}

/** A game that lives in a folder of the user's. */
export interface OwnBuild extends Build {
  readonly folder: string;
  readonly files: OwnFiles;
  /** For a game whose cards come from a spreadsheet. */
  readonly cards?: GameCards;
}

/** One of Cardware's games, which has no folder, or one of the user's own. */
export type KnownBuild = Build & Partial<OwnBuild>;

/** What it takes to build a game into the virtual table. */
export type PageGame = Pick<OwnBuild, "files" | "pinMap" | "cards">;

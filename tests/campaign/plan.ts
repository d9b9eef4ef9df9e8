import type { Build } from "../../hosts/bench/extension/build.js";
import type { Dice } from "./dice.js";
import type { IrMillivolts, Run } from "./run.js";

/** A move calls this wherever a fault may strike. It lets about `ms` pass. */
export type Meanwhile = (ms: number) => void;

export interface Players {
  /** Each takes its own dice and looks at the table first, so it still makes sense when others have been cut out. */
  moves: Record<string, { weight: number; make(dice: Dice, meanwhile: Meanwhile): void }>;
  /** Shows that play is possible by `deadlineMs`. Every fault has been cleared, and the power is on. */
  proveRecovery(dice: Dice, deadlineMs: number): void;
}

/** How one game is played under a campaign. */
export interface Plan {
  build: Build;
  /** For a game that has several plans: what sets this one apart, such as its reader's chip. */
  variant?: string;
  /** What a campaign must have seen happen, or it proves too little. */
  mustSee: string[];
  /** For a machine with an IR board: what an empty slot and a pale card add, in millivolts. */
  drawIrLevels?(dice: Dice): IrMillivolts;
  /** Lays the table, and sets the watchers of the game's invariants on the run. */
  setUp(run: Run, dice: Dice): Players;
}

export function nameOfPlan({ build, variant }: Plan) {
  return variant ? `${build.game.name}-${variant}` : build.game.name;
}

export const RECOVERY_MS = 2000;

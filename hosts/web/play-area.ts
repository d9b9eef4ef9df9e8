import type { TemplateResult } from "lit";
import type { Script } from "../bench/session/self-play.js";
import type { Mode } from "./widget.js";

/** The machine, and what the players handle. */
export interface PlayArea {
  /** Something to tell the players as the table opens. */
  readonly openingNotice?: string;
  /** Called after time has passed. */
  update(mode: Mode): void;
  /** Lays everything out again for a new game. */
  reset(): void;
  /** Escape was pressed. Returns whether there was something to cancel. */
  cancel?(): boolean;
  view(mode: Mode): TemplateResult;
  /** Moves that play the game at this table, with nobody there. */
  readonly script?: () => Script;
}

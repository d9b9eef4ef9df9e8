import type { TemplateResult } from "lit";
import type { Session } from "../bench/session/session.js";

export interface Mode {
  readonly muted: boolean;
  /** The game plays itself, so whatever only a player needs is left out. */
  readonly watching: boolean;
}

/** How one part appears on the default table. It draws in whichever of the four places it has something to show. */
export interface Widget {
  /** Called after time has passed. */
  update?(mode: Mode): void;
  /** Lays its things out again for a new game. */
  reset?(): void;
  /** Escape was pressed. Returns whether there was something to cancel. */
  cancel?(): boolean;
  /** At the top of the machine's case. */
  display?(): TemplateResult;
  /** In the row beside the power switch. */
  indicator?(): TemplateResult;
  /** At the bottom of the case, where cards go in. */
  front?(): TemplateResult;
  /** On the table, beside the machine. */
  onTable?(mode: Mode): TemplateResult;
}

export type WidgetMaker = (session: Session) => Widget;

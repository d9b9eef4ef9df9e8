import type { TemplateResult } from "lit";

/** What the players handle, for one way of reading cards. The page picks it by the parts that a game needs. */
export interface PlayArea {
  /** To be called after time has passed. */
  update(): void;
  /** Lays everything out again for a new game. */
  reset(): void;
  /** The part of the machine that takes the cards. */
  readerView(): TemplateResult;
  tableView(): TemplateResult;
}

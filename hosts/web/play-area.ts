import { html, type TemplateResult } from "lit";
import type { Script } from "../bench/self-play/self-play.js";
import type { Session } from "../bench/session/session.js";
import { bannerView } from "./banner-view.js";
import { machineView } from "./machine-view.js";

export interface Mode {
  readonly muted: boolean;
  /** The game plays itself, so whatever only a player needs is left out. */
  readonly watching: boolean;
}

/** The machine and what the players handle, for one way of reading cards. The page picks it by a game's parts. */
export interface PlayArea {
  /** To be called after time has passed. */
  update(): void;
  /** Lays everything out again for a new game. */
  reset(): void;
  /** Moves that play the game at this table, with nobody there. */
  script(): Script;
  view(mode: Mode): TemplateResult;
}

/** The usual layout: a small machine with its `reader`, beside a table of `cards`. */
export function machineBesideCards(session: Session, reader?: TemplateResult, cards?: TemplateResult): TemplateResult {
  return html`<main>
    ${machineView(session, reader)}
    <div class="felt">${bannerView(session.bench.tableView())}${cards}</div>
  </main>`;
}

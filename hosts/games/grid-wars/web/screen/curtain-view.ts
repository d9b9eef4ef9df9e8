import { html, type TemplateResult } from "lit";
import type { Player } from "../../../../../games/grid-wars/rules/board.js";
import { nameOf } from "../../../../../games/grid-wars/station/seats.js";
import { art } from "./art.js";
import { glyph } from "./glyphs.js";
import { crestView } from "./side-view.js";

const WORDMARK = html`<h1 class="headline">Grid Wars</h1>`;

export function connectingView(): TemplateResult {
  return html`<div class="curtain connecting">
    <div class="proclamation">
      <span class="emblem">${glyph("sigil")}</span>${WORDMARK}
      <p>Connecting…</p>
    </div>
  </div>`;
}

export function titleView(): TemplateResult {
  return html`<div class="curtain title">
    ${forBothSeats(
      () =>
        html`<span class="emblem">${crestView(1)}${art("crossed-swords", "sword")}${crestView(2)}</span>${WORDMARK}
          <p>Three lanes. One victor.</p>`,
    )}
    <small class="footnote">
      Touch and hold anywhere for set-up<br />Art by the artists of game-icons.net (CC BY 3.0)
    </small>
  </div>`;
}

export function victoryView(winner: Player, facing: boolean, bots: readonly Player[]): TemplateResult {
  return html`<div class="curtain victory">
    ${forBothSeats((player) => {
      // Against the bot, the one reader is the person, who may have lost.
      const won = player === winner || bots.length > 1 || (!facing && bots.length === 0);
      return html`<span class="emblem">${won ? [crestView(winner), glyph("crown")] : crestView(player)}</span>
        <h1 class="headline" ?data-lost=${!won}>${won ? "Victory" : "Defeat"}</h1>
        <p>${nameOf(winner, bots)} wins the match</p>`;
    })}
  </div>`;
}

/** An upright screen shows only player 1's copy. */
function forBothSeats(content: (player: Player) => TemplateResult): TemplateResult {
  return html`<div class="proclamation seat-2 facing-only">${content(2)}</div>
    <div class="proclamation">${content(1)}</div>`;
}

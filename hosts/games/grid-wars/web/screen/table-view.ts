import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { PLAYERS } from "../../../../../games/grid-wars/rules/board.js";
import { botsIn } from "../../../../../games/grid-wars/station/seats.js";
import type { Choice, StationView } from "../../../../../games/grid-wars/station/view.js";
import { arrowGroup } from "../../../../web/arrow-keys.js";
import { boardView, frontLineView } from "./board-view.js";
import { buttonView } from "./button-view.js";
import { cardView } from "./card-view.js";
import { titleView, victoryView } from "./curtain-view.js";
import { glyph } from "./glyphs.js";
import { barView, heroView } from "./side-view.js";

export function matchView(view: StationView, explanation: unknown): TemplateResult {
  return html`<div class="table match" ?inert=${view.dialog !== undefined}>
    ${frontLineView(view)}${PLAYERS.map((player) => heroView(view, player))}${boardView(view)}
    ${scannedView(view)}${explanation} ${PLAYERS.map((player) => barView(view, player))}
  </div>`;
}

/** The title or the result. The boards show only while there is something on them to clear away. */
export function intervalView(view: StationView, facing: boolean): TemplateResult {
  const untidy = Object.values(view.slots).some(({ problem, byTouch, creature }) => problem ?? (byTouch && creature));
  return html`<div class="table interval" ?data-untidy=${untidy} ?inert=${view.dialog !== undefined}>
    ${view.phase === "over" && view.winner ? victoryView(view.winner, facing, botsIn(view)) : titleView()}
    ${untidy ? boardView(view) : choicesView(view.choices ?? [])}${PLAYERS.map((player) => barView(view, player))}
  </div>`;
}

function choicesView(choices: readonly Choice[]): TemplateResult | typeof nothing {
  if (choices.length === 0) return nothing;
  const choiceView = ({ text, buttons }: Choice): TemplateResult =>
    html`<div class="offer" role="group" aria-label=${text}>
      ${buttons.map(buttonView)}
      <p>${text}</p>
    </div>`;
  return html`<section class="next-match" aria-label="The next match" ${arrowGroup()}>
    ${choices.map(choiceView)}
  </section>`;
}

function scannedView({ scanned, player }: StationView): TemplateResult {
  return html`<aside class="scanned seat-${player}" aria-label="Scanned card" ?data-waiting=${scanned?.waiting}>
    ${
      scanned
        ? keyed(scanned.card.name, cardView(scanned.card))
        : html`<div class="card-back" aria-hidden="true">${glyph("sigil")}Grid Wars</div>`
    }
    ${scanned ? html`<button class="explain-card" aria-label="Explain ${scanned.card.name}"></button>` : nothing}
  </aside>`;
}

export function demonstrationView(edge: "near" | "far"): TemplateResult {
  return edge === "near"
    ? html`<div class="demonstration">Demonstration</div>`
    : html`<div class="demonstration seat-2 facing-only" aria-hidden="true">Demonstration</div>`;
}

/** Each edge has its own copy, and takes room from the stage so that it never hides a button. */
export function alertsView(alerts: readonly string[], edge: "near" | "far"): TemplateResult | typeof nothing {
  if (alerts.length === 0) return nothing;
  const lines = alerts.map((alert) => html`<span>${glyph("warning")} ${alert}</span>`);
  return edge === "near"
    ? html`<div class="alerts" role="alert">${lines}</div>`
    : html`<div class="alerts seat-2 facing-only" aria-hidden="true">${lines}</div>`;
}

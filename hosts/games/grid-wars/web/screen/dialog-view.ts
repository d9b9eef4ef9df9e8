import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { LANES, type Camp, type Player, type Slot } from "../../../../../games/grid-wars/rules/board.js";
import type { Dialog, SensorView } from "../../../../../games/grid-wars/station/view.js";
import { arrowGroup, moveFocusWithArrows } from "../../../../web/arrow-keys.js";
import { buttonView } from "./button-view.js";
import { cardView } from "./card-view.js";
import { slotsOnScreen } from "./geometry.js";

const FULL_LEVEL = 100;
const SELECTED = "[aria-pressed=true]";

export function dialogView({ facing, title, text, card, slot, sensors, groups, actions }: Dialog): TemplateResult {
  const crowded = sensors !== undefined || groups.flatMap(({ buttons }) => buttons).length > 8;
  // The key starts each new page at its top. One with no buttons takes the focus itself, so that keys can scroll it.
  const body = keyed(
    title,
    html`<div class="choices" tabindex=${groups.length === 0 ? 0 : nothing} ${arrowGroup(SELECTED)}>
      ${text ? html`<p>${text}</p>` : nothing} ${slot ? planView(slot, facing) : nothing}
      ${sensors ? sensorsView(sensors) : nothing} ${groups.map(groupView)}
    </div>`,
  );
  return html`<div class="backdrop">
    <section class="dialog seat-${facing}" role="dialog" aria-labelledby="title" tabindex="-1" ?data-crowded=${crowded}>
      <h2 id="title">${title}</h2>
      <div class="body">${card ? cardView(card) : nothing}${body}</div>
      <footer @keydown=${moveFocusWithArrows}>${actions.map(buttonView)}</footer>
    </section>
  </div>`;
}

function groupView({ heading, buttons }: Dialog["groups"][number]): TemplateResult {
  const terse = buttons.every(({ label }) => label.length <= 4);
  return html`<div class="group" ?data-terse=${terse} role="group" aria-label=${heading ?? nothing}>
    ${heading ? html`<h3>${heading}</h3>` : nothing}${buttons.map(buttonView)}
  </div>`;
}

/** It turns back against its dialog, so that it lies the way the real board does; its labels then turn again. */
function planView(marked: Slot, facing: Player): TemplateResult {
  const camp = (name: Camp): TemplateResult =>
    html`<span class="plan-camp">
      ${slotsOnScreen(name).map(
        (slot) =>
          html`<i class="seat-${facing}" ?data-marked=${slot === marked}>${slot === marked ? slot : nothing}</i>`,
      )}
    </span>`;
  const half = (player: Player): TemplateResult =>
    html`<div class="player-${player}">${LANES.map((lane) => camp(`${player}${lane}`))}</div>`;
  return html`<div class="plan seat-${facing}" role="img" aria-label="Slot ${marked} on the board">
    ${half(2)}<span class="plan-screen seat-${facing}">Screen</span>${half(1)}
  </div>`;
}

function sensorsView(sensors: readonly SensorView[]): TemplateResult {
  return html`<ol class="sensors">
    ${sensors.map(
      ({ level, covered, failed, label }) =>
        html`<li ?data-covered=${covered} ?data-failed=${failed}>
          <span>${label || "–"}</span><b>${failed ? "failed" : `${covered ? "● " : ""}${Math.round(level)}`}</b>
          <i style="scale: ${level / FULL_LEVEL} 1"></i>
        </li>`,
    )}
  </ol>`;
}

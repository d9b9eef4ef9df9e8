import { html, nothing, type TemplateResult } from "lit";
import { LANES, type Camp, type Lane, type Player } from "../../../../../games/grid-wars/rules/board.js";
import { botsIn, nameOf } from "../../../../../games/grid-wars/station/seats.js";
import type { StationView } from "../../../../../games/grid-wars/station/view.js";
import { arrowGroup } from "../../../../web/arrow-keys.js";
import { slotsOnScreen } from "./geometry.js";
import { glyph } from "./glyphs.js";
import { slotView } from "./slot-view.js";

/** Where Tab arrives among the slots: at one that the prompt asks for. */
const ASKED_FOR = "[data-camp]:enabled, [data-invitation], :has(.problem)";

/** Both players' camps, as one stop for Tab. */
export function boardView(view: StationView): TemplateResult {
  return html`<div class="board" ${arrowGroup(ASKED_FOR)}>${campsView(view, 2)}${campsView(view, 1)}</div>`;
}

function campsView(view: StationView, player: Player): TemplateResult {
  return html`<section class="camps player-${player}" aria-label="${nameOf(player, botsIn(view))}'s camps">
    ${LANES.map((lane) => campView(view, `${player}${lane}`))}
  </section>`;
}

/** The strip between the two boards, where each lane shows the power about to cross it. */
export function frontLineView(view: StationView): TemplateResult {
  return html`<div class="front-line">${LANES.map((lane) => laneView(view, lane))}</div>`;
}

function campView({ camps, slots }: StationView, camp: Camp): TemplateResult {
  const { targetable } = camps[camp];
  return html`<div class="camp" data-targetable=${targetable ? camp : nothing}>
    <button class="ground" data-camp=${camp} aria-label="Camp ${camp}" ?disabled=${!targetable}></button>
    ${slotsOnScreen(camp).map((slot) => slotView(slot, slots[slot], targetable))}
    ${targetable ? html`<span class="halo"></span>` : nothing}
  </div>`;
}

function laneView({ camps, player }: StationView, lane: Lane): TemplateResult {
  const { power } = camps[`${player}${lane}`];
  const arrows = html`<span class="arrows">${glyph("chevrons")}</span>`;
  return power > 0
    ? html`<div class="lane charging player-${player}">
        ${arrows}
        <span class="power seat-${player}" role="img" aria-label="Lane ${lane} attacks with ${power}"
          >${glyph("sword")}${power}</span
        >
        ${arrows}
      </div>`
    : html`<div class="lane"><span class="letter seat-${player}">${lane}</span></div>`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { Player } from "../../../../../games/grid-wars/rules/board.js";
import { botsIn, nameOf, personAt } from "../../../../../games/grid-wars/station/seats.js";
import type { Phase, SideView, StationView } from "../../../../../games/grid-wars/station/view.js";
import { art } from "./art.js";
import { buttonView } from "./button-view.js";
import { fitText } from "./fit-text.js";
import { glyph } from "./glyphs.js";
import { incomingView } from "./slot-view.js";

const CRESTS: Readonly<Record<Player, string>> = { 1: "lion", 2: "eagle-emblem" };
const STEPS: readonly Phase[] = ["placement", "attack", "defense"];
/** Mana has no cap. Beyond this, the number alone tells it. */
const MAX_CRYSTALS = 12;

function sideOf({ sides }: StationView, player: Player): SideView {
  return player === 1 ? sides[0] : sides[1];
}

export function crestView(player: Player): TemplateResult {
  return html`<span class="crest player-${player}">${art(CRESTS[player], "shield")}</span>`;
}

/** A player's health and mana, and how far their turn has come. */
export function heroView(view: StationView, player: Player): TemplateResult {
  const { health, maxHealth, mana, maxMana, incomingDamage } = sideOf(view, player);
  const active = view.player === player;
  const name = nameOf(player, botsIn(view));
  const crystals = Array.from({ length: Math.min(maxMana, MAX_CRYSTALS) }, (_, index) => index < mana);
  return html`<section class="hero player-${player} seat-${player}" ?data-active=${active} aria-label=${name}>
    <h2>${name}</h2>
    <div class="portrait" data-player=${player} style="--full: ${health / maxHealth}">
      ${crestView(player)}
      <span class="life" role="img" aria-label="Health ${health} of ${maxHealth}"
        >${glyph("heart")}<b ?data-ambiguous=${health === 6 || health === 9}>${health}</b></span
      >
      ${incomingDamage > 0 ? incomingView(incomingDamage, incomingDamage >= health) : nothing}
    </div>
    <div class="mana" role="img" aria-label="Mana ${mana} of ${maxMana}">
      <span><small>Mana</small> <b>${mana}</b>/${maxMana}</span>
      <span class="crystals">${crystals.map((full) => html`<i ?data-full=${full}></i>`)}</span>
    </div>
    <ol class="steps">
      ${STEPS.map((step) => html`<li aria-current=${active && step === view.phase ? "step" : nothing}>${step}</li>`)}
    </ol>
  </section>`;
}

/** The strip along a player's edge: what to do next, and their buttons. */
export function barView(view: StationView, player: Player): TemplateResult {
  const { prompt, warning, buttons } = sideOf(view, player);
  const active =
    personAt(view.player, botsIn(view)) === player || view.demonstration === true || !STEPS.includes(view.phase);
  return html`<div class="bar player-${player} seat-${player}" ?data-active=${active} ?data-warning=${warning}>
    ${glyph(warning ? "warning" : "sigil")}
    <p class="prompt" style=${fitText(prompt, 150 - 22 * Math.min(buttons.length, 5))}>${prompt}</p>
    ${buttons.map(buttonView)}
  </div>`;
}

import { html, nothing, type TemplateResult } from "lit";
import type { Player, Slot } from "../../../../../../games/grid-wars/rules/board.js";
import type { Verb } from "../../../../../../games/grid-wars/rules/language/verbs.js";
import { nameOf } from "../../../../../../games/grid-wars/station/seats.js";
import type { CardView, Cue, EffectCue, Hit } from "../../../../../../games/grid-wars/station/view.js";
import { tokenView } from "../card-view.js";
import { ownerOf } from "../geometry.js";
import { glyph, type Glyph } from "../glyphs.js";
import { crestView } from "../side-view.js";
import { causeView, reasonsView } from "./cause-view.js";
import type { Showing } from "./cue-queue.js";
import type { Locate } from "./places.js";

const SYMBOLS: Readonly<Record<Verb, Glyph>> = {
  damage: "burst",
  heal: "plus",
  attack: "sword",
  health: "shield",
  ready: "bolt",
  destroy: "skull",
  freeze: "snowflake",
  give: "chevrons",
  mana: "crystal",
  draw: "cards",
};

export function cueView({ cue, ms }: Showing, locate: Locate, bots: readonly Player[]): TemplateResult {
  return html`<div
    class="cue"
    data-cue=${cue.type === "effect" ? cue.verb : cue.type}
    style="--time: ${ms}ms; ${locate("middle", "middle")}"
    aria-hidden="true"
  >
    ${sceneOf(cue, locate, bots)}
  </div>`;
}

function sceneOf(cue: Cue, locate: Locate, bots: readonly Player[]): unknown {
  switch (cue.type) {
    case "turn":
      return html`<div class="herald player-${cue.player} seat-${cue.player}">
        ${crestView(cue.player)}<span class="headline">${nameOf(cue.player, bots)}’s turn</span>
      </div>`;
    case "summoned":
      return html`<div class="spot" style=${locate("at", cue.slot)}><i class="ring"></i>${sparks(8)}</div>`;
    case "effect":
      return [causeView(cue, locate), cue.hits.map((hit) => effectView(cue, hit, locate))];
    case "clash":
      return clashView(cue, locate);
    default:
      return nothing;
  }
}

function effectView({ verb, cause, slot }: EffectCue, hit: EffectCue["hits"][number], locate: Locate): TemplateResult {
  const { target, card, destroyed, label } = hit;
  const places = locate("at", target) + locate("from", cause && slot ? slot : "scanned");
  return html`<i class="missile" style=${places}></i>
    <div class="spot seat-${ownerOf(target)}" style=${places}>
      ${destroyed && card ? shattered(card) : nothing}
      <i class="ring"></i><span class="symbol">${glyph(SYMBOLS[verb])}</span>${sparks(6)}
      <b class="amount" ?data-wordy=${/\p{L}/u.test(label)}>${label}</b>${reasonsView(hit)}
    </div>`;
}

/** The two sides leave their slots, line up large across the middle, and meet. */
function clashView({ player, attackers, hits }: Extract<Cue, { type: "clash" }>, locate: Locate): TemplateResult {
  const fighter = (home: Slot | Player, index: number, count: number, figure: unknown): TemplateResult => {
    const owner = ownerOf(home);
    return html`<div
      class="fighter player-${owner} ${owner === player ? "attacker" : "defender"}"
      style="--file: ${index - (count - 1) / 2}; ${locate("from", home)}"
    >
      <div class="figure seat-${owner}">${figure}</div>
    </div>`;
  };
  return html`<div class="dusk"></div>
    ${hits.map((hit, index) => fighter(hit.target, index, hits.length, woundedView(hit)))}
    ${attackers.map(({ slot, card }, index) => fighter(slot, index, attackers.length, tokenView(card)))}
    <div class="spot impact"><i class="ring"></i><span class="symbol">${glyph("burst")}</span>${sparks(12)}</div>`;
}

function woundedView(hit: Hit): TemplateResult {
  const { target, amount, card, destroyed } = hit;
  const creature = card && (destroyed ? shattered(card) : tokenView(card));
  return html`${creature ?? crestView(ownerOf(target))}<b class="amount">−${amount}</b>${reasonsView(hit)}`;
}

function shattered(card: CardView): TemplateResult {
  return html`<span class="shard">${tokenView(card)}</span><span class="shard second">${tokenView(card)}</span>`;
}

function sparks(count: number): TemplateResult[] {
  return Array.from(
    { length: count },
    (_, index) => html`<span class="spark" style="--angle: ${(index + 0.3) / count}turn">${glyph("spark")}</span>`,
  );
}

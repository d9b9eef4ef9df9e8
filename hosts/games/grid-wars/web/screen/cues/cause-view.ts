/** The parts of a cue that say why a number changed. */

import { html, nothing, type TemplateResult } from "lit";
import type { EffectCue, Hit } from "../../../../../../games/grid-wars/station/view.js";
import { tokenView } from "../card-view.js";
import { markView, withoutRepeats } from "../marks.js";
import type { Locate } from "./places.js";

/** Such as "Stinkhorn: On death". Playing a card needs no such words, because the card is on show. */
export function describeCause({ card, cause, ended }: EffectCue): string | undefined {
  return cause && `${card.name}: ${cause.label}${ended ? " ends" : ""}`;
}

/** The creature lights up where it is, or where it died, and a caption names it and its trigger or ability. */
export function causeView(cue: EffectCue, locate: Locate): TemplateResult | typeof nothing {
  const { card, cause, slot, player } = cue;
  if (!cause || !slot) return nothing;
  const caption = html`${markView(cause, { hasAmount: false })}<span dir="auto">${describeCause(cue)}</span>`;
  return html`<div class="source player-${player} seat-${player}" style=${locate("at", slot)}>${tokenView(card)}</div>
    <div class="captions player-${player}">
      <div class="cause seat-2 facing-only">${caption}</div>
      <div class="cause">${caption}</div>
    </div>`;
}

/** The abilities that made a hit what it was, such as the armour that stopped some of it. */
export function reasonsView({ abilities = [] }: Hit): TemplateResult | typeof nothing {
  if (abilities.length === 0) return nothing;
  const reasons = withoutRepeats(abilities).map(
    (ability) => html`<span>${markView(ability, { hasAmount: false })}${ability.label}</span>`,
  );
  return html`<span class="reasons">${reasons}</span>`;
}

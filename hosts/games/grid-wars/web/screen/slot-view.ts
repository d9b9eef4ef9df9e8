import { html, nothing, type TemplateResult } from "lit";
import type { Slot } from "../../../../../games/grid-wars/rules/board.js";
import type { CreatureView, SlotView } from "../../../../../games/grid-wars/station/view.js";
import { stat, tokenView } from "./card-view.js";
import { ownerOf } from "./geometry.js";
import { glyph, type Glyph } from "./glyphs.js";
import { labelOf, marksOfCreature, marksView } from "./marks.js";

const REMEDIES: Readonly<Record<NonNullable<SlotView["problem"]>, { symbol: Glyph; words: string }>> = {
  remove: { symbol: "cross", words: "Remove card" },
  "put-back": { symbol: "down", words: "Put card back" },
  straighten: { symbol: "turn", words: "Straighten card" },
};

export function slotView(slot: Slot, view: SlotView, campTargetable: boolean): TemplateResult {
  const { creature, turned, incomingDamage, invitation, problem, byTouch } = view;
  const lethal = creature !== undefined && incomingDamage >= creature.health;
  return html`<button
    class="slot seat-${ownerOf(slot)}"
    data-slot=${slot}
    data-invitation=${invitation ?? nothing}
    ?data-turned=${turned}
    ?data-sick=${creature?.sick}
    ?data-frozen=${creature?.frozen}
  >
    <span class="spoken">${describeSlot(slot, view) + (campTargetable ? ", its camp can be chosen" : "")}</span>
    <span class="face" aria-hidden="true">
      ${
        creature
          ? creatureView(creature)
          : html`<span class="vacancy">${glyph(invitation === "lay" ? "down" : "sigil")}${slot}</span>`
      }
      ${invitation ? html`<span class="halo">${invitation === "target" ? glyph("target") : nothing}</span>` : nothing}
      ${incomingDamage > 0 ? incomingView(incomingDamage, lethal) : nothing}
      ${problem ? html`<span class="problem">${glyph(REMEDIES[problem].symbol)}${REMEDIES[problem].words}</span>` : nothing}
      ${byTouch ? html`<span class="by-touch">${glyph("touch")}</span>` : nothing}
    </span>
  </button>`;
}

export function incomingView(damage: number, lethal: boolean): TemplateResult {
  return html`<span class="incoming" ?data-lethal=${lethal}>${lethal ? glyph("skull") : nothing}−${damage}</span>`;
}

function creatureView(creature: CreatureView): TemplateResult {
  const { card, attack, health, maxHealth } = creature;
  return html`${tokenView(card)}${marksView(marksOfCreature(creature))}
  ${stat("attack", attack, change(attack, card.attack, card.attack))}
  ${stat("health", health, change(health, maxHealth, card.health))}`;
}

function change(value: number, full: number, printed: number): string {
  if (value < full) return "lowered";
  return value > printed ? "raised" : "";
}

/** A slot, for a screen reader. */
export function describeSlot(slot: Slot, view: SlotView): string {
  const { creature, turned, incomingDamage, invitation, problem, byTouch } = view;
  return [
    slot,
    creature
      ? `${creature.card.name}, attack ${creature.attack}, health ${creature.health} of ${creature.maxHealth}`
      : "empty",
    ...(creature ? marksOfCreature(creature) : []).map((mark) => labelOf(mark).toLowerCase()),
    turned && "turned",
    incomingDamage > 0 && `would take ${incomingDamage} damage`,
    invitation && (invitation === "lay" ? "the card may go here" : "can be chosen"),
    problem && REMEDIES[problem].words,
    byTouch && "works by touch",
  ]
    .filter(Boolean)
    .join(", ");
}

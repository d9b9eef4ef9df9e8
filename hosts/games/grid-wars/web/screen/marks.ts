/** The small symbols that show a creature's abilities and triggers at a glance. */

import { html, nothing, type TemplateResult } from "lit";
import type { AbilityName } from "../../../../../games/grid-wars/rules/language/abilities.js";
import type { Trigger } from "../../../../../games/grid-wars/rules/language/triggers.js";
import type { CardView, CreatureView } from "../../../../../games/grid-wars/station/view.js";
import { glyph, type Glyph } from "./glyphs.js";

/** Something that a creature has or is, with the words that explain it. */
export interface Mark {
  readonly name: AbilityName | Trigger | "sick" | "frozen";
  readonly label: string;
  readonly reminder: string;
  readonly amount?: number;
  readonly thisTurn?: boolean;
}

/** No two have one shape, so the colour is never needed to tell them apart. */
const LOOKS: Readonly<Record<Mark["name"], { symbol: Glyph; colour: string }>> = {
  haste: { symbol: "bolt", colour: "#ffe066" },
  guard: { symbol: "tower", colour: "#ffc48a" },
  armour: { symbol: "shield", colour: "#d5deea" },
  flying: { symbol: "wing", colour: "#a8e4ff" },
  drain: { symbol: "drop", colour: "#ffa3b5" },
  thorns: { symbol: "spikes", colour: "#c9e88a" },
  venom: { symbol: "flask", colour: "#86f5a8" },
  "on play": { symbol: "spark", colour: "#e3c2ff" },
  "on attack": { symbol: "sword", colour: "#e3c2ff" },
  "on death": { symbol: "skull", colour: "#e3c2ff" },
  "each turn": { symbol: "turn", colour: "#e3c2ff" },
  "while alive": { symbol: "aura", colour: "#e3c2ff" },
  sick: { symbol: "moon", colour: "#cfd2ff" },
  frozen: { symbol: "snowflake", colour: "#ffffff" },
};

const SICK: Mark = {
  name: "sick",
  label: "Sick",
  reminder: "It is new, and cannot attack until its owner's next turn.",
};
/** More would hide the picture. */
const MAX_MARKS = 4;

export function marksOfCard({ abilities = [], triggers = [] }: CardView): Mark[] {
  return [...abilities, ...triggers];
}

/** Also the abilities that it gives to others. */
export function wordsOnCard(card: CardView): Mark[] {
  return withoutRepeats([...marksOfCard(card), ...(card.gives ?? [])]);
}

export function marksOfCreature({ card, abilities = [], sick, frozen }: CreatureView): Mark[] {
  const marks = [...abilities, ...(card.triggers ?? [])];
  if (frozen) return [{ name: "frozen", label: "Frozen", reminder: "It misses one turn's attack." }, ...marks];
  return sick ? [SICK, ...marks] : marks;
}

export function withoutRepeats(marks: readonly Mark[]): Mark[] {
  return marks.filter((mark, index) => marks.findIndex(({ label }) => label === mark.label) === index);
}

export function labelOf({ label, thisTurn }: Mark): string {
  return thisTurn ? `${label} this turn` : label;
}

export function markView({ name, amount, thisTurn }: Mark, { hasAmount = true } = {}): TemplateResult {
  const { symbol, colour } = LOOKS[name];
  return html`<span class="mark" data-mark=${name} ?data-passing=${thisTurn} style="--mark: ${colour}"
    >${glyph(symbol)}${hasAmount && amount ? amount : nothing}</span
  >`;
}

export function marksView(marks: readonly Mark[]): TemplateResult | typeof nothing {
  if (marks.length === 0) return nothing;
  const shown = marks.length > MAX_MARKS ? marks.slice(0, MAX_MARKS - 1) : marks;
  const others = marks.length - shown.length;
  return html`<span class="marks" aria-hidden="true">
    ${shown.map((mark) => markView(mark))}${others > 0 ? html`<span class="mark">+${others}</span>` : nothing}
  </span>`;
}

/** A line for each: its symbol, its name and what it means. */
export function remindersView(marks: readonly Mark[]): TemplateResult[] {
  return marks.map(
    (mark) =>
      html`<span class="reminder">
        ${markView(mark, { hasAmount: false })} <strong>${labelOf(mark)}.</strong> ${mark.reminder}
      </span>`,
  );
}

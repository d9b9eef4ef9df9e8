import { html, nothing, type TemplateResult } from "lit";
import { LANES, type Player, type Position, type Slot } from "../../../../../games/grid-wars/rules/board.js";
import { buttonHardware } from "../../../../../hardware/parts/button/hardware.js";
import type { Session } from "../../../../bench/session/session.js";
import { arrowGroup } from "../../../../web/arrow-keys.js";
import { holdable } from "../../../../web/holdable.js";
import { powerSwitch } from "../../../../web/power-switch.js";
import type { BoxTable } from "../../bench/box-table.js";
import { describeSlot } from "../screen/slot-view.js";
import { paperCard } from "./paper-card.js";
import "./box.css";

/** Each player's rows from the top of the page down, and each camp from the left. Player 2 sits opposite. */
const ROWS: Readonly<Record<Player, readonly (readonly Position[])[]>> = {
  2: [
    ["BR", "BL"],
    ["FR", "FL"],
  ],
  1: [
    ["FL", "FR"],
    ["BL", "BR"],
  ],
};

/** The box: its slots, its button and its reader. The controls are drawn between the slots, but Tab comes to them after. */
export function boxView(table: BoxTable, session: Session): TemplateResult {
  return html`<section class="machine box" aria-label="The box">
    <div class="all-slots" ${arrowGroup("[data-wanted], [data-problem]")}>
      ${slotsView(table, 2)}${slotsView(table, 1)}
    </div>
    <div class="controls">
      <button
        class="big-button"
        aria-label="The big button"
        ?data-down=${session.bench.board.model(buttonHardware).down}
        ${holdable({ down: () => table.buttonDown(), up: () => table.buttonUp() })}
      ></button>
      ${powerSwitch(session)}${readerView(table)}
    </div>
  </section>`;
}

function slotsView(table: BoxTable, player: Player): TemplateResult {
  const slots = ROWS[player].flatMap((row) =>
    LANES.flatMap((lane) => row.map((position): Slot => `${player}${lane}-${position}`)),
  );
  return html`<div class="slots player-${player}" role="group" aria-label="Player ${player}'s slots">
    ${slots.map((slot) => slotView(table, slot))}
  </div>`;
}

function slotView(table: BoxTable, slot: Slot): TemplateResult {
  const lying = table.cardIn(slot);
  const { invitation, problem } = table.view?.slots[slot] ?? {};
  const use = (event: MouseEvent): void => (event.shiftKey ? table.take(slot) : table.handle(slot));
  return html`<div class="place">
    <button
      class="box-slot"
      data-box-slot=${slot}
      ?data-wanted=${invitation === "lay"}
      ?data-problem=${problem !== undefined}
      @click=${use}
    >
      <span class="unseen">${labelOf(table, slot)}</span>
      <span class=${lying ? `paper ${lying.lie}` : ""} aria-hidden="true"
        >${lying ? paperCard(lying.paper.card) : slot}</span
      >
    </button>
  </div>`;
}

/** What the screen says of the slot, unless the card that lies there is none of the match's. */
function labelOf(table: BoxTable, slot: Slot): string {
  const lying = table.cardIn(slot);
  const onScreen = table.view?.slots[slot];
  if (onScreen && (onScreen.creature || !lying)) return describeSlot(slot, onScreen);
  if (!lying) return `${slot}, empty`;
  const remedy = onScreen?.problem ? ", Remove card" : "";
  return `${slot}, ${lying.paper.card?.name ?? "a blank card"}, ${lying.lie}${remedy}`;
}

function readerView({ onReader }: BoxTable): TemplateResult {
  return html`<div class="reader ${onReader ? "lit" : ""}">
    ${onReader ? html`<span class="paper">${paperCard(onReader.card)}</span>` : nothing}
    <span>Reader</span>
  </div>`;
}

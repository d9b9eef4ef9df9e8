import { html, nothing, type TemplateResult } from "lit";
import type { PunchedView } from "../../../../modules/punched-card/table-view.js";
import type { PunchedTable } from "../../../bench/parts/slot/punched-table.js";
import { arrowGroup } from "../../arrow-keys.js";
import "./seats.css";

/** Who sits where, the effects that wait for each, and the direction of play. Before a game, it has every seat. */
export function seatsView(table: PunchedTable, view: PunchedView | undefined): TemplateResult {
  const inPlay = view?.player ? view : undefined;
  const seats = Array.from({ length: inPlay?.players ?? table.spares.length }, (_, index) => index + 1);
  return html`<div class="seating">
    <div class="seats" role="group" aria-label="Seats" ${arrowGroup("[aria-current=true]")}>
      ${seats.map((seat) => seatView(table, seat, inPlay))}
    </div>
    <p class="direction">${inPlay ? directionOf(seats, inPlay) : "Press a seat to swap a person and a bot."}</p>
  </div>`;
}

function directionOf(seats: readonly number[], { direction }: PunchedView): string {
  if (direction === undefined) return "";
  return direction === 1 ? `Order of play: ${seats.join(" → ")}` : `Order reversed: ${seats.join(" ← ")}`;
}

function seatView({ people }: PunchedTable, seat: number, view: PunchedView | undefined): TemplateResult {
  const person = people.size > 1 ? "Person" : "You";
  const effects = view?.effects?.[seat - 1] ?? [];
  return html`<div>
    <button
      class="seat"
      aria-current=${seat === view?.player}
      ?data-lost=${seat === view?.loser}
      title="Swap between a person and a bot"
      @click=${(): unknown => people.delete(seat) || people.add(seat)}
    >
      <b>${seat}</b> ${people.has(seat) ? person : "Bot"}
    </button>
    ${effects.length > 0 ? effectsView(seat, effects) : nothing}
  </div>`;
}

function effectsView(seat: number, effects: readonly string[]): TemplateResult {
  return html`<ul class="effects" aria-label="Waiting for player ${seat}">
    ${effects.map((effect) => html`<li>${effect}</li>`)}
  </ul>`;
}

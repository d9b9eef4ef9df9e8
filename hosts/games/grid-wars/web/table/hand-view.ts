import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Player } from "../../../../../games/grid-wars/rules/board.js";
import type { BoxTable } from "../../bench/box-table.js";
import type { Copy } from "../../bench/copies.js";
import { moveFocusWithArrows } from "../../../../web/arrow-keys.js";
import { paperCard } from "./paper-card.js";

/** The hand of the person whose turn it is or, between matches, how to start one. */
export function handView(table: BoxTable, watching: boolean): TemplateResult {
  if (table.person) return cardsView(table, table.person, watching);
  if (watching) return html`<section class="box-hand"><h2>The players are getting ready for a match</h2></section>`;
  return html`<section class="box-hand">
    <h2>Both decks are enrolled</h2>
    <p>With the board empty, press the big red button to start a match, or touch Play the bot.</p>
    <button @click=${(): void => table.clearBoard()}>Clear the board</button>
  </section>`;
}

function cardsView(table: BoxTable, player: Player, watching: boolean): TemplateResult {
  const { phase, sides, player: active } = table.view ?? {};
  const affordable = ({ card }: Copy): boolean =>
    phase === "placement" && active === player && card.cost <= (sides?.[player - 1]?.mana ?? 0);
  return html`<section class="box-hand" aria-label="Player ${player}'s hand" @keydown=${moveFocusWithArrows}>
    <h2>Player ${player}'s hand ${watching ? nothing : html`<small>Click a card to scan it</small>`}</h2>
    <div class="fan">
      ${repeat(
        table.handOf(player),
        ({ name }) => name,
        (copy) =>
          html`<div class="place">
            <button
              class="paper"
              data-name=${copy.card.name}
              ?data-wanted=${affordable(copy)}
              ?data-scanned=${copy.name === table.waitingCard?.name}
              @click=${(): void => table.scan(copy)}
            >
              ${paperCard(copy.card)}
            </button>
          </div>`,
      )}
    </div>
  </section>`;
}

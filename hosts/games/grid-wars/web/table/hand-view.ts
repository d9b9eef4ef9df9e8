import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Player } from "../../../../../games/grid-wars/rules/board.js";
import { OPEN_SETUP } from "../../../../../games/grid-wars/station/view.js";
import { arrowGroup } from "../../../../web/arrow-keys.js";
import { coverView } from "../../../../web/hand-cover.js";
import type { BoxTable } from "../../bench/box-table.js";
import type { PaperCard } from "../../bench/copies.js";
import { describeCard, glossaryView, paperCard } from "./paper-card.js";
import "./hand.css";

const SCAN_HINT = "Choose a card to scan it";

/** What lies below the screen: the hand of the person whose turn it is, the set-up's cards, or how to start. */
export function handView(table: BoxTable, watching: boolean): TemplateResult {
  return html`<section class="box-hand" aria-labelledby="hand-title">${contentView(table, watching)}</section>`;
}

function contentView(table: BoxTable, watching: boolean): TemplateResult {
  const { view, person } = table;
  if (!view) return titleView("The machine is switched off");
  if (view.dialog?.card) return stickersView(table, view.dialog.card.name);
  if (table.triesSensors) return blankCardsView(table);
  if (person) return playersHandView(table, person, watching);
  if (view.dialog) return titleView("The set-up is open");
  if (watching) return titleView("The players are getting ready for a match");
  return html`${titleView("Ready for a match")}
    <p>With the board empty, press the big red button, or touch Play the bot.</p>
    ${clearButton(table)} <button @click=${(): void => table.touch(OPEN_SETUP)}>Open the set-up</button>`;
}

function titleView(title: string, hint?: string): TemplateResult {
  return html`<h2><span id="hand-title">${title}</span> ${hint ? html`<small>${hint}</small>` : nothing}</h2>`;
}

function clearButton(table: BoxTable): TemplateResult {
  return html`<button @click=${(): void => table.clearBoard()}>Clear the board</button>`;
}

function playersHandView(table: BoxTable, player: Player, watching: boolean): TemplateResult {
  const { dealer } = table;
  const title = `Player ${player}'s hand`;
  if (dealer.isHandHidden && !watching) return html`${titleView(title)}${coverView(player, () => dealer.showHand())}`;
  // Cheapest first, so that a phone's first row has the cards that can be played.
  const hand = table.handOf(player).sort((a, b) => a.card.cost - b.card.cost);
  const mayScan = !watching && hand.some((copy) => table.canAfford(copy));
  return html`${titleView(title, mayScan ? SCAN_HINT : undefined)}${fanView(table, hand, { isTagged: false })}
  ${glossaryView(hand.map(({ card }) => card))}`;
}

/** For the pages that enrol stickers: the copies of the card that is asked for, and the spares. */
function stickersView(table: BoxTable, cardName: string): TemplateResult {
  const { dealer } = table;
  const papers = [...dealer.spares, ...dealer.copiesOf(cardName)];
  return html`${titleView("Spares and copies", SCAN_HINT)}${fanView(table, papers, { isTagged: true })}`;
}

function blankCardsView(table: BoxTable): TemplateResult {
  return html`${titleView("Try the sensors")}
    <p>Choose a slot in the box to lay a blank card there, again to turn it, and again to take it off.</p>
    ${clearButton(table)}`;
}

/** A row of cards to scan. With `isTagged`, each has its sticker's name under it, which tells copies apart. */
function fanView(table: BoxTable, papers: readonly PaperCard[], { isTagged }: { isTagged: boolean }): TemplateResult {
  const { waitingCard } = table;
  const placeView = (paper: PaperCard): TemplateResult => {
    const scan = ({ detail: clicks }: MouseEvent): void => {
      // By the second half of a double click, another card may have taken this place.
      if (clicks <= 1) table.scan(paper);
    };
    return html`<div class="place">
      <button
        class="paper"
        data-name=${paper.card?.name ?? nothing}
        ?data-wanted=${isTagged || table.canAfford(paper)}
        ?data-scanned=${paper.name === waitingCard?.name}
        @click=${scan}
      >
        <span class="face" aria-hidden="true">${paperCard(paper.card)}</span>
        <span class="unseen">${describeCard(paper.card)}</span>
        ${isTagged ? html`<span class="tag">${paper.name}</span>` : nothing}
      </button>
      ${glossaryView([paper.card])}
    </div>`;
  };
  return html`<div class="fan" ${arrowGroup()}>${repeat(papers, ({ name }) => name, placeView)}</div>`;
}

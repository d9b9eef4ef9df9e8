/** The tiles' pictures, made of the pieces that the games are drawn with. Only CSS moves them. */

import { html, type TemplateResult } from "lit";
import { PICTURES } from "../../../games/concentration/pictures.js";
import { TAP_A_CARD } from "../../../games/concentration/signs.js";
import { decksOf } from "../../../games/grid-wars/bot/decks.js";
import type { Card } from "../../../games/grid-wars/rules/card.js";
import type { GameDefinition, PunchedCard } from "../../../modules/machine/definition.js";
import type { Picture } from "../../../modules/matrix/picture.js";
import { dots } from "../dots.js";
import { CARD_SET } from "../grid-wars/table/card-set.js";
import { paperCard } from "../grid-wars/table/paper-card.js";
import { balloonView } from "../punched/balloon-view.js";
import { punchedFace } from "../punched/punched-face.js";
import { cardSides } from "../rfid/card-sides.js";

export function pictureOf({ name, parts, punchedCards = [] }: GameDefinition): TemplateResult {
  if (parts.includes("grid")) return duelPicture();
  if (parts.includes("pump")) return balloonPicture(punchedCards);
  return matrixPicture(name === "concentration" ? PICTURES.slice(0, 3) : []);
}

/** Three cards take turns to show their faces on the matrix. A game with no faces leaves them lying. */
function matrixPicture(faces: readonly Picture[]): TemplateResult {
  const shown = faces.length > 0 ? faces : [TAP_A_CARD];
  return html`<div class="scene matrix-scene" ?data-alive=${faces.length > 0}>
    <div class="case">${shown.map((face, i) => html`<div class="matrix" style="--i: ${i}">${dots(face)}</div>`)}</div>
    ${[0, 1, 2].map(
      (i) => html`<div class="piece" style="--i: ${i}"><div class="card deck">${cardSides("", faces[i])}</div></div>`,
    )}
  </div>`;
}

function balloonPicture(cards: readonly PunchedCard[]): TemplateResult {
  const hand = cards.filter(({ count }) => count > 0).slice(-2);
  return html`<div class="scene balloon-scene">
    ${balloonView({ volume: 99, burst: false, pumping: false, venting: false })}
    ${hand.map((card, i) => html`<div class="piece" style="--i: ${i}">${punchedFace(card)}</div>`)}
  </div>`;
}

/** Each deck's dearest creature, with one of its spells behind it. */
function duelPicture(): TemplateResult {
  const dearest = (deck: readonly Card[], type: Card["type"]): Card[] =>
    deck
      .filter((card) => card.type === type)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, 1);
  const piece = (card: Card, seat: number): TemplateResult =>
    html`<div class="piece ${card.type}" style="--side: ${seat === 0 ? -1 : 1}">${paperCard(card)}</div>`;
  return html`<div class="scene duel-scene">
    ${decksOf(CARD_SET).map((deck, seat) =>
      [...dearest(deck, "spell"), ...dearest(deck, "creature")].map((card) => piece(card, seat)),
    )}
  </div>`;
}

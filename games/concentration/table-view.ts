/** What a simulator shows beside the machine: the prompt, the progress, and the cards that are face up. */

import { toHex } from "../../modules/io/bytes.js";
import type { TableView } from "../../modules/machine/definition.js";
import { BLANK, type Picture } from "../../modules/matrix/picture.js";
import type { Deck } from "./deck.js";
import { PICTURES } from "./pictures.js";
import { pairOf, pairsIn, type Refusal, type State } from "./rules.js";
import type { Shelf } from "./shelf.js";

/** How long the cards of a missed pair stay face up, unless another card is tapped. */
const MISS_SHOWN_MS = 4000;

export interface Situation {
  readonly state: State;
  readonly shelf: Shelf;
  readonly msSinceMiss: number;
  readonly deck: Deck | undefined;
  readonly refusal: Refusal | undefined;
  readonly readerFaulty: boolean;
}

const REFUSALS: Readonly<Record<Refusal, string>> = Object.freeze({
  foreign: "That card is not part of the deck, so it was left untouched.",
  "random-uid": "That shows a random UID, a new one at each tap, as phones and passports do. It cannot be enrolled.",
  "other-deck": "That card is from another deck.",
  "no-partner": "That card has no partner, so it sits this game out.",
  "needs-second-card": "That one is enrolled. Tap a second card to be its partner.",
  "no-room": "The machine already holds eight decks. Forget one on the console.",
  storage: "The machine could not store that card.",
  several: "One card at a time, please.",
  unread: "That card could not be read. Try it again.",
});

export function tableView(situation: Situation): TableView {
  const { state, deck, shelf, msSinceMiss } = situation;
  const missed = state.last === "mismatch" && msSinceMiss < MISS_SHOWN_MS ? state.missed : [];
  const faceUp: Record<string, { picture: Picture; settled: boolean }> = {};
  for (let number = 1; deck && number <= deck.size; number++) {
    const settled = state.found.includes(pairOf(number));
    if (!settled && number !== state.first && !missed.includes(number)) continue;
    faceUp[toHex(deck.uidOf(number) ?? [])] = { picture: PICTURES[pairOf(number)] ?? BLANK, settled };
  }
  const labelOf = (uidHex: string): string | undefined => deckLabel(shelf, uidHex);
  const view = { prompt: prompt(situation), finished: state.mode === "won", faceUp, labelOf };
  if (state.mode === "ready" || state.mode === "enrolling") return view;
  return { ...view, progress: { done: state.found.length, total: pairsIn(state.deck), unit: "pairs" } };
}

/** A card's deck, as the console numbers them. The card's own number would give its pair away. */
function deckLabel({ places }: Shelf, uidHex: string): string | undefined {
  for (const [index, { deck }] of places.entries()) {
    for (let number = 1; deck && number <= deck.size; number++) {
      if (toHex(deck.uidOf(number) ?? []) === uidHex) return `Deck ${index + 1}`;
    }
  }
  return undefined;
}

function prompt({ state, refusal, readerFaulty }: Situation): string {
  if (readerFaulty) return "The reader is not answering. The machine keeps trying.";
  if (state.last === "refused" && refusal) return REFUSALS[refusal];
  const size = state.deck?.size ?? 0;
  switch (state.mode) {
    case "ready":
      return "Tap a card to see its picture.";
    case "enrolling":
      if (state.replacing !== null) return `Tap a blank card to make it card ${state.replacing}.`;
      if (size % 2) return `Card ${size} is enrolled. Tap a blank card to be its partner.`;
      return `${size} cards are enrolled. Tap another blank card, or one of these to start playing.`;
    case "won":
      return state.celebrating ? "You found every pair!" : "You found every pair! Tap a card to play again.";
    case "playing":
      if (state.first !== null) return "Now find its partner.";
      if (state.last === "match") return "A pair! Go again.";
      return state.last === "mismatch" ? "Not a pair. Remember them both!" : "Tap a card to see its picture.";
  }
}

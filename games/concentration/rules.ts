/** The rules of Concentration: plain state in, plain state and one event out. */

export const MAX_CARDS = 64;

export type Mode = "ready" | "enrolling" | "playing" | "won";
/** What became of the last card. */
export type Last = "none" | "enrolled" | "refused" | "first" | "match" | "mismatch";
/** Why a card was refused. table-view.ts has a sentence for each. */
export type Refusal =
  | "foreign"
  | "random-uid"
  | "other-deck"
  | "no-partner"
  | "needs-second-card"
  | "no-room"
  | "storage"
  | "several"
  | "unread";

export interface DeckSummary {
  readonly id: number;
  readonly size: number;
}

export interface State {
  readonly mode: Mode;
  readonly deck: DeckSummary | null;
  /** The number of the card that waits for its partner. */
  readonly first: number | null;
  /** The numbers of the two cards that were last found to differ. */
  readonly missed: readonly number[];
  /** The pairs found so far, counted from 0. */
  readonly found: readonly number[];
  readonly last: Last;
  readonly celebrating: boolean;
  /** The number of the lost card that the next new card is to stand in for. */
  readonly replacing: number | null;
}

export type Input =
  /** A card of a stored deck, or of the deck that is being enrolled. */
  | { type: "member"; deck: DeckSummary; number: number }
  /** A card has been written, read back and stored, as the last of `deck`. */
  | { type: "enrolled"; deck: DeckSummary }
  | { type: "replaced"; number: number }
  /** From the console: new cards go to this deck, as its next or in place of a lost one. */
  | { type: "reopen"; deck: DeckSummary; replacing: number | null }
  | { type: "refused"; reason: Refusal }
  | { type: "first-card-expired" }
  | { type: "celebration-over" }
  | { type: "deck-forgotten"; id: number };

export type Event =
  { type: "enrolled" | "first" | "match" | "mismatch" | "won"; pair: number } | { type: "refused"; reason: Refusal };

export interface Step {
  readonly state: State;
  readonly event?: Event;
}

export const INITIAL_STATE: State = Object.freeze({
  mode: "ready",
  deck: null,
  first: null,
  missed: Object.freeze([]),
  found: Object.freeze([]),
  last: "none",
  celebrating: false,
  replacing: null,
});

/** Cards 1 and 2 are pair 0, cards 3 and 4 are pair 1, and so on. */
export function pairOf(number: number): number {
  return (number - 1) >> 1;
}

export function pairsIn(deck: DeckSummary | null): number {
  return (deck?.size ?? 0) >> 1;
}

export function takesNewCards({ mode }: State): boolean {
  return mode === "ready" || mode === "enrolling";
}

/** Applies one input. */
export function step(state: State, input: Input): Step {
  switch (input.type) {
    case "member":
      return tapMember(state, input.deck, input.number);
    case "enrolled": {
      const mode = input.deck.size === MAX_CARDS ? "playing" : "enrolling";
      const event: Event = { type: "enrolled", pair: pairOf(input.deck.size) };
      return { state: { ...INITIAL_STATE, mode, deck: input.deck, last: "enrolled" }, event };
    }
    case "replaced":
      return { state: { ...INITIAL_STATE, last: "enrolled" }, event: { type: "enrolled", pair: pairOf(input.number) } };
    case "reopen":
      return { state: { ...INITIAL_STATE, mode: "enrolling", deck: input.deck, replacing: input.replacing } };
    case "refused":
      return refuse(state, input.reason);
    case "first-card-expired":
      return { state: { ...state, first: null } };
    case "celebration-over":
      return { state: { ...state, celebrating: false } };
    case "deck-forgotten":
      return { state: input.id === state.deck?.id ? INITIAL_STATE : state };
  }
}

function tapMember(state: State, deck: DeckSummary, number: number): Step {
  if (state.celebrating) return { state };
  const ofThisDeck = deck.id === state.deck?.id;
  if (state.mode === "playing") return ofThisDeck ? play(state, number) : refuse(state, "other-deck");
  if (state.mode === "enrolling") {
    const hasPair = pairsIn(state.deck) > 0;
    if (ofThisDeck && !hasPair) return refuse(state, "needs-second-card");
    if (!ofThisDeck && hasPair) return refuse(state, "other-deck");
  }
  return play({ ...INITIAL_STATE, mode: "playing", deck }, number);
}

function play(state: State, number: number): Step {
  const pair = pairOf(number);
  const pairs = pairsIn(state.deck);
  if (pair >= pairs) return refuse(state, "no-partner");
  if (state.first === null || state.first === number) {
    return { state: { ...state, first: number, last: "first" }, event: { type: "first", pair } };
  }
  if (pairOf(state.first) !== pair) {
    const missed = [state.first, number];
    return { state: { ...state, first: null, missed, last: "mismatch" }, event: { type: "mismatch", pair } };
  }

  // Not a spread, which takes XS the longer the more pairs there are.
  const found = state.found.includes(pair) ? state.found : state.found.concat(pair);
  const won = found.length === pairs;
  return {
    state: { ...state, mode: won ? "won" : "playing", first: null, found, last: "match", celebrating: won },
    event: { type: won ? "won" : "match", pair },
  };
}

function refuse(state: State, reason: Refusal): Step {
  return { state: { ...state, last: "refused" }, event: { type: "refused", reason } };
}

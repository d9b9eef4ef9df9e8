/** The rules of Balloon: plain state in, plain state and events out. The machine moves the air along `route`. */

import { CODE_ALL, CODE_NONE } from "../../modules/punched-card/codes.js";
import { BRINK_CODE, EFFECTS, playerOf } from "./effects.js";
import { nameTarget, playCard } from "./play-card.js";
import {
  BURST,
  initialState,
  isDoomed,
  seatOf,
  withAir,
  withSeat,
  type Event,
  type Input,
  type State,
  type Step,
} from "./state.js";

const SLOW_LEAK = -30;
/** What each puff of a burning fuse adds, and how many it has. */
const PUFF = 5;
const PUFFS = 6;
/** The air may miss its goal by less than this, through a late timer, and still count as being at the goal. */
const TIMING_SLACK = 1;

/** Applies one input, and starts the next turn if that has ended this one. */
export function step(before: State, input: Input): Step {
  const { state, events } = react(before, input);
  const next = state.slot === "empty" && state.route.length === 0 ? moveOn(state) : undefined;
  return next ? { state: next, events: [...events, { type: "turn" }] } : { state, events };
}

/** Whether the game would take this card now, in an empty slot. */
export function takes(state: State, code: number): boolean {
  const player = playerOf(code);
  if (isDoomed(state)) return false;
  if (state.phase === "lobby") return player >= 2;
  if (state.phase === "target") return player >= 1 && player <= state.players && player !== state.player;
  return state.phase === "turn" && EFFECTS[code] !== undefined;
}

/** What the card in the slot would do if it were held there. */
export function holdDoes(state: State): "abandon" | "size" | undefined {
  const { phase, card, route } = state;
  if (phase === "turn" && playerOf(card ?? 0) > 0 && !isDoomed(state)) return "abandon";
  if (phase === "lobby" && card === BRINK_CODE && route.length === 0) return "size";
  return undefined;
}

function stepTo(state: State, ...events: Event[]): Step {
  return { state, events };
}

function react(state: State, input: Input): Step {
  switch (input.type) {
    case "code":
      if (input.code === CODE_ALL) return stepTo({ ...state, slot: "empty", card: null });
      if (input.code === CODE_NONE || state.slot === "blocked") return stepTo(state);
      return insert({ ...state, slot: "blocked", card: input.code }, input.code);
    case "held":
      return hold(state);
    case "arrived":
      return arrive(state, input.volume);
    case "fuse-timer":
      if (state.puffs === 0) return stepTo(state);
      return stepTo(withAir({ ...state, puffs: state.puffs - 1 }, PUFF), { type: "puffed" });
    case "abandon":
      return abandon(state);
  }
}

function insert(state: State, code: number): Step {
  if (!takes(state, code)) return stepTo(state, { type: "refused" });
  const effect = EFFECTS[code];
  if (effect) return playCard(state, code, effect);
  const player = playerOf(code);
  return state.aiming
    ? nameTarget(state, player, state.aiming)
    : stepTo({ ...state, players: player }, { type: "joined", player });
}

function hold(state: State): Step {
  const action = holdDoes(state);
  if (action === "abandon") return abandon(state);
  return action === "size" ? stepTo(state, { type: "sizing" }) : stepTo(state);
}

function abandon({ random, slot, round, cardsPlayed }: State): Step {
  return stepTo({ ...initialState(random), slot, round, cardsPlayed }, { type: "abandoned" });
}

/** The air has reached the route's first goal, and `measured` is where it really is. */
function arrive(state: State, measured: number): Step {
  const [goal = 0, ...route] = state.route;
  if (state.phase === "lobby" || state.phase === "over") return stepTo({ ...state, route });
  if (goal === BURST || measured >= BURST) {
    const lost: State = {
      ...state,
      phase: "over",
      lastLoser: state.player,
      volume: 0,
      route: [0],
      aiming: null,
      puffs: 0,
    };
    return stepTo(lost, { type: "lost" });
  }
  const overshot = route.length === 0 && Math.abs(measured - goal) >= TIMING_SLACK;
  return stepTo({ ...state, route, volume: overshot ? Math.floor(measured) : state.volume });
}

/** Starts the next turn or the next game, if one is due. The air must be still, and the slot empty. */
function moveOn(state: State): State | undefined {
  const { phase, players, player, direction } = state;
  if (phase === "remove") return beginTurn({ ...state, player: ((player - 1 + direction + players) % players) + 1 });
  const startsGame = phase === "over" || (phase === "lobby" && players > 0);
  if (!startsGame) return undefined;
  const seats = Array.from({ length: players }, () => ({ fizzle: 0, surge: 0, fuse: 0, later: 0 }));
  return beginTurn({ ...state, player: state.lastLoser ?? 1, direction: 1, seats, round: state.round + 1 });
}

function beginTurn(state: State): State {
  const { later, fuse } = seatOf(state);
  const cleared = withSeat({ ...state, phase: "turn", puffs: fuse * PUFFS }, state.player, () => ({
    later: 0,
    fuse: 0,
  }));
  return withAir(cleared, later * SLOW_LEAK);
}

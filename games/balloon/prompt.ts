/** The sentence that a simulator shows: what has just happened, and what to do next. */

import { CODE_ALL, CODE_NONE, isCard } from "../../modules/punched-card/codes.js";
import { cardName } from "./cards.js";
import { holdDoes } from "./rules.js";
import { isDoomed, type Event, type State, type Step } from "./state.js";
import type { Job } from "./workshop.js";

/** What a simulator's view is made from. */
export interface Moment {
  readonly state: State;
  readonly job: Job | undefined;
  /** The reader's last code, once there has been one. */
  readonly code: number | undefined;
  /** The channel that the reader blames for that code. */
  readonly suspect: number | undefined;
  /** Whether a card has stopped short. */
  readonly stuck: boolean;
  /** Whether the card in the slot will count as held if it stays there. */
  readonly holding: boolean;
  readonly cooling: boolean;
  /** Whether a loss pops the balloon. */
  readonly bursts: boolean;
  /** The step in which the last card was played or refused, while that is still news. */
  readonly news: Step | undefined;
  /** How the last job ended, until the next card. */
  readonly notice: string | undefined;
}

const PULL_OUT = "Pull the card out.";
const COOLING = "The pump is cooling down.";
/** The codes in which one sensor alone is dark, or alone is lit. */
const ONE_SENSOR_CODES = Object.freeze([1, 2, 4, 15, 23, 27]);

export function prompt(moment: Moment): string {
  const { state, job, code = CODE_NONE, suspect } = moment;
  if (job) return jobPrompt(job, moment);
  if (suspect !== undefined) return faultPrompt(code, suspect);
  if (moment.stuck) return stuckPrompt(moment);
  if (state.phase === "over") return overPrompt(moment);
  if (moment.cooling) return COOLING;
  if (state.slot === "blocked" && moment.code !== undefined) return cardInPrompt(moment);
  return state.phase === "lobby" ? lobbyPrompt(moment) : playPrompt(moment);
}

function sentences(...parts: (string | undefined)[]): string {
  return parts.filter((part) => part !== undefined).join(" ");
}

function jobPrompt(job: Job, { code, cooling }: Moment): string {
  switch (job) {
    case "calibrating":
      return code === CODE_ALL ? "Calibrating: put an unpunched card in." : "Calibrating: pull the card out.";
    case "sizing":
      return cooling ? `${COOLING} Keep the card in.` : "Sizing: pull the card out when the balloon pops.";
    case "harness":
      return "The calibration harness is running on the console.";
  }
}

function faultPrompt(code: number, suspect: number): string {
  if (ONE_SENSOR_CODES.includes(code)) return `Sensor A${suspect} seems to be stuck, so that is not taken for a card.`;
  return `No card was seen coming in. Slide it in again, or check sensor A${suspect}.`;
}

/** The reader cannot tell an unpunched card from one that has stopped short. */
function stuckPrompt({ state, code, holding }: Moment): string {
  const mayCalibrate = state.phase === "lobby" && code === CODE_NONE && holding;
  if (mayCalibrate) return "Keep holding an unpunched card to calibrate. Push any other card all the way in.";
  return "Push the card all the way in.";
}

function overPrompt({ state, bursts }: Moment): string {
  const loss = `${bursts ? "Pop!" : "Too full!"} Player ${state.player} loses.`;
  return state.route.length === 0 ? sentences(loss, PULL_OUT) : loss;
}

function cardInPrompt({ state, code = CODE_NONE, holding, news, notice }: Moment): string {
  const hold = holding && isCard(code) ? holdDoes(state) : undefined;
  if (hold === "size") return "Keep holding The Brink to size the balloon, or pull it out.";
  if (hold === "abandon") return sentences(newsOf(news), "Keep holding it to abandon the round.");
  if (state.phase === "lobby" && state.players > 0) return `${state.players} players. Pull the card out to start.`;
  const isEffectRunning = state.phase === "remove" && state.route.length > 0;
  return sentences(notice, newsOf(news), isEffectRunning ? undefined : PULL_OUT);
}

function lobbyPrompt({ state, notice }: Moment): string {
  const isVenting = state.route.length > 0;
  return sentences(notice, isVenting ? "Letting the old air out." : "How many players? Slide in that player card.");
}

function playPrompt({ state, news, bursts }: Moment): string {
  const { phase, player, lastLoser } = state;
  if (phase === "target") return `Player ${player}, slide in a rival's player card.`;
  if (phase === "remove") return newsOf(news) ?? `Player ${player} is done.`;
  if (isDoomed(state)) return `Too late, player ${player}!`;
  if (state.puffs > 0) return `Quick, player ${player}: the fuse is burning!`;
  if (lastLoser === null) return `Player ${player}, play a card.`;
  return `A new ${bursts ? "balloon" : "round"}. Player ${player} lost, and plays first.`;
}

/** A sentence about what a card did. */
function newsOf(news: Step | undefined): string | undefined {
  if (!news) return undefined;
  const { player, card } = news.state;
  const happened = (type: Event["type"]): boolean => news.events.some((event) => event.type === type);
  if (happened("refused")) return `${cardName(card)} cannot be played now.`;
  const surge = happened("surged") ? "A hiccup adds 30!" : undefined;
  if (happened("fizzled")) return sentences(`Player ${player}'s ${cardName(card)} fizzles.`, surge);
  if (happened("targeted")) return sentences(`Player ${player} picks on ${cardName(card)}.`, surge);
  if (happened("played")) return sentences(`Player ${player} plays ${cardName(card)}.`, surge);
  return happened("abandoned") ? "The round is abandoned." : undefined;
}

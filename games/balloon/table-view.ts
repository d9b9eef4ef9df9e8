/** What a simulator shows beside the machine: the prompt, and which cards may be played. */

import type { PunchedView, TableView } from "../../modules/machine/definition.js";
import type { PunchedCardReader } from "../../modules/punched-card/reader.js";
import { CARDS } from "./cards.js";
import { BRINK_CODE, EFFECTS } from "./effects.js";
import { prompt, type Moment } from "./prompt.js";
import { takes } from "./rules.js";
import { FULL, type Seat, type State } from "./state.js";

/** The card behind each effect that can wait for a player. */
const EFFECT_NAMES: Readonly<Record<keyof Seat, string>> = Object.freeze({
  later: "Slow Leak",
  fizzle: "Damp Squib",
  surge: "Hiccup",
  fuse: "Short Fuse",
});

export function tableView(moment: Moment, slot: PunchedCardReader): TableView {
  const { state, job } = moment;
  const { players, player, direction, round, cardsPlayed, lastLoser: loser } = state;
  const waiting = job === undefined && state.slot === "empty" && !(state.phase === "lobby" && players > 0);
  const options = CARDS.map(({ code }) => code)
    .filter((code) => waiting && takes(state, code))
    .sort((a, b) => botScore(state, b) - botScore(state, a) || a - b);
  let wants: PunchedView["wants"] = "nothing";
  if (options.length > 0) wants = state.phase === "turn" ? "hand" : "choice";
  const sensors = [...slot.readings].map((level, channel) => ({ level, ...slot.thresholds(channel) }));
  const effects = state.seats.map((seat, index) => effectsOn(state, seat, index + 1));
  const punched = { players, player, direction, effects, loser, round, cardsPlayed, wants, options, sensors };
  return { prompt: prompt(moment), finished: state.phase === "over", punched };
}

/** How much a bot wants to play a card. It leaves the balloon as full as is safe. */
function botScore({ volume }: State, code: number): number {
  const effect = EFFECTS[code];
  if (!effect) return 0;
  if (code === BRINK_CODE) return FULL - 1;
  let change = 0;
  if (effect.type === "air") change = effect.change;
  if (effect.type === "wobble") change = 10;
  return volume + change > FULL ? -change : Math.max(0, volume + change);
}

/** The names of the effects that wait for a player, with a count for those that have stacked. */
function effectsOn(state: State, seat: Seat, player: number): string[] {
  const isBurning = player === state.player && state.puffs > 0;
  const counts: Seat = isBurning ? { ...seat, fuse: 1 } : seat;
  return Object.entries(EFFECT_NAMES).flatMap(([effect, name]) => {
    const count = counts[effect as keyof Seat];
    if (count === 0) return [];
    return count === 1 ? [name] : [`${name} x${count}`];
  });
}

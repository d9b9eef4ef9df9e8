import { chooseMove } from "../bot/bot.js";
import type { MatchEvent } from "../rules/moves.js";
import type { Referee } from "./referee.js";

const FIRST_MOVE_MS = 1500;
const MOVE_MS = 700;
/** Time to read a card, or for the screen to finish showing what a move did. */
const WATCHING_MS: Readonly<Partial<Record<MatchEvent["type"], number>>> = Object.freeze({
  scanned: 900,
  summoned: 400,
  effect: 1200,
  clash: 2000,
  turn: 800,
});

/** Makes the bots' moves one at a time, slowly enough for a person to follow. */
export class BotPacer {
  readonly #referee: Referee;
  #dueAtMs: number | undefined;

  constructor(referee: Referee) {
    this.#referee = referee;
  }

  /** Returns whether a bot moved. */
  tick(nowMs: number): boolean {
    const referee = this.#referee;
    const match = referee.liveMatch;
    if (!match || !referee.isBotsTurn) {
      this.pause();
      return false;
    }
    this.#dueAtMs ??= nowMs + FIRST_MOVE_MS;
    if (nowMs < this.#dueAtMs) return false;
    const events = referee.playForBot(chooseMove(match, referee.botHand(match.player)));
    this.#dueAtMs = events.reduce((atMs, { type }) => atMs + (WATCHING_MS[type] ?? 0), nowMs + MOVE_MS);
    return true;
  }

  /** The wait starts again at the next tick. */
  pause(): void {
    this.#dueAtMs = undefined;
  }
}

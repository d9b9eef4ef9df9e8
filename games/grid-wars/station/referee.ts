import { type Camp, campOf, isSlot, opponentOf, ownerOf, type Player, type Slot, SLOTS } from "../rules/board.js";
import type { Card } from "../rules/card.js";
import { targetOf } from "../rules/language/targets.js";
import { cardsDrawn, creatureAt, type HeldCard, type HouseRules, type Match } from "../rules/match.js";
import type { MatchEvent, Move } from "../rules/moves.js";
import { waitingCardIsLaid } from "../rules/placement.js";
import { emptySlots } from "../rules/targets.js";
import { Cues } from "./cues.js";
import { describeRefusal, promptFor } from "./prompts.js";
import { personAt } from "./seats.js";
import { botHand, type BotSeat } from "./stored/bot-seats.js";
import type { Journal } from "./stored/journal.js";
import type { EventMark } from "./stored/shapes.js";
import type { SensedBoard } from "./sensed-board.js";

const BOTS_TURN = "It is the bot's turn.";

/** Turns scans, presses, touches and laid cards into moves, and remembers what to tell the players about them. */
export class Referee {
  readonly cues = new Cues();
  readonly #journal: Journal;
  readonly #sensedBoard: SensedBoard;
  #refusal: string | undefined;
  #lastScanned: Card | undefined;
  /** The match as it was before the latest run of undos, if nothing has been done since. */
  #beforeUndo: Match | undefined;

  constructor(journal: Journal, sensedBoard: SensedBoard) {
    this.#journal = journal;
    this.#sensedBoard = sensedBoard;
  }

  get match(): Match | undefined {
    return this.#journal.match;
  }

  /** The match, unless it is over. */
  get liveMatch(): Match | undefined {
    return this.match?.phase === "over" ? undefined : this.match;
  }

  get player(): Player {
    return this.match?.player ?? 1;
  }

  get bots(): readonly Player[] {
    return this.#sensedBoard.bots;
  }

  get isBotsTurn(): boolean {
    return this.liveMatch !== undefined && this.bots.includes(this.player);
  }

  /** The player whom refusals and dialogs are for, and who may concede. */
  get person(): Player {
    return personAt(this.player, this.bots);
  }

  /** Why the last action was refused. It stands until something else happens. */
  get refusal(): string | undefined {
    return this.#refusal;
  }

  get lastScanned(): Card | undefined {
    return this.#lastScanned;
  }

  /** How many cards a player drew through the plays that have just been undone. */
  cardsToPutBack(player: Player): number {
    const { match } = this;
    return match && this.#beforeUndo ? cardsDrawn(this.#beforeUndo, player) - cardsDrawn(match, player) : 0;
  }

  botHand(player: Player): HeldCard[] {
    const seat = this.#journal.bots.find((bot) => bot.player === player);
    return seat && this.match ? botHand(seat, this.match) : [];
  }

  playForBot(move: Move): readonly MatchEvent[] {
    return this.#apply([move], undefined, move.type === "scan" ? move.card : undefined);
  }

  refuse(reason: string): void {
    this.#refusal = reason;
    this.cues.add([{ type: "refused", player: this.person }]);
  }

  forgetRefusal(): void {
    this.#refusal = undefined;
  }

  scan({ card, sticker }: HeldCard, event?: EventMark): void {
    // A card that hovers over the reader arrives more than once.
    if (sticker !== null && sticker === this.match?.waiting?.sticker) return;
    this.#play([{ type: "scan", card, sticker }], event, card);
  }

  cardsLaid(slots: readonly Slot[]): void {
    const { match } = this;
    if (match?.waiting?.needs !== "slot" || this.isBotsTurn) return;
    const slot = emptySlots(match).find((empty) => slots.includes(empty));
    if (slot) this.#play([{ type: "lay", slot }]);
  }

  /** The big button: it withdraws a waiting card, starts a match, or ends the phase. */
  press(houseRules: HouseRules, event: EventMark): void {
    const match = this.liveMatch;
    if (match?.waiting) return this.#play([{ type: waitingCardIsLaid(match) ? "advance" : "cancel" }], event);
    if (!this.#checkBoard()) return;
    if (!match) return this.start(houseRules, [], event);

    const turned = this.#sensedBoard.attackers(match);
    const changed = SLOTS.filter((slot) => turned.includes(slot) !== match.attackers.includes(slot));
    this.#play([...changed.map((slot): Move => ({ type: "turn", slot })), { type: "advance" }], event);
  }

  startSolo(houseRules: HouseRules, bot: BotSeat): void {
    if (!this.liveMatch && this.#checkBoard()) this.start(houseRules, [bot]);
  }

  touchBoard(place: Slot | Camp): void {
    const match = this.liveMatch;
    if (!match || this.isBotsTurn) return;
    const needs = match.waiting?.needs;
    if (needs && needs !== "slot") {
      // Slots fill most of a camp on the screen, so a touch on one of them counts.
      const target = targetOf(needs).reach === "camp" && isSlot(place) ? campOf(place) : place;
      return this.#play([{ type: "target", target }]);
    }
    if (!isSlot(place) || !this.#sensedBoard.isByTouch(place) || ownerOf(place) !== match.player) return;
    if (needs) this.#play([{ type: "lay", slot: place }]);
    else if (match.phase === "attack" && creatureAt(match, place)) this.#play([{ type: "turn", slot: place }]);
  }

  cancel(): void {
    if (this.match?.waiting) this.#play([{ type: "cancel" }]);
  }

  undo(): void {
    if (this.match?.waiting ?? this.match?.earlier) this.#play([{ type: "undo" }]);
  }

  concede(event?: EventMark): void {
    if (this.liveMatch) this.#apply([{ type: "concede", player: this.person }], event);
  }

  start(houseRules: HouseRules, bots: readonly BotSeat[], event?: EventMark): void {
    const winner = this.match?.winner;
    const first = winner ? opponentOf(winner) : 1;
    this.#journal.start(houseRules, first, bots, event);
    this.#refusal = this.#lastScanned = this.#beforeUndo = undefined;
    this.cues.add([{ type: "turn", player: first }]);
  }

  /** Returns whether the real cards agree with the match. If they do not, it refuses, and says what to put right. */
  #checkBoard(): boolean {
    const problems = this.#sensedBoard.problems(this.liveMatch);
    const corrections = problems.size > 0 ? promptFor(this.person, this.match, problems, this.bots) : undefined;
    const reason = this.#sensedBoard.blindness ?? corrections;
    if (reason) this.refuse(reason);
    return !reason;
  }

  /** Makes a person's moves, unless it is a bot's turn. */
  #play(moves: readonly Move[], event?: EventMark, scanned?: Card): void {
    if (this.isBotsTurn) this.refuse(BOTS_TURN);
    else this.#apply(moves, event, scanned);
  }

  #apply(moves: readonly Move[], event?: EventMark, scanned?: Card): readonly MatchEvent[] {
    const before = this.match;
    const waitingCard = before?.waiting?.card;
    const result = this.#journal.play(moves, event);
    if (!result || result.refusal) {
      this.#lastScanned = scanned;
      this.refuse(describeRefusal(result?.refusal ?? "untimely", this.match, scanned));
      return [];
    }
    const completesCard = moves.some(({ type }) => type === "lay" || type === "target");
    this.#lastScanned = completesCard ? waitingCard : scanned;
    this.#beforeUndo = moves[0]?.type === "undo" ? (this.#beforeUndo ?? before) : undefined;
    this.#refusal = undefined;
    this.cues.add(result.events);
    return result.events;
  }
}
